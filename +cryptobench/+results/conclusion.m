function text = conclusion(results)
    % CONCLUSION The answer that some RESULTS give, in one to three sentences. It follows from their verdicts.

    % A study times a call only once if none of its tables needs it.
    fewest = double(~isempty(results.run.study));
    timed = results.summary([results.summary.rounds] > fewest);
    operations = cryptobench.schemes.operations();
    operations = operations([operations.isFirst] & ismember({operations.name}, {timed.operation}));
    if isempty(results.summary)
        sentences = {'No cipher could be timed.'};
    elseif ~isempty(results.claims)
        sentences = onClaims(results.claims, results.run);
    elseif isempty(operations)
        sentences = {'This run makes no claim, and has too few times of encryption to rank the ciphers.'};
    else
        sentences = onEachOperation(results, operations);
    end
    failed = cryptobench.results.failedCiphers(results.run);
    if ~isempty(failed)
        titles = {results.run.ciphers(ismember({results.run.ciphers.label}, failed)).title};
        sentences = [sentences(1:min(end, 2)), {[shortList(titles), ' failed, and could not be timed.']}];
    end
    text = strjoin(sentences(1:min(end, 3)), ' ');
end

function sentences = onClaims(claims, runInfo)
    study = runInfo.study;
    if ~isempty(study.finding)
        claims = claims(ismember({claims.id}, study.mainClaims));
    end
    verdicts = {'fails', 'inconclusive', 'holds'};
    counts = cellfun(@(verdict) nnz(strcmp({claims.verdict}, verdict)), verdicts);
    outcome = find(counts, 1);
    conditions = {'with our reconstructed ciphers', 'under a changed protocol'};
    conditions = conditions([any(strcmp({runInfo.ciphers.standing}, 'reconstruction')), ~isempty(study.departures)]);
    if ~isempty(study.finding)
        outcomes = {'does not replicate', 'could not be decided', 'replicates'};
        lead = [study.finding, ' ', outcomes{outcome}];
    elseif isscalar(claims)
        outcomes = {'fails', 'could not be decided', 'holds'};
        lead = sprintf('The claim "%s" %s', claims.claim, outcomes{outcome});
    else
        outcomes = {'fail', 'are undecided', 'hold'; 'fails', 'is undecided', 'holds'};
        parts = arrayfun(@(k) {sprintf('%d %s', counts(k), outcomes{1 + (counts(k) == 1), k})}, fliplr(find(counts)));
        lead = sprintf('Of the %d claims, %s', numel(claims), cryptobench.internal.listOf(parts));
    end
    % Older runs stored several sentences of evidence.
    evidence = regexp({claims(strcmp({claims.verdict}, verdicts{outcome})).evidence}, '^.*?\.(?= [A-Z0-9]|$)', ...
                      'match', 'once');
    sentences = [{[strtrim([lead, ' ', strjoin(conditions, ' and ')]), '.']}, evidence];
end

function sentences = onEachOperation(results, operations)
    if ~isempty(results.run.study)
        % A study without claims has no pairs of its own, so it is read as a benchmark.
        results.run.study = [];
        measured = cryptobench.results.measurements(results.samples, results.run);
        results.comparisons = cryptobench.results.pairwiseComparisons(measured);
    end
    if strcmp(operations(end).name, 'sign') && numel(operations) < 3
        operations(end + 1) = cryptobench.schemes.operations('verify');  % Its winner is often another one.
    end
    if isscalar(operations)
        sentences = onSpeed(results, operations);
    else
        each = cryptobench.internal.mapCells(@(operation) onSpeed(results, operation), operations);
        sentences = cryptobench.internal.mapCells(@(own) regexprep(strjoin(own(1:min(end, 2)), ';'), '\.;', ': '), ...
                                                  each);
    end
end

function sentences = onSpeed(results, operation)
    ranked = cryptobench.results.ranking(results, operation.name);
    reference = ranked([ranked.isReference]);
    others = ranked(~[ranked.isReference]);
    place = [cryptobench.internal.withCommas(reference.bytes), ' bytes'];
    sentences = {sprintf('%s %s %s in %s ms.', reference.heading, operation.verb, place, ...
                         cryptobench.internal.rounded(1000 * reference.seconds))};
    if isempty(others)
        return
    elseif isClearlyFastest(ranked)
        sentences = {sprintf('%s is the fastest to %s %s.', reference.heading, ...
                             strrep(operation.name, 'digest', 'hash'), place)};
    end
    clauses = cryptobench.internal.mapCells(@besideReference, others(1:min(end, 3)));
    if numel(others) > 3 && ~ranked(end).isReference
        clauses{end + 1} = sprintf('the slowest of all %d takes %s times as long', numel(ranked), ...
                                   cryptobench.internal.rounded(others(end).ratio));
    end
    sentences{2} = [cryptobench.internal.listOf(clauses), '.'];
    onSmallest = cryptobench.results.ranking(results, operation.name, 0);
    if isClearlyFastest(onSmallest) && ~strcmp(onSmallest(1).heading, ranked(1).heading)
        sentences{3} = sprintf('On %s bytes, %s is the fastest.', ...
                               cryptobench.internal.withCommas(onSmallest(1).bytes), onSmallest(1).heading);
    end
end

function answer = isClearlyFastest(ranked)
    answer = ranked(1).isReference && all(strcmp({ranked(2:end).verdict}, 'slower'));
end

function text = besideReference(other)
    ratio = cryptobench.internal.rounded(other.ratio);
    margin = cryptobench.results.constant('margin');
    if strcmp(other.verdict, 'no difference')
        text = sprintf('%s is as fast (within %g%%)', other.heading, 100 * (margin - 1));
    elseif isnan(other.ratioLow)
        text = sprintf('%s took %s times as long (too few rounds for a verdict)', other.heading, ratio);
    elseif strcmp(other.verdict, 'inconclusive')
        text = sprintf('%s could not be told apart from it (%s times as long)', other.heading, ratio);
    elseif max(other.ratio, 1 / other.ratio) < margin
        text = sprintf('%s takes %s times as long (a small difference)', other.heading, ratio);
    else
        text = sprintf('%s takes %s times as long', other.heading, ratio);
    end
end

function text = shortList(titles)
    if numel(titles) > 3
        titles = [titles(1:2), {sprintf('%d more', numel(titles) - 2)}];
    end
    text = cryptobench.internal.listOf(titles);
end
