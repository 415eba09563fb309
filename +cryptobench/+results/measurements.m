function measured = measurements(samples, runInfo)
    % MEASUREMENTS A run's measurements, arranged for tables and claims.
    %   MEASURED has the fields:
    %     ciphers    cell row of labels
    %     bytes      row of the inputs' sizes, and groups a cell row of their groups
    %     sources    struct of rounds-by-inputs-by-ciphers arrays, NaN where nothing was
    %                measured. cryptobench.results.metricInfo derives every metric from these.
    %                Those of keys have one column in place of the inputs
    %     disturbance  struct of such arrays for each operation: see cryptobench.results.disturbance
    %     estimates  what tables and verdicts are computed from: see withEstimates
    %     processes  column with the process that ran each round
    %     run        RUNINFO

    measured = struct('ciphers', {{runInfo.ciphers.label}}, 'bytes', [runInfo.inputs.bytes], ...
                      'groups', {{runInfo.inputs.group}}, 'run', runInfo);
    keys = runInfo.keySamples;
    depth = max([1, samples.round, keys.round]);
    measured.processes = ones(depth, 1);
    measured.processes([keys.round, samples.round]) = [keys.process, samples.process];
    levels = cryptobench.results.disturbance(samples);
    for operation = cryptobench.schemes.operations()
        isTaken = strcmp({samples.operation}, operation.name);
        taken = samples(isTaken);
        arrange = arranger(taken, [taken.round], depth, runInfo);
        measured.disturbance.(operation.name) = arrange(levels(isTaken));
        for source = {'', 'seconds'; 'Waited', 'waitedSeconds'; 'Cpu', 'cpuSeconds'; 'Joules', 'measuredJoules'}'
            measured.sources.([operation.name, source{1}]) = arrange([taken.(source{2})]);
        end
    end
    measured.sources.total = measured.sources.encrypt + measured.sources.decrypt;
    measured.sources.keygen = NaN(depth, 1, numel(runInfo.ciphers));
    for sample = keys
        measured.sources.keygen(sample.round, 1, strcmp(measured.ciphers, sample.cipher)) = sample.seconds;
    end
    for name = {'privateKeyBytes', 'publicKeyBytes'}
        measured.sources.(name{1}) = reshape([runInfo.ciphers.(name{1})], 1, 1, []);
    end

    observed = runInfo.observations;
    arrange = arranger(observed, 1, 1, runInfo);
    for name = reshape(setdiff(fieldnames(observed), {'cipher', 'input'}), 1, [])
        measured.sources.(name{1}) = arrange([observed.(name{1})]);
    end
    measured = cryptobench.results.withEstimates(measured);
end

function arrange = arranger(records, rounds, depth, runInfo)
    % ARRANGE(VALUES) puts a row with a value for each of the RECORDS into an array like the sources.
    shape = [depth, numel(runInfo.inputs), numel(runInfo.ciphers)];
    places = [];
    if ~isempty(records)
        [~, input] = ismember({records.input}, {runInfo.inputs.name});
        [~, cipher] = ismember({records.cipher}, {runInfo.ciphers.label});
        places = rounds + depth * (input - 1 + shape(2) * (cipher - 1));
    end
    arrange = @(values) subsasgn(NaN(shape), substruct('()', {places(:)}), values(:));
end
