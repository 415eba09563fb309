function blocks = warnings(results)
    % WARNINGS The blocks that a reader must see before any number of RESULTS.

    plan = cryptobench.results.outline(results);
    sentences = [plan.notices, results.run.notices];
    failed = cryptobench.results.failedCiphers(results.run);
    for failure = results.failures
        outcome = 'failed and has no timing:';
        if ~isempty(failure.input)
            outcome = 'failed on one input, and has no timing there.';
        end
        sentences{end + 1} = sprintf('%s %s %s', failure.cipher, outcome, failure.message); %#ok<AGROW>
    end
    if ~all(ismember({results.failures.cipher}, failed))
        sentences{end + 1} = ['A cipher that failed on an input has no total that includes it, and that input is ', ...
                              'left out of the ranking. Its other times do not show that the cipher is correct.'];
    end

    ciphers = results.run.ciphers(~ismember({results.run.ciphers.label}, failed));
    caveats = strjoin([{results.claims.caveat}, {results.comparisons.caveat}]);
    families = cryptobench.internal.mapCells(@(cipher) cipher.operations{1}, ciphers);
    mixed = cryptobench.internal.mapCells( ...
        @(family) cryptobench.results.backendCaveat({ciphers(strcmp(families, family)).backend}), unique(families));
    mixed = reshape(unique([cell(1, 0), mixed{:}]), 1, []);
    sentences = [sentences, mixed(cellfun(@(sentence) ~any(strfind(caveats, sentence)), mixed))];
    for reference = results.run.reference
        sentences{end + 1} = sprintf('For scale: %s from a library (libgcrypt) encrypts %s in %s ms, in memory.', ...
                                     reference.title, reference.input, ...
                                     cryptobench.internal.rounded(1000 * reference.seconds)); %#ok<AGROW>
    end
    fewest = cryptobench.results.constant('fewestRounds');
    timed = results.summary([results.summary.rounds] >= fewest);
    disturbed = nnz([timed.rounds] - [timed.disturbedRounds] < min(fewest, [timed.rounds] / 3));
    if disturbed > 0
        sentences{end + 1} = sprintf(['The machine was noisy: for %d of %d times, nearly all samples were ', ...
                                      'disturbed. Those times may be too long. Close other programs.'], disturbed, ...
                                      numel(timed));
    end
    for departure = plan.departures
        sentences{end + 1} = ['Departure from the protocol: ', departure{1}]; %#ok<AGROW>
    end
    blocks = cryptobench.internal.mapCells(@(text) cryptobench.output.block('warning', text), ...
                                           reshape(sentences, 1, []));
    for cipher = reshape(ciphers(~cellfun('isempty', {ciphers.reading})), 1, [])
        blocks{end + 1} = cryptobench.output.block('paragraph', [cipher.title, ': ', cipher.reading]); %#ok<AGROW>
    end
end
