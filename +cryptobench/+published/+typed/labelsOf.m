function [labels, above] = labelsOf(sheet, frame, is, rows)
    % LABELSOF What the row and the column of each value in a typed table say about it.
    %   LABELS has the columns cipher, quantity and unit, and a row for each value, column by column.
    %   ABOVE is the cells above the header that are no labels. The arguments are as in findRecords.

    [joined, isQuantity] = deal(@cryptobench.published.typed.joinTexts, @cryptobench.published.typed.isQuantity);
    columns = find(is.value);
    above = sheet.cells(1:frame.header - 1, :);
    levels = sheet.typed(frame.header, columns)';
    % A header has two levels if one of them names quantities, as in AES above Enc and Dec, or the reverse.
    span = find(is.value | (is.blank & sheet.isFilled(frame.header, :)), 1):columns(end);
    if ~isempty(above) && sheet.isFilled(frame.header - 1, span(1))
        higher = cryptobench.published.typed.unmerged(sheet.typed(frame.header - 1, span));
        higher = reshape(higher(is.value(span)), [], 1);
        [isLower, isHigher] = deal(all(isQuantity(sheet.cells(frame.header, columns))), all(isQuantity(higher)));
        if (isLower && (~isHigher || any(is.cipher))) || (isHigher && numel(unique(higher)) > 1)
            [levels, above(end, span)] = deal([higher, levels], {''});
        end
    end
    isNames = ~any(is.cipher) & (size(levels, 2) == 1 | ~all(isQuantity(levels), 1));
    byColumn = split(joined(levels(:, isNames), ' '), levels(:, ~isNames));
    below = regexprep(joined(sheet.cells(frame.header + 1:frame.first - 1, columns)', ' '), '^[- ]+|[- ]+$', '');
    isBare = cellfun('isempty', byColumn(:, 3));
    byColumn(isBare, 3) = below(isBare);

    variants = sheet.cells(rows, is.variant);
    variants(sheet.isAbsent(rows, is.variant)) = {''};
    byRow = split(sheet.typed(rows, is.cipher), sheet.cells(rows, is.quantity));
    byRow(:, [1, 3]) = [joined([byRow(:, 1), variants], ' '), joined([byRow(:, 3), sheet.cells(rows, is.unit)], ' ')];

    [row, column] = ndgrid(1:numel(rows), 1:numel(columns));
    byRow = byRow(row(:), :);
    byRow(strcmp(byRow, byColumn(column(:), :))) = {''};
    labels = reshape(joined([byRow(:), reshape(byColumn(column(:), :), [], 1)], ' '), [], 3);

    for word = reshape(setdiff([below; labels(:, 3)], {''}), 1, [])
        if ~isempty(word{1}) && isempty(cryptobench.published.typed.unitNamed(word{1}))
            cryptobench.published.typed.refuse('badTable', sheet, [], '''%s'' is not a known unit.', word{1});
        end
    end
    isNameless = cellfun('isempty', labels(:, 1)) | ~sheet.isFilled(frame.header, columns(column(:)))';
    bad = find(isNameless & reshape(~sheet.isAbsent(rows, columns), [], 1), 1);
    if ~isempty(bad)
        cryptobench.published.typed.refuse('badTable', sheet, rows(row(bad)), ...
                                     ['%s has no cipher''s name or no heading. If commas separate the cells, ', ...
                                      'put quotes around each number that contains a comma.'], ...
                                     cryptobench.internal.describe(sheet.cells{rows(row(bad)), columns(column(bad))}));
    end
    keys = joined(byColumn(:, 1:2), ' ');
    [~, first] = unique(keys, 'first');
    for name = reshape(keys(setdiff(1:end, first)), 1, [])
        cryptobench.published.typed.refuse('ambiguousTable', sheet, frame.header, ...
                                     'two columns are named ''%s''. Give each its own cipher or quantity.', name{1});
    end
end

function labels = split(names, quantities)
    % The columns cipher, quantity and unit. NAMES has a column or none, and QUANTITIES any number.
    joined = @cryptobench.published.typed.joinTexts;
    [names, units] = withoutUnit(joined(names, ''));
    % Encryption may be a part of a cipher's name, so it is an operation only beside decryption or a second metric.
    metric = '(time|throughput|energy)';
    ending = ['(?<=\w)[ _(-]+((en|de)c(r|rypt(ion)?)?\.?([ _]', metric, ')?|', metric, ')\)?$'];
    operations = regexprep(regexpi(names, ending, 'match', 'once'), '^[ _(-]+|\)$', '');
    hasTime = endsWith(lower(operations), 'time');
    if any(strncmpi(operations, 'de', ...
                    2)) || (any(hasTime) && any(endsWith(lower(operations), {'throughput', 'energy'})))
        [names, quantities] = deal(regexprep(names, ending, '', 'ignorecase'), [quantities, operations]);
    end
    [quantities, ownUnits] = withoutUnit(cryptobench.published.typed.plainCells(quantities));
    labels = [names, joined(quantities, ' '), joined([units, ownUnits], ' ')];
end

function [names, units] = withoutUnit(names)
    units = repmat({''}, size(names));
    for name = reshape(unique(names), 1, [])
        plain = char(cryptobench.published.typed.plainCells(name));
        [start, tail] = regexp(plain, ' ?[(\[][^(\[]*$| in \S+$|(^|[ _,/]+)([mun]s|secs?|seconds)$|[ _,/]+s$', ...
                               'start', 'match', 'once');
        tail = regexprep(tail, '^[ _,/]+', '');
        isOwn = strcmp(names, name{1});
        if ~isempty(start) && ~isempty(cryptobench.published.typed.unitNamed(tail))
            [names(isOwn), units(isOwn)] = deal({['', plain(1:start - 1)]}, {tail});
        end
    end
    names = regexprep(names, '\s', ' ');
end
