function [timings, notes] = timeBesideAes(ciphers, input, options)
    % TIMEBESIDEAES Time a struct row of CIPHERS and AES-CTR on one INPUT, as a benchmark in one process does.
    %   OPTIONS are those of cryptobench.analyze. TIMINGS is that field of an analysis, and NOTES has sentences.

    timings = cryptobench.analysis.emptyAnalysis('timings');
    if isfield(options, 'Key')
        ciphers.keygen = @(~) options.Key;
    end
    ciphers = arrayfun(@cryptobench.measure.withFairMode, ciphers);
    isAes = @(cipher) strcmp(cipher.kind, 'block') && strcmp(cipher.name, 'aes') && strcmp(cipher.options.Mode, 'ctr');
    if ~any(arrayfun(isAes, ciphers))
        ciphers(end + 1) = setfield(cryptobench.ciphers.reference(), 'label', 'AES-CTR'); %#ok<SFLD>
    end
    chosen = struct('Repetitions', options.Repetitions, 'Processes', 1, 'Memory', false, 'Avalanche', false, ...
                    'Seed', options.Seed, 'TimeLimit', options.TimeLimit / 10, 'Read', 'pixels', 'Quiet', ...
                    options.Quiet);
    settings = cryptobench.internal.mergeStructs(cryptobench.measure.defaultSettings(), chosen);
    plan = repmat({{'encrypt', 'decrypt'}}, numel(ciphers), 1);
    [samples, runInfo] = cryptobench.measure.execute(ciphers, rmfield(input, 'pixels'), ...
                                                     cryptobench.measure.checkSettings(settings), plan, ...
                                                     cryptobench.measure.Journal());
    results = cryptobench.results.assemble(samples, runInfo);
    ofAes = results.summary(strcmp({results.summary.cipher}, runInfo.ciphers(find(arrayfun(isAes, ciphers), 1)).label));
    for row = results.summary
        row.timesAes = row.seconds / min([ofAes(strcmp({ofAes.operation}, row.operation)).seconds, NaN]); %#ok<FXSET>
        timings(end + 1) = orderfields(rmfield(row, setdiff(fieldnames(row), fieldnames(timings))), ...
                                       timings); %#ok<AGROW>
    end
    notes = cryptobench.internal.mapCells(@(failure) sprintf('%s could not be timed. %s', failure.cipher, ...
                                                             failure.message), results.failures);
end
