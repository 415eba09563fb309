function [pairs, crossovers, rankings] = pairwiseComparisons(measured)
    % PAIRWISECOMPARISONS How the ciphers of a run compare. help cryptobench.benchmark lists the fields.

    pairs = cryptobench.internal.noRecords('first', 'second', 'input', 'bytes', 'operation', 'ratio', ...
                                           'ratioLow', 'ratioHigh', 'p', 'verdict', 'caveat');
    crossovers = cryptobench.internal.noRecords('operation', 'bytes', 'fasterBelow', 'fasterAbove');
    rankings = cryptobench.internal.noRecords('operation', 'ciphers', 'meanRanks', 'statistic', 'p');
    if ~isempty(measured.run.study)
        return  % A study has its claims instead.
    end
    for operation = cryptobench.results.operationsOf(measured.run)
        found = [];
        for k = 1:numel(measured.bytes)
            found = [found, recordsOn(measured, operation.name, k)]; %#ok<AGROW>
        end
        if ~isempty(found)
            pairs = [pairs, found]; %#ok<AGROW>
            crossovers = addCrossovers(crossovers, found);
            rankings = addRanking(rankings, measured, operation.name);
        end
    end
end

function records = recordsOn(measured, operation, k)
    records = [];
    pairs = cryptobench.results.pairsOn(measured, operation, k);
    if isempty(pairs.first)
        return
    end
    records = struct('first', measured.ciphers(pairs.first), 'second', measured.ciphers(pairs.second), ...
                     'input', measured.run.inputs(k).name, 'bytes', measured.bytes(k), 'operation', operation, ...
                     'ratio', num2cell(pairs.ratio), 'ratioLow', num2cell(pairs.low), ...
                     'ratioHigh', num2cell(pairs.high), 'p', num2cell(cryptobench.results.holm(pairs.p)), ...
                     'verdict', pairs.verdicts, 'caveat', '');
    timed = unique([pairs.first, pairs.second]);
    profiles(timed) = arrayfun(@(c) cryptobench.results.costProfile(measured, operation, c, k), timed);
    margin = cryptobench.results.constant('margin');
    isSmall = ismember(pairs.verdicts, {'faster', 'slower'}) & max(pairs.ratio, 1 ./ pairs.ratio) < margin;
    words = cryptobench.schemes.operations(operation);
    for n = 1:numel(records)
        both = profiles([pairs.first(n), pairs.second(n)]);
        names = sprintf('%s and %s (%s of %d bytes)', both.title, words.noun, measured.bytes(k));
        sentences = [cryptobench.results.caveat(both(1), both(2)), explainP(records(n), names, numel(records))];
        if isSmall(n)
            sentences = [{sprintf('For %s the difference is small: under %g%%.', names, 100 * (margin - 1))}, ...
                         sentences]; %#ok<AGROW>
        end
        if ~isempty(sentences)
            records(n).caveat = strtrim(sprintf('%s ', sentences{:}));
        end
    end
end

function sentences = explainP(pair, names, pairCount)
    sentences = {};
    if pair.p > 0.05 && any(strcmp(pair.verdict, {'faster', 'slower'}))
        sentences = {sprintf(['For %s the verdict follows from the interval of this pair alone. The p-value is ', ...
                              'higher because it also allows for chance among %d comparisons.'], names, pairCount)};
    end
end

function crossovers = addCrossovers(crossovers, pairs)
    decided = pairs(ismember({pairs.verdict}, {'faster', 'slower'}) & [pairs.bytes] > 0);
    [~, order] = sort([decided.bytes]);
    decided = decided(order);
    if isempty(decided)
        return
    end
    % For each verdict, the next one for the same two ciphers, or 0. Sorting keeps the order of size.
    [~, ~, firsts] = unique({decided.first});
    [~, ~, seconds] = unique({decided.second});
    [keys, order] = sort(firsts(:) * numel(decided) + seconds(:));
    next = zeros(size(decided));
    hasNext = find(diff(keys) == 0);
    next(order(hasNext)) = order(hasNext + 1);
    for k = find(next)
        below = decided(k);
        above = decided(next(k));
        if above.bytes > below.bytes && ~strcmp(above.verdict, below.verdict)
            % Where the ratio passes 1, on a straight line between the two in log-log terms.
            share = log(below.ratio) / log(below.ratio / above.ratio);
            names = {below.first, below.second};
            if below.ratio > 1
                names = flip(names);
            end
            crossovers(end + 1) = struct('operation', below.operation, ...
                                         'bytes', below.bytes * (above.bytes / below.bytes)^share, ...
                                         'fasterBelow', names{1}, 'fasterAbove', names{2}); %#ok<AGROW>
        end
    end
end

function rankings = addRanking(rankings, measured, operation)
    times = cell2mat(cryptobench.internal.mapCells( ...
        @(k) cryptobench.results.estimate(measured, [operation, '_time'], measured.ciphers, k, 'overall'), ...
        (1:numel(measured.bytes))'));
    isTimed = any(~isnan(times), 1);
    times = times(all(~isnan(times(:, isTimed)), 2), isTimed);
    if size(times, 1) > 1
        [statistic, p, meanRanks] = cryptobench.results.friedman(times);
        rankings(end + 1) = struct('operation', operation, 'ciphers', {measured.ciphers(isTimed)}, ...
                                   'meanRanks', meanRanks, 'statistic', statistic, 'p', p);
    end
end
