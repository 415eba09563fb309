function [findings, notes] = auditTimes(entries)
    % AUDITTIMES Check whether a paper's throughput, energy, totals and averages follow from its times.
    %   ENTRIES are records as from readRecords or readTable. A printed value stands for all that round to it, so
    %   it passes if any such times give any such value. FINDINGS and NOTES are as in cryptobench.audit. The
    %   findings of oddTimes come last.

    findings = cryptobench.internal.noRecords('subject', 'verdict', 'explanation');
    notes = cell(1, 0);
    if isempty(entries)
        return
    end
    entries = cryptobench.published.withRounding(entries);
    [~, first, groupOf] = unique(strcat({entries.table}, '|', {entries.metric}), 'first');
    for group = reshape(groupOf(sort(first)), 1, [])
        own = entries(groupOf == group);
        [best, note] = bestExplanation(own, entries);
        notes = [notes, note]; %#ok<AGROW>
        for k = find(~isnan(best.spans(:, 1))')
            findings(end + 1) = judged(own(k), best.spans(k, :), best.entries, best.factor); %#ok<AGROW>
        end
        missed = own(isnan(best.spans(:, 1)));
        if ~isempty(missed) && any(strcmp(sourceOf(own(1)), {'encrypt', 'decrypt', 'total'})) && ~isTime(own(1))
            notes{end + 1} = sprintf('Table %s: %s could not be checked against the times in %d cells of %s.', ...
                                     own(1).table, own(1).metric, numel(missed), ...
                                     cryptobench.internal.listOf(unique({missed.cipher}))); %#ok<AGROW>
        end
    end
    [odd, oddNotes] = cryptobench.published.oddTimes(entries(arrayfun(@isTime, entries) & ~isnan([entries.bytes])));
    findings(end + (1:numel(odd))) = odd;
    notes = [notes, oddNotes];
end

function [best, notes] = bestExplanation(own, entries)
    % A paper may have several tables of times, and may divide by another time than its title suggests.
    % The first choice is the table's own times and operation. Another must explain more, and over half.
    isTimes = arrayfun(@isTime, entries);
    tables = unique([{entries(isTimes & strcmp({entries.table}, own(1).table)).table}, {entries(isTimes).table}], ...
                    'stable');
    sources = {sourceOf(own(1))};
    if endsWith(own(1).metric, {'throughput', 'energy'})
        sources = unique([sources, {'total', 'encrypt', 'decrypt'}], 'stable');
    end
    best = [];
    for source = reshape(sources, 1, [])
        for table = [reshape(tables, 1, []), repmat({''}, 1, double(isempty(tables)))]
            isChosen = isTimes & strcmp({entries.table}, table{1});
            isRival = ~isChosen & ismember({entries.metric}, {entries(isChosen).metric}) & ~isTime(own(1));
            tried = explain(own, entries(~isRival), source{1});
            if isempty(best) || (tried.count > best.count && (tried.count > max(1, numel(own) / 2) || best.isEmpty))
                if ~strcmp(source{1}, sources{1})
                    tried.notes{end + 1} = sprintf('Table %s: %s follows from the %s time.', own(1).table, ...
                                                   own(1).metric, regexprep(source{1}, 'crypt', 'cryption'));
                elseif any(isRival) && ~strcmp(table{1}, own(1).table) && ~tried.isEmpty
                    tried.notes{end + 1} = sprintf('Table %s was checked against table %s.', own(1).table, table{1});
                end
                best = tried;
            end
            if best.count == numel(own) || isTime(own(1))
                notes = best.notes;
                return
            end
        end
    end
    notes = best.notes;
end

function made = explain(own, entries, source)
    spans = cell2mat(cryptobench.internal.mapCells(@(entry) expectedSpan(entry, entries, source), own(:)));
    isRow = ~isnan([own.bytes]);
    isChecked = isRow & ~isnan(spans(:, 1))';
    [factor, notes] = conventionOf(own(isChecked), spans(isChecked, :));
    spans(isRow, :) = factor * spans(isRow, :);
    made = struct('spans', spans, 'factor', factor, 'notes', {notes}, 'entries', entries, ...
                  'count', nnz(overlaps(vertcat(own.span), spans)), 'isEmpty', all(isnan(spans(isRow, 1))));
end

function source = sourceOf(entry)
    quantity = cryptobench.results.metricInfo(entry.metric);
    source = quantity.source;
end

function answer = isTime(entry)
    answer = any(strcmp(entry.metric, {'encrypt_time', 'decrypt_time'}));
end

function span = expectedSpan(entry, entries, source)
    % The lowest and highest value that the times of that SOURCE allow, with energy at one watt. NaN if there are none.
    span = [NaN, NaN];
    if isnan(entry.bytes)
        span = summarySpan(entry, entries);
    elseif strcmp(source, 'total')
        seconds = timeOf(entry, entries, 'encrypt') + timeOf(entry, entries, 'decrypt');
        span = converted(entry, seconds, entry.sizeSpan);
    elseif any(strcmp(source, {'encrypt', 'decrypt'})) && ~isTime(entry)
        span = converted(entry, timeOf(entry, entries, source), entry.sizeSpan);
    end
end

function span = converted(entry, seconds, bytes)
    quantity = cryptobench.results.metricInfo(entry.metric);
    corners = quantity.convert(seconds([1, 2, 1, 2]), bytes([1, 1, 2, 2]), ...
                               struct('settings', struct('voltage', 1, 'current', 1)));
    span = [min(corners), max(corners)];
end

function span = timeOf(entry, entries, operation)
    % Where several inputs have one size, their names must tell them apart.
    times = entries(strcmp({entries.metric}, [operation, '_time']) & strcmp({entries.key}, entry.key) & ...
                    [entries.bytes] == entry.bytes);
    if numel(unique({times.input})) > 1
        times = times(strcmp({times.input}, entry.input));
    end
    span = [NaN, NaN];
    if ~isempty(times)
        span = times(1).span;
    end
end

function span = summarySpan(entry, entries)
    % The mean or the total of the entry's column. A rate may also come from the summed times: see judged.
    column = entries(strcmp({entries.key}, entry.key) & ~isnan([entries.bytes]) & ...
                     strcmp({entries.table}, entry.table) & strcmp({entries.metric}, entry.metric));
    span = [summedSpan(entry, entries), NaN, NaN];
    span = span(1:2);
    if ~isempty(column)
        span = sum(vertcat(column.span), 1) / numel(column)^double(~strcmp(entry.input, 'total'));
    end
end

function span = summedSpan(entry, entries)
    % A rate over all inputs is their whole size over their whole time.
    times = entries(strcmp({entries.key}, entry.key) & ~isnan([entries.bytes]) & ...
                    strcmp({entries.metric}, [sourceOf(entry), '_time']));
    span = [];
    if ~isempty(times) && endsWith(entry.metric, {'_throughput', '_per_size'})
        tables = [{times(strcmp({times.table}, entry.table)).table}, {times.table}];
        times = times(strcmp({times.table}, tables{1}));
        span = converted(entry, sum(vertcat(times.span), 1), sum(vertcat(times.sizeSpan), 1));
    end
end

function [factor, notes] = conventionOf(entries, spans)
    % A table does not state the power that it assumed, or whether its KB is 1000 or 1024 bytes.
    % So the FACTOR is the one that explains most of its values, and NaN if no power explains half.
    factor = 1;
    notes = {};
    if isempty(entries) || strcmp(entries(1).metric, 'execution_time')
        return
    end
    printed = vertcat(entries.span);
    explained = @(factors) arrayfun(@(each) nnz(overlaps(printed, each * spans)), factors);
    if strcmp(entries(1).metric, 'energy')
        % The powers that explain most begin where one value begins to fit. Of those, the shortest number is taken.
        starts = reshape(printed(:, 1) ./ spans(:, 2), 1, []) * (1 + 1e-9);
        places = 10.^(floor(log10(starts')) - (0:5));
        powers = [reshape(ceil(starts' ./ places) .* places, 1, []), starts];
        [most, best] = max([explained(powers), 0]);
        factor = NaN;
        if most > max(1, numel(entries) / 2)
            factor = powers(best);
            notes = {sprintf('Table %s: the energy was checked at a power of %.6g W.', entries(1).table, factor)};
        end
    elseif any(ismember([entries.unit], 'KM')) || any([entries.hasPrefix])
        factors = 1.024.^[0, 1, -1, 2, -2];
        [most, best] = max(explained(factors));
        if best > 1 && most > max(1, numel(entries) / 2)
            factor = factors(best);
            notes = {sprintf('Table %s: its values fit if K is taken as 1000 in one place and 1024 in another.', ...
                             entries(1).table)};
        end
    end
end

function answers = overlaps(a, b)
    answers = a(:, 1) <= b(:, 2) & b(:, 1) <= a(:, 2);
end

function made = judged(entry, span, entries, factor)
    place = sprintf('at %d bytes', entry.bytes);
    origin = 'the times';
    if isnan(entry.bytes)
        place = 'on average';
        if strcmp(entry.input, 'total')
            place = 'in total';
        end
        origin = 'the rows';
        other = summedSpan(entry, entries);
        if ~isempty(other) && overlaps(entry.span, factor * other)
            span = factor * other;
        end
    end
    subject = sprintf('Table %s: %s of %s %s', entry.table, entry.metric, entry.cipher, place);
    made = cryptobench.published.finding(subject, overlaps(entry.span, span), ...
                                         'The paper has %.10g %s, and %s give %.7g to %.7g.', entry.value, ...
                                         entry.unit, origin, span / entry.scale);
end
