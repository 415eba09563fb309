function [blocks, pairTable] = comparisonBlocks(results)
    % COMPARISONBLOCKS The section of a plain benchmark's report that says which cipher is faster.
    %   It has a table of every pair of ciphers, also returned as PAIRTABLE. After the table come
    %   the ranking over all inputs, and the sizes at which one cipher overtakes another.

    [blocks, pairTable] = deal({}, []);
    if isempty(results.comparisons)
        return
    end
    [headings, backendNote] = cryptobench.results.cipherHeadings(results.run);
    titleOf = @(label) headings{strcmp({results.run.ciphers.label}, label)};
    [pairs, selectionNote] = pairsToShow(results);
    number = @cryptobench.internal.rounded;
    lines = cryptobench.internal.mapCells(@(pair) {
        pair.operation, pair.input, titleOf(pair.first), titleOf(pair.second), ...
        sprintf('%s [%s, %s]', number(pair.ratio), number(pair.ratioLow), number(pair.ratioHigh)), ...
        sprintf('%.2g', pair.p), pair.verdict}, pairs);
    pairTable = cryptobench.output.textTable( ...
        ['Ratio of times with its 95% interval, and p with Holm''s correction', backendNote, selectionNote], ...
        {'Operation', 'Input', 'A', 'B', 'A / B', 'p', 'A is'}, vertcat(lines{:}));
    % The caveats of the ranking, which the page shows above, are not said again.
    [~, ranked] = cryptobench.output.rankingBlocks(results);
    blocks = [{pairTable}, cryptobench.output.caveatBlocks(pairs, ranked)];
    [~, firsts] = unique({pairs.caveat}, 'first');
    pairTable.remarks(firsts) = {pairs(firsts).caveat};

    meanRanks = @(r) cryptobench.internal.mapCells( ...
        @(k) sprintf('%s (%s)', titleOf(r.ciphers{k}), number(r.meanRanks(k))), 1:numel(r.ciphers));
    ranking = @(r) sprintf('Mean ranks for %s, where 1 is fastest: %s. Friedman''s chi-square is %s, p = %s.', ...
                           nounOf(r), strjoin(meanRanks(r), ', '), number(r.statistic), number(r.p));
    crossover = @(c) sprintf('For %s, %s becomes faster than %s at about %s bytes (interpolated).', ...
                             nounOf(c), titleOf(c.fasterAbove), titleOf(c.fasterBelow), number(c.bytes));
    mostCrossovers = 10;
    sentences = [cryptobench.internal.mapCells(ranking, results.rankings), ...
                 cryptobench.internal.mapCells(crossover, results.crossovers(1:min(end, mostCrossovers)))];
    if numel(results.crossovers) > mostCrossovers
        sentences{end + 1} = sprintf('results.crossovers has %d more.', numel(results.crossovers) - mostCrossovers);
    end
    if ~isempty(sentences)
        blocks{end + 1} = cryptobench.output.block('list', sentences);
    end
end

function noun = nounOf(record)
    operation = cryptobench.schemes.operations(record.operation);
    noun = operation.noun;
end

function [pairs, note] = pairsToShow(results)
    % The number of pairs grows with the square of the number of ciphers.
    [pairs, note] = deal(results.comparisons, '');
    mostPairs = 100;
    if numel(pairs) <= mostPairs
        return
    end
    [~, largest] = max([pairs.bytes]);
    input = pairs(largest).input;
    pairs = pairs(strcmp({pairs.input}, input));
    note = '. Only the largest input is shown';
    if numel(pairs) > mostPairs && isempty(results.run.settings.baseline)
        isShown = false(size(pairs));
        for operation = reshape(unique({pairs.operation}), 1, [])
            rows = results.summary(strcmp({results.summary.input}, input) & strcmp({results.summary.operation}, ...
                                                                                   operation{1}));
            [~, fastest] = min([rows.seconds]);
            isShown = isShown | (strcmp({pairs.operation}, operation{1}) & ...
                                 any(strcmp([{pairs.first}; {pairs.second}], rows(fastest).cipher), 1));
        end
        pairs = pairs(isShown);
        note = [note, ', and only the pairs with the fastest cipher (the option Baseline chooses another)'];
    end
    note = [note, '. The file pairs.csv has all'];
end
