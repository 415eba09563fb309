classdef Judge
    % JUDGE Decides claims on one set of values: a run's samples, or a paper's published values.
    %   A claim's test is a function FINDING = TEST(JUDGE). It takes quantities from the judge,
    %   compares them, and combines the findings. The same test therefore gives the measured
    %   verdict and the published one.
    %
    %   A quantity has the rows that cryptobench.results.withEstimates describes, and two are compared
    %   row by row. A quantity that is published, or observed only once, is exact: it has one row and
    %   no interval. So is a single round, which shows what a study with one timing would have concluded.
    %
    %   A finding has the fields:
    %     verdict     'holds', 'fails', 'inconclusive' or 'unavailable'
    %     evidence    cell row of sentences, the one that matters most first
    %     caveats     cell row of sentences on why the verdict could mislead
    %     distance    how far the estimate is from changing the verdict, as a logarithm
    %     openCalls   the calls whose further rounds could change it, as cryptobench.results.openPairs lists them

    properties
        bytes         % row of the inputs' sizes
        groups        % cell row of the inputs' groups
        isPublished   % true for a paper's values
        onlyRound     % the number of the single round that counts, or empty for all
        measured      % from cryptobench.results.measurements
        publishedOf   % VALUES = publishedOf(METRIC, LABEL), for a paper's values
        publishedAlone % the same for a metric that uses no input
    end

    methods

        function judge = Judge(measured, published)
            % A judge of the MEASURED values, or, if they are given, of the PUBLISHED records.
            [judge.measured, judge.bytes, judge.groups] = deal(measured, measured.bytes, measured.groups);
            judge.isPublished = nargin > 1;
            if nargin > 1
                [sizes, names] = cryptobench.published.rowsOf(published);
                if isempty(sizes) && ~isempty(published)
                    % A paper that gives only averages has one input of unknown size.
                    sizes = NaN;
                    names = {''};
                end
                [sizes, order] = sort(sizes);
                [judge.bytes, judge.groups] = deal(sizes, repmat({''}, size(sizes)));
                judge.publishedOf = @(metric, label) cryptobench.published.valuesOf(published, metric, {label}, ...
                                                                                    sizes, names(order))';
                judge.publishedAlone = @(metric, label) cryptobench.published.valuesOf(published, metric, {label}, NaN);
            end
        end

        function answer = isExact(judge)
            % Whether all values are single numbers, without intervals.
            answer = judge.isPublished || ~isempty(judge.onlyRound);
        end

        function values = valuesOf(judge, metric, label)
            % The METRIC of the cipher with that LABEL, with rounds down and inputs across.
            % A metric that uses no input has one column.
            info = cryptobench.results.metricInfo(metric);
            if judge.isPublished && ~info.usesInput
                values = feval(judge.publishedAlone, metric, label);
            elseif judge.isPublished
                values = givenOrDerived(@(name) feval(judge.publishedOf, name, label), metric, judge.bytes);
            else
                found = judge.measured;
                source = found.estimates.(info.source);
                if ~isempty(judge.onlyRound)
                    source = found.sources.(info.source);
                    source = source(min(judge.onlyRound, end), :, :);  % What is not timed has only one row.
                end
                values = info.convert(source(:, :, strcmp(found.ciphers, label)), found.bytes, found.run);
            end
        end

        function inputs = inputsIn(judge, group)
            % The indices of the inputs in GROUP. A paper's own inputs are in every group.
            inputs = find(judge.isPublished | strcmp(judge.groups, group));
        end

        function title = titleOf(judge, label)
            % The printed name of the cipher with that LABEL.
            found = judge.measured;
            title = found.run.ciphers(strcmp(found.ciphers, label)).title;
        end

        function quantity = total(judge, metric, label, inputs)
            % The METRIC of the cipher with that LABEL, on the indices INPUTS together (default: all).
            if nargin < 4
                inputs = 1:numel(judge.bytes);
            end
            info = cryptobench.results.metricInfo(metric);
            values = valuesOf(judge, metric, label);
            place = sprintf('on %d inputs together', numel(inputs));
            hasInputs = info.usesInput && ~isempty(inputs);
            if ~info.usesInput
                [inputs, place] = deal(1, 'for one key');
            elseif isempty(inputs)
                [values, inputs, place] = deal(NaN, 1, 'on these inputs');
            elseif isscalar(inputs)
                place = ['on ', cryptobench.internal.withCommas(judge.bytes(inputs)), ' bytes'];
            end
            operations = cryptobench.schemes.operations();
            isTimed = any(ismember(info.needs, [{operations.name}, {'keygen'}])) && ~strcmp(metric, 'expansion');
            quantity = struct('values', pooled(values(:, inputs), info.unit, judge.bytes, inputs), ...
                              'isExact', isExact(judge) || ~isTimed, 'range', [], ...
                              'metric', metric, 'cipher', titleOf(judge, label), 'place', place, 'profile', []);
            c = find(strcmp(judge.measured.ciphers, label));
            if ~judge.isPublished && ~isTimed && hasInputs
                quantity.range = rangeOf(judge.measured.sources, info.source, inputs, c);
            end
            [cipher, input, operation] = ndgrid(c, inputs, find(ismember({operations.name}, info.needs)));
            quantity.calls = [cipher(:), input(:), operation(:)];
            if ~isExact(judge) && any(strcmp(info.source, [{operations.name}, {'total'}])) && ...
                ~all(isnan(quantity.values))
                quantity.profile = cryptobench.results.costProfile(judge.measured, info.source, c, inputs);
            end
        end

        function finding = less(judge, a, b, factor)
            % Whether the quantity A is below B, or below it by at least a FACTOR above 1.
            if nargin > 3 && factor > 1
                % The small allowance keeps rounding from deciding on a paper's exact values.
                finding = ratioWithin(judge, a, b, 0, (1 + 1e-12) / factor);
                return
            end
            % No number of samples can show that two times are equal. So the claim also fails if any gain
            % is within the margin, but it stays open for as long as the interval holds 1.
            bound = 1 / cryptobench.results.constant('margin');
            [finding, ratio] = judgeRatio(judge, a, b, @(~, high) high < 1, @(low, ~) low >= bound);
            if a.isExact
                return
            elseif ratio(2) < 1 && ratio(3) >= 1
                finding.openCalls = [a.calls; b.calls];
            elseif strcmp(finding.verdict, 'holds') && ratio(1) > bound
                finding.evidence = {[finding.evidence{1}(1:end - 1), ', which is a small gain.']};
            end
        end

        function finding = same(judge, a, b, factor)
            % Whether the quantities A and B are equal within a FACTOR above 1, or else within the margin.
            % Two timings are never exactly equal, so here the margin applies to exact values too.
            if nargin < 4 || factor == 1
                factor = cryptobench.results.constant('margin');
            end
            finding = ratioWithin(judge, a, b, 1 / factor, factor);
        end

        function finding = ratioWithin(judge, a, b, lowest, highest)
            % Whether the quantity A over B lies from LOWEST to HIGHEST.
            [finding, ratio] = judgeRatio(judge, a, b, @(low, high) low >= lowest && high <= highest, ...
                                          @(low, high) high < lowest || low > highest);
            finding.distance = min(abs(log(ratio(1)) - log([lowest, highest])));
        end

        function [finding, ratio] = judgeRatio(judge, a, b, holds, fails)
            % As decide, for the quantity A over B.
            quotient = struct('values', a.values ./ b.values, 'isExact', a.isExact, 'calls', [a.calls; b.calls]);
            quotient.values(a.values == 0 & b.values == 0 & a.isExact) = 1;
            if ~isempty(a.range) && ~isempty(b.range)
                quotient.limits = a.range ./ fliplr(b.range);
            end
            [finding, ratio] = decide(judge, quotient, ratioWording(a, b), holds, fails);
            if ~isempty(a.profile) && ~isempty(b.profile)
                finding.caveats = cryptobench.results.caveat(a.profile, b.profile);
            end
        end

        function [finding, estimate] = decide(judge, quantity, wording, holds, fails)
            % The finding on a QUANTITY. HOLDS(LOW, HIGH) and FAILS(LOW, HIGH) say whether its 95% interval
            % settles the claim. WORDING has the texts before and after the number. ESTIMATE is that
            % number and the two limits.
            [middle, low, high] = cryptobench.results.interval(quantity.values, judge.measured, 'ratio');
            rounded = @cryptobench.internal.rounded;
            [number, remark] = deal(rounded(middle), '');
            isUnknown = isnan(middle);
            if isfield(quantity, 'limits') && (quantity.limits(1) > 0 || quantity.limits(2) < Inf)
                low = quantity.limits(1);
                high = quantity.limits(2);
                number = sprintf('%s to %s', rounded(low), rounded(high));
                if isinf(high)
                    number = ['at least ', rounded(low)];
                end
                remark = ' (the range that the precision of the measurement allows)';
                isUnknown = false;
            elseif isUnknown && isfield(quantity, 'limits')
                [number, remark] = deal('an unknown number of', ' (both are too small to measure: use larger inputs)');
            elseif isUnknown
                [number, remark] = deal('an unknown number of', ' (there are no values)');
            elseif quantity.isExact
                [low, high] = deal(middle);
            elseif isnan(low)
                remark = ' (too few rounds for an interval)';
            else
                remark = sprintf(' (95%% interval %s to %s)', rounded(low), rounded(high));
            end
            verdicts = {'unavailable', 'holds', 'fails', 'inconclusive'};
            verdict = verdicts{find([isUnknown, holds(low, high), fails(low, high), true], 1)};
            finding = struct('verdict', verdict, 'evidence', {{[wording{1}, number, wording{2}, remark, '.']}}, ...
                             'caveats', {cell(1, 0)}, 'distance', abs(log(abs(middle))), 'openCalls', zeros(0, 3));
            if strcmp(verdict, 'inconclusive') && ~quantity.isExact
                finding.openCalls = quantity.calls;
            end
            estimate = [middle, low, high];
        end

        function finding = order(judge, metrics, ahead, behind, varargin)
            % Whether each cipher in AHEAD has less of each of the METRICS than each cipher in BEHIND.
            % Each of the three is a name or a cell of names. Indices of inputs may follow, as in total.
            findings = [];
            for metric = cellstr(metrics)
                for second = cellstr(behind)
                    for first = cellstr(ahead)
                        findings = [findings, less(judge, total(judge, metric{1}, first{1}, varargin{:}), ...
                                                   total(judge, metric{1}, second{1}, varargin{:}))]; %#ok<AGROW>
                    end
                end
            end
            finding = allOf(judge, findings);
        end

        function finding = allOf(~, findings)
            % The finding that holds if all FINDINGS do, and fails if one does.
            finding = combine(findings, {'fails', 'unavailable', 'inconclusive', 'holds'});
        end

        function finding = anyOf(~, findings)
            % The finding that holds if one of FINDINGS does, and fails if all do.
            finding = combine(findings, {'holds', 'unavailable', 'inconclusive', 'fails'});
        end

    end
