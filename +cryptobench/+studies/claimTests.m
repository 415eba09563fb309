function [claims, metrics] = claimTests(rules, ciphers)
    % CLAIMTESTS Turn a struct row of RULES (see claimRule) about a study's CIPHERS into its claims.
    %   CLAIMS is a cell with the columns id, wording and test. METRICS lists what the tests need.

    claims = cell(numel(rules), 3);
    metrics = {};
    for k = 1:numel(rules)
        rule = rules(k);
        places = cellfun(@(name) placeOf(name, ciphers), rule.ciphers);
        subject = ciphers(places(1));
        quantities = cryptobench.studies.claimMetrics(rule, subject.operations);
        isAlike = arrayfun(@(cipher) isequal(cipher.operations, subject.operations), ciphers);
        if ~any(ismember(quantities(1).operations, subject.operations))
            error('cryptobench:badStudy', 'Claim %d is about %s, which %s does not have.', k, ...
                  lower(quantities(1).title), subject.title);
        elseif ~all(isAlike(places))
            error('cryptobench:badStudy', 'Claim %d compares %s, but these do not have the same operations.', k, ...
                  cryptobench.internal.listOf({ciphers(places).title}));
        end
        pairs = pairsOf(rule.relation, places, find(isAlike));
        if isempty(pairs) || numel(unique(places)) < numel(places)
            error('cryptobench:badStudy', 'Claim %d must compare two or more different ciphers.', k);
        end
        labels = reshape({ciphers(pairs).label}, 2, []);
        needed = {quantities.metric};
        metrics = [metrics, needed]; %#ok<AGROW>
        claims(k, :) = {sprintf('claim%d', k), wording(rule, quantities, {ciphers(places).title}), ...
                        @(judge) judgeRule(judge, rule, needed, labels)};
    end
end

function place = placeOf(name, ciphers)
    try
        place = cryptobench.measure.findCipher(name, ciphers, 'A claim');
    catch
        error('cryptobench:badStudy', 'STUDY must name only its own ciphers (%s), but names %s.', ...
              strjoin({ciphers.label}, ', '), name);
    end
end

function pairs = pairsOf(relation, places, rivals)
    % Each column has the cipher that should have less above the one that should have more.
    pairs = [places(1:end - 1); places(2:end)];
    if isscalar(places)
        pairs = [repmat(places, 1, numel(rivals) - 1); reshape(setdiff(rivals, places), 1, [])];
    end
    if any(strcmp(relation, {'slower', 'slowest', 'more', 'most'}))
        pairs = flipud(pairs);
    end
end

function finding = judgeRule(judge, rule, metrics, labels)
    [findings, missing] = deal([]);
    for metric = metrics
        bytes = sizesWith(judge, metric{1}, labels);
        missing = [missing, reshape(setdiff(rule.sizes, bytes), 1, [])]; %#ok<AGROW>
        for inputs = inputSets(bytes, rule)
            for pair = labels
                times = cellfun(@(label) judge.total(metric{1}, label, inputs{1}), pair);
                if strcmp(rule.relation, 'same')
                    findings = [findings, judge.same(times(1), times(2), rule.by)]; %#ok<AGROW>
                else
                    findings = [findings, judge.less(times(1), times(2), rule.by)]; %#ok<AGROW>
                end
            end
        end
    end
    finding = judge.allOf(findings);
    if ~isempty(missing) && ~strcmp(finding.verdict, 'fails')
        finding.verdict = 'unavailable';
        finding.openCalls = zeros(0, 3);
        finding.evidence = {sprintf('There is no input of %d bytes.', missing(1))};
    end
end

function bytes = sizesWith(judge, metric, labels)
    % A paper's tables may have different rows. A size that only other tables have becomes NaN.
    bytes = judge.bytes;
    info = cryptobench.results.metricInfo(metric);
    if judge.isPublished && info.usesInput
        values = cryptobench.internal.mapCells(@(label) judge.valuesOf(metric, label), labels(:)');
        bytes(all(isnan(vertcat(values{:})), 1)) = NaN;
    end
end

function sets = inputSets(bytes, rule)
    % The claim must hold on the total of each of these sets of inputs.
    sizes = struct('all', bytes, 'each', bytes, 'smallest', min(bytes), 'largest', max(bytes), 'sizes', rule.sizes);
    sets = {reshape(find(ismember(bytes, sizes.(rule.on))), 1, [])};
    if ~strcmp(rule.on, 'all')
        sets = num2cell(sets{1});
    end
end

function text = wording(rule, quantities, titles)
    if isempty(rule.quantity)
        text = aboutSpeed(rule.relation, quantities, titles);
    else
        text = aboutMetric(rule.relation, quantities, titles);
    end
    if rule.by > 1 && strcmp(rule.relation, 'same')
        text = sprintf('%s, within a factor of %g', text, rule.by);
    elseif rule.by > 1
        text = sprintf('%s, by a factor of at least %g', text, rule.by);
    end
    places = struct('all', '', 'each', ', on each input', 'smallest', ', on the smallest input', ...
                    'largest', ', on the largest input', 'sizes', ...
                    [', on ', strjoin(cryptobench.internal.exactNumbers(rule.sizes), ' and on '), ' bytes']);
    text = [text, places.(rule.on)];
end

function text = aboutSpeed(relation, quantities, titles)
    switch quantities(1).source
        case 'total'
            verb = 'makes the round trip';
        case 'keygen'
            verb = 'generates keys';
        otherwise
            operations = cryptobench.schemes.operations({quantities.source});
            verb = [repmat('both ', 1, numel(operations) - 1), strjoin({operations.verb}, ' and ')];
    end
    endings = struct('faster', ['faster than ', titles{end}], 'slower', ['slower than ', titles{end}], ...
                     'same', ['as fast as ', titles{end}], 'fastest', 'fastest', 'slowest', 'slowest', ...
                     'order', ['faster than the next, in the order ', strjoin(titles, ', ')]);
    if strcmp(relation, 'order')
        titles{1} = 'Each cipher';
    end
    text = sprintf('%s %s %s', titles{1}, verb, endings.(relation));
end

function text = aboutMetric(relation, quantities, titles)
    both = @(lead, link) sprintf('%s for %s %s for %s', lead, titles{1}, link, titles{end});
    endings = struct('less', both('lower', 'than'), 'more', both('higher', 'than'), 'same', both('the same', 'as'), ...
                     'least', ['lowest for ', titles{1}], 'most', ['highest for ', titles{1}], ...
                     'order', ['rising in the order ', strjoin(titles, ', ')]);
    text = sprintf('%s: %s', strjoin([{quantities(1).title}, lower({quantities(2:end).title})], ' and '), ...
                   endings.(relation));
end
