function plan = outline(results)
    % OUTLINE The title, table layouts, figures and published values of some RESULTS' report.
    %   A study brings its own. A plain benchmark gets times, throughputs and what else it measured.

    plan = results.run.study;
    if isempty(plan)
        plan = benchmarkOutline(results);
    end
    % Measured joules stand beside the modelled ones, where the machine gave any.
    if any(~isnan([results.samples.measuredJoules]))
        for layout = plan.tables(arrayfun(@(t) any(strcmp(t.metrics, 'energy')), plan.tables))
            plan.tables(end + 1) = cryptobench.results.tableOf( ...
                [layout.id, 'm'], 'measured_energy', layout.units{strcmp(layout.metrics, 'energy')}, ...
                layout.ciphers, 'group', layout.group, 'pooling', layout.pooling);
        end
    end
    if ~isempty(results.run.keySamples) && ~any(strcmp([plan.tables.metrics], 'keygen_time'))
        id = '8';
        if ~isempty(results.run.study)
            id = 'K';  % A study's numbers are those of its paper.
        end
        timed = results.run.ciphers(ismember({results.run.ciphers.label}, {results.run.keySamples.cipher}));
        plan.tables(end + 1) = cryptobench.results.tableOf(id, 'keygen_time', 'ms', {timed.label});
        plan.figures(end + 1) = cryptobench.results.figureOf(id, plan.tables(end));
    end
end

function plan = benchmarkOutline(results)
    timed = results.run.ciphers(ismember({results.run.ciphers.label}, {results.summary.cipher}));
    plan = struct('title', 'Cipher benchmark', 'citation', '', 'notices', {{}}, 'departures', {{}}, ...
                  'choices', {{}}, 'pictures', [], 'published', repmat(cryptobench.results.schema('published'), 1, 0));
    isKnown = @(field) any(~isnan([results.run.observations.(field)]));
    hasSizes = any([timed.publicKeyBytes] > 0);
    % The id, the metrics and units, further options, whether it is shown, and the operation that its ciphers have.
    rows = {'1', 'encrypt_time', 'ms', {}, true, 'encrypt'
            '2', 'decrypt_time', 'ms', {}, true, 'decrypt'
            '3', 'encrypt_throughput', 'MB/s', {}, true, 'encrypt'
            '4', 'decrypt_throughput', 'MB/s', {}, true, 'decrypt'
            '5', {'execution_time', 'cpu_time', 'cycles_per_byte', 'energy', 'expansion'}, ...
                {'ms', 'ms', 'cycles/B', 'mJ', 'B/B'}, {'pooling', 'overall', 'title', 'Other costs'}, true, 'encrypt'
            '6', 'memory', 'MB', {'title', 'Peak memory added by encryption'}, isKnown('encryptMemory'), 'encrypt'
            '7', {'hamming_per_byte', 'plaintext_avalanche', 'key_avalanche'}, {'bits/B', '%', '%'}, ...
                {'pooling', 'mean', 'title', 'Avalanche effect with a fixed IV'}, isKnown('hammingPerByte'), 'encrypt'
            '9', 'output_bytes', 'B', {'title', 'Ciphertext size'}, hasSizes, 'encrypt'
            '10', {'private_key_bytes', 'public_key_bytes'}, {'B', 'B'}, ...
                {'pooling', 'mean', 'title', 'Key sizes'}, hasSizes, 'encrypt'
            'H1', 'digest_time', 'ms', {}, true, 'digest'
            'H2', 'digest_throughput', 'MB/s', {}, true, 'digest'
            'H3', {'digest_cycles_per_byte', 'output_bytes', 'plaintext_avalanche'}, {'cycles/B', 'B', '%'}, ...
                {'pooling', 'mean', 'title', 'Other figures of the hashes'}, true, 'digest'
            'H4', 'memory', 'MB', {'title', 'Peak memory added by hashing'}, isKnown('encryptMemory'), 'digest'
            'S1', 'sign_time', 'ms', {}, true, 'sign'
            'S2', 'verify_time', 'ms', {}, true, 'verify'
            'S3', {'private_key_bytes', 'public_key_bytes', 'output_bytes'}, {'B', 'B', 'B'}, ...
                {'pooling', 'mean', 'title', 'Sizes of keys and signatures'}, true, 'sign'
            'S4', 'memory', 'MB', {'title', 'Peak memory added by signing'}, isKnown('encryptMemory'), 'sign'};
    plan.tables = repmat(cryptobench.results.tableOf('', 'memory', 'B', {}), 1, 0);
    plan.figures = repmat(cryptobench.results.figureOf('', plan.tables, 'inputs', ''), 1, 0);
    for k = find([rows{:, 5}])
        [id, metrics, units, options, ~, operation] = rows{k, :};
        labels = {timed(arrayfun(@(cipher) any(strcmp(operation, cipher.operations)), timed)).label};
        if isempty(labels)
            continue
        end
        plan.tables(end + 1) = cryptobench.results.tableOf(id, metrics, units, labels, options{:});
        % With many ciphers a figure shows one input, on which throughput says nothing that time does not.
        isFew = numel(labels) <= cryptobench.results.constant('mostLines');
        if ischar(metrics) && (endsWith(metrics, '_time') || (isFew && endsWith(metrics, '_throughput')))
            plan.figures(end + 1) = cryptobench.results.figureOf(id, plan.tables(end));
        end
    end
end