end

function values = pooled(values, unit, bytes, inputs)
    % A rate, or an amount for each byte, is that of all the bytes together. Other amounts add up.
    if ~isscalar(inputs) && strcmp(unit, 'B/s')
        values = sum(bytes(inputs)) ./ sum(bytes(inputs) ./ values, 2);
    elseif ~isscalar(inputs) && endsWith(unit, '/B')
        values = sum(values .* bytes(inputs), 2) / sum(bytes(inputs));
    else
        values = sum(values, 2);
    end
end

function range = rangeOf(sources, source, inputs, c)
    % Memory and avalanche are measured once. RANGE has the least and the most that their sum may truly be.
    range = [];
    readings = sources.(source)(1, inputs, c);
    if any(isnan(readings))
        return
    elseif strcmp(source, 'encryptMemory')
        resolution = cryptobench.results.constant('memoryResolution');
        range = [sum(max(0, readings - resolution)), sum(readings + resolution)];
    elseif endsWith(source, 'Avalanche')
        % Three standard deviations of a share of the compared bits, in the four trials that are the fewest.
        bits = 4 * 8 * sources.ciphertextBytes(1, inputs, c);
        range = max(0, sum(readings) + [-3, 3] * sqrt(sum(readings .* (100 - readings) ./ bits)));
    end
