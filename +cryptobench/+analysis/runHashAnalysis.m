function analysis = runHashAnalysis(hashes, inputs, options)
    % RUNHASHANALYSIS Analyse each of a struct row of HASHES on each of the INPUTS from readInputs.
    %   OPTIONS are those of cryptobench.analyze. ANALYSIS is its result, which only for hashes has the field
    %   avalanches. If there is only one case, its failure is an error.

    restoreRand = cryptobench.internal.preserveRand(); %#ok<NASGU>
    analysis = cryptobench.analysis.emptyAnalysis();
    analysis.seed = options.Seed;
    analysis.avalanches = cryptobench.internal.noRecords('cipher', 'input', 'byInputBit', 'byOutputBit');
    isOneCase = isscalar(hashes) && isscalar(inputs);
    progress = cryptobench.internal.progress(options.Quiet);
    for h = 1:numel(hashes)
        label = hashes(h).label;
        started = tic();
        gaps = {};
        for k = 1:numel(inputs)
            try
                if k > 1 && toc(started) > options.TimeLimit
                    error('cryptobench:timeLimit', 'It was not run, because it would have passed the TimeLimit.');
                end
                data = cryptobench.analysis.observeHash(hashes(h), inputs(k).bytes, options.TimeLimit - toc(started));
            catch cause
                analysis.failures(end + 1) = cryptobench.analysis.failureOf(cause, label, inputs(k).name, isOneCase);
                gaps = {'It could not be analysed on every input.'};
                continue
            end
            analysis = withCase(analysis, data, label, inputs(k).name);
            if data.isCut
                gaps = {sprintf('The TimeLimit left time for only %d messages.', size(data.digests, 2))};
                analysis.notes{end + 1} = sprintf('%s on %s: %s', label, inputs(k).name, gaps{1});
            end
            progress = cryptobench.internal.progress(progress, (h - 1 + k / numel(inputs)) / numel(hashes), ...
                                                     sprintf('Analysed %s on %s', hashes(h).title, inputs(k).name));
        end
        analysis.verdicts(h) = verdictOn(hashes(h), analysis.rows(strcmp({analysis.rows.cipher}, label)), gaps);
    end
    if isOneCase
        analysis = cryptobench.analysis.withFieldsOfOneCase(analysis, {});
    end
end

function analysis = withCase(analysis, data, label, input)
    rows = cryptobench.analysis.judge(data, label, input, Inf);
    analysis.rows(end + (1:numel(rows))) = rows;
    analysis.cases(end + 1) = struct('cipher', label, 'input', input, 'mode', '', 'bytes', numel(data.message), ...
                                     'ciphertextBytes', size(data.digests, 1), 'reading', {{}}, 'keyParts', [], ...
                                     'channel', [], 'plainCounts', [], 'cipherCounts', []);
    analysis.avalanches(end + 1) = struct('cipher', label, 'input', input, ...
                                          'byInputBit', 100 * mean(data.changes, 1), ...
                                          'byOutputBit', 100 * mean(data.changes, 2)');
end

function overall = verdictOn(description, rows, gaps)
    overall = cryptobench.analysis.overallVerdict(rows, description.label, gaps, []);
    if strcmp(description.standing, 'broken')
        overall.verdict = 'fails';
        overall.reason = ['Collisions have been published for it, which no statistic shows. ', ...
                          'The remedy: Use SHA-256 or SHA3-256.'];
    elseif strcmp(overall.verdict, 'passes')
        overall.reason = 'No statistic of its digests differs from random data by more than chance.';
    end
end