end

function values = givenOrDerived(given, metric, bytes)
    % A time that a paper does not print may follow from its other tables.
    values = given(metric);
    if ~all(isnan(values))
        return
    elseif strcmp(metric, 'execution_time')
        values = givenOrDerived(given, 'encrypt_time', bytes) + givenOrDerived(given, 'decrypt_time', bytes);
    elseif any(strcmp(metric, {'encrypt_time', 'decrypt_time'}))
        values = bytes ./ given(strrep(metric, 'time', 'throughput'));
    end
end

function wording = ratioWording(a, b)
    info = cryptobench.results.metricInfo(a.metric);
    other = cryptobench.results.metricInfo(b.metric);
    place = [upper(a.place(1)), a.place(2:end)];
    if ~strcmp(a.place, b.place)
        wording = {sprintf('The %s of %s %s is ', lower(info.title), a.cipher, a.place), [' times that ', b.place]};
    elseif ~strcmp(a.metric, b.metric)
        wording = {sprintf('%s the %s of %s is ', place, lower(info.title), a.cipher), ...
                   [' times its ', lower(other.title)]};
    elseif any(strcmp(a.metric, {'encrypt_time', 'decrypt_time', 'digest_time', 'sign_time', 'verify_time'}))
        wording = {sprintf('%s %s takes ', place, a.cipher), ...
                   sprintf(' times as long as %s to %s', b.cipher, strrep(info.source, 'digest', 'hash'))};
    elseif strcmp(a.metric, 'keygen_time')
        wording = {[a.cipher, ' takes '], sprintf(' times as long as %s to generate a key', b.cipher)};
    else
        wording = {sprintf('%s the %s is ', place, lower(info.title)), ...
                   sprintf(' times as large for %s as for %s', a.cipher, b.cipher)};
    end
end

function finding = combine(findings, precedence)
    % The verdict is the first in PRECEDENCE that a finding has, and only those findings give evidence.
    % One finding is enough for the first verdict, so the clearest leads. The others rest on their weakest.
    if isempty(findings)
        finding = struct('verdict', 'unavailable', 'evidence', {{'There are too few inputs to test this.'}}, ...
                         'caveats', {cell(1, 0)}, 'distance', NaN, 'openCalls', zeros(0, 3));
        return
    end
    rank = find(ismember(precedence, {findings.verdict}), 1);
    deciding = findings(strcmp({findings.verdict}, precedence{rank}));
    [~, order] = sort([deciding.distance] * (1 - 2 * (rank == 1)));
    finding = deciding(order(1));
    finding.evidence = reshape(unique([deciding(order).evidence], 'stable'), 1, []);
    finding.caveats = reshape(unique([deciding(order).caveats], 'stable'), 1, []);
    finding.openCalls = vertcat(findings.openCalls);
    if rank == 1 && any(cellfun('isempty', {deciding.openCalls}))
        finding.openCalls = zeros(0, 3);
    end
end
