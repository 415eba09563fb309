function records = findRecords(path, metric, withTotals)
    % FINDRECORDS Step 1 of reading a typed table: from the cells at PATH to records, which stay text.
    %   METRIC is the one that the caller asks for, or ''. WITHTOTALS keeps a row of totals, as an average named total.
    %   A record is a cell for a value, with what its row and its column say about it. RECORDS has
    %   these columns, with an element for each:
    %     ciphers, inputs, sizes   an input without a name is ''
    %     quantities, units        such as 'Enc' and 'ms', or ''
    %     values                   '' where the paper gives none
    %     isAverage, rowNumbers    true for an average, which has no size; the row in the file
    %   and these fields for the whole table:
    %     path, delimiter          of the file
    %     title, caption           the text above the table, and the rows below it that say what it holds
    %     sizeHeading              the text above the sizes
    %     notes                    cell row of sentences on what was left out

    [typed, rowNumbers, delimiter] = cryptobench.published.typed.readCells(path);
    records = struct('path', path, 'delimiter', delimiter);
    [sheet, keyNotes] = cryptobench.published.typed.keyTable(cryptobench.published.typed.sheetOf(records, typed, ...
                                                                                                 rowNumbers), ...
                                                       metric);
    sheet = cryptobench.published.typed.unpivot(sheet);
    frame = cryptobench.published.typed.findFrame(sheet);
    [is, columnNotes] = columnRoles(sheet, frame);
    if any(is.cipher | is.quantity)
        sheet = unmergeRows(sheet, frame, is);
    end
    [rows, isAverage, isTotal, rowNotes] = chooseRows(sheet, frame, is, withTotals);
    [labels, above] = cryptobench.published.typed.labelsOf(sheet, frame, is, rows);

    spread = @(column) repmat(column, nnz(is.value), 1);
    [records.ciphers, records.quantities, records.units] = deal(labels(:, 1), labels(:, 2), labels(:, 3));
    records.inputs = spread(cryptobench.published.typed.joinTexts(sheet.typed(rows, find(is.input, 1)), ''));
    records.inputs(spread(isTotal)) = {'total'};
    records.sizes = spread(sheet.cells(rows, frame.column));
    records.values = reshape(sheet.cells(rows, is.value), [], 1);
    records.values(sheet.isAbsent(rows, is.value)) = {''};
    [records.isAverage, records.rowNumbers] = deal(spread(isAverage), spread(sheet.rowNumbers(rows)));
    if any(is.cipher)
        records.ciphers = withOneSpelling(records);
    end
    records.title = oneText(above');
    isBelow = (1:size(sheet.cells, 1))' > max(rows) & ~any(sheet.isNumber & is.value, 2);
    records.caption = captionIn(cryptobench.published.typed.joinTexts(sheet.cells(isBelow, :), ', '));
    isHeading = sum(sheet.isFilled(1:frame.first - 1, :), 2) > 1 | (1:frame.first - 1)' >= frame.header;
    records.sizeHeading = strjoin(sheet.cells(isHeading, frame.column)', ' ');
    records.notes = [keyNotes, columnNotes, rowNotes];
end

function [is, notes] = columnRoles(sheet, frame)
    % Each field of IS is true for the columns that have that role.
    body = frame.first:size(sheet.cells, 1);
    headings = sheet.cells(frame.header, :);
    headed = @(pattern) cryptobench.published.typed.fits(headings, pattern);
    [isLeft, isFree] = deal((1:numel(headings)) < frame.column, (1:numel(headings)) ~= frame.column & ~frame.isSerial);
    isText = isFree & ~any(sheet.isNumber(body, :), 1);
    sized = body(sheet.isSize(body, frame.column));
    isGiven = ~sheet.isAbsent(sized, :);
    hasText = isText & any(isGiven, 1);

    isInput = headed('^((input|file|image|data) ?)+(name)?s?$|^name$');
    isVariant = isFree & headed('^(cipher )?mode( |$)|^key[ _]?((size|length|bits)|[(\[]|$)');
    isQuantity = cryptobench.published.typed.isQuantity(sheet.cells(sized, :));
    isQuantities = headed('^(operation|metric|quantity)s?$') | (all(isQuantity | ~isGiven, 1) & ~isInput);
    isNames = headed('^((en|de)cryption )?(cipher|algo(rithm)?)s?([ _]?name| used)?$');
    if all(cryptobench.published.typed.isQuantity(headings(isFree & ~isText & ~isVariant)))
        isOthers = [headed('(scheme|method|technique|primitive)s?$'); headed('^name$') | cellfun('isempty', headings)];
        isNames = [isNames; isOthers & ~isQuantities];
    end
    % A column that only repeats other columns' headings names the winner of each row.
    column = find((isNames & hasText & ~all(ismember(sheet.cells(sized, :), headings) | ~isGiven, 1))', 1);
    is.cipher = ismember(1:numel(headings), 1 + mod(column - 1, numel(headings)));
    is.quantity = hasText & ~is.cipher & (isQuantities | (any(is.cipher) & any(isQuantity, 1) & ~isInput));
    [is.variant, is.unit] = deal(isVariant & any(is.cipher), hasText & any(is.cipher) & headed('^units?$'));
    isFree = isFree & ~(is.quantity | is.cipher | is.variant | is.unit);
    is.input = isFree & ((isInput & (isLeft | isText)) | (isText & isLeft & ~any(is.cipher)));
    [is.value, is.blank] = deal(isFree & ~is.input & ~isText, isFree & ~is.input & isText & ~hasText);
    notes = cryptobench.internal.mapCells(@(name) sprintf('The column ''%s'' has no numbers, and was left out.', ...
                                                          name), headings(isFree & hasText & ~is.input));
    % Where each row has its own cipher or quantity, its number does not stand for an input.
    is.input = is.input | (frame.isSerial & ~any(is.input | is.cipher | is.quantity));

    for column = [frame.column, find(is.cipher)]
        isAgain = strcmp(headings, headings{column}) & sheet.isFilled(frame.header, :);
        if ~isequal(sheet.cells(sized, isAgain), repmat(sheet.cells(sized, column), 1, nnz(isAgain)))
            cryptobench.published.typed.refuse('badTable', sheet, frame.header, ...
                                         'a second table starts beside the first. Put each in its own file.');
        end
    end
    unknown = sheet.cells(frame.first, isFree & isText & ~isLeft);
    unknown = unknown(cryptobench.published.typed.fits(unknown, '^[+-]?[.,]?\d'));
    if ~any(is.value) && ~isempty(unknown)
        cryptobench.published.typed.refuse('badTable', sheet, frame.first, '''%s'' has an unknown unit or scale.', ...
                                     unknown{1});
    elseif ~any(is.value)
        cryptobench.published.typed.refuse('badTable', sheet, [], 'there are no values beside the sizes.');
    elseif any(is.cipher) && cryptobench.published.typed.isQuantity(headings(frame.column))
        cryptobench.published.typed.refuse('badTable', sheet, [], 'it has no sizes. Add a column named Size.');
    end
end

function sheet = unmergeRows(sheet, frame, is)
    typed = sheet.typed;
    rows = find((1:size(typed, 1))' >= frame.first & ...
                (sheet.isSize(:, frame.column) | any(sheet.isNumber & is.value, 2)));
    for column = [find(is.cipher | is.quantity), frame.column]
        typed(rows, column) = cryptobench.published.typed.unmerged(typed(rows, column));
    end
    % A file's name is merged along with its size, and a mode or key size along with its cipher.
    for k = 2:numel(rows)
        isMerged = ~sheet.isFilled(rows(k), :) & ((is.input & ~sheet.isFilled(rows(k), frame.column)) | ...
                                                  (is.variant & ~any(sheet.isFilled(rows(k), is.cipher))));
        typed(rows(k), isMerged) = typed(rows(k - 1), isMerged);
    end
    sheet = cryptobench.published.typed.sheetOf(sheet, typed, sheet.rowNumbers);
end

function [rows, isAverage, isTotal, notes] = chooseRows(sheet, frame, is, withTotals)
    fits = @cryptobench.published.typed.fits;
    [rows, isAverage, notes] = deal(zeros(0, 1), false(0, 1), {});
    isTotal = isAverage;
    [cells, hasSize] = deal(sheet.cells, sheet.isSize(:, frame.column));
    summaries = 'average|avg|mean|(grand )?total|sum|overall|median|min(imum)?|max(imum)?|st\.?d(ev)?|throughput';
    newTitle = '(en|de)c(rypt|ipher)|(^| )time|throughput|key ?(gen|sched|set)';
    for row = frame.first:size(cells, 1)
        labels = cells(row, [frame.column, find(((1:size(cells, 2)) < frame.column & ~is.quantity) | is.cipher)]);
        ending = '(\W|s|$)';
        if hasSize(row)
            ending = ':?$';  % In a row with a size, the word must be alone: mean.txt is a file name.
        end
        label = labels(fits(labels, ['^(', summaries, ')', ending]));
        isPlain = ~any(is.cipher | is.quantity);
        isMean = isPlain && any(fits(label, '^(average|avg|mean)(?!.*throughput)')) && ~any(isAverage & ~isTotal);
        isSum = isPlain && withTotals && any(fits(label, '^((grand )?total|sum)(?!.*throughput)')) && ~any(isTotal);
        if isMean || isSum || (hasSize(row) && isempty(label))
            rows(end + 1, 1) = row; %#ok<AGROW>
            isAverage(end + 1, 1) = isMean || isSum; %#ok<AGROW>
            isTotal(end + 1, 1) = isSum; %#ok<AGROW>
        elseif ~isempty(label)
            notes{end + 1} = sprintf('The values for ''%s'' were left out.', label{1}); %#ok<AGROW>
        elseif any(sheet.isNumber(row, is.value))
            cryptobench.published.typed.refuse('badTable', sheet, row, ...
                                         '%s is not a size such as 1465 or 1.465 KB. Correct or remove it.', ...
                                         cryptobench.internal.describe(cells{row, frame.column}));
        elseif row < find(hasSize, 1, 'last') && ...
               (nnz(sheet.isFilled(row, :) & ~(sheet.isAbsent(row, :) & is.value)) > 1 || ...
                any(fits(cells(row, :), newTitle))) && ...
               ~any(all(strcmp(cells(1:frame.first - 1, :), repmat(cells(row, :), frame.first - 1, 1)), 2))
            cryptobench.published.typed.refuse('badTable', sheet, row, ...
                                               'a second table starts. Put each in its own file.');
        end
    end
    if all(isAverage)
        cryptobench.published.typed.refuse('badTable', sheet, [], 'no row has a size.');
    end
end

function ciphers = withOneSpelling(records)
    % Where each row names its cipher, the rows may spell it differently. The first spelling is kept.
    ciphers = records.ciphers;
    labels = unique(ciphers, 'stable');
    tight = cryptobench.published.typed.tightNames(labels);
    standard = cryptobench.published.typed.standardNames(labels);
    places = strcat(records.sizes, '|', records.inputs, '|', records.quantities);
    for k = 2:numel(labels)
        isOwn = strcmp(ciphers, labels{k});
        % A paper that gives both AES and Rijndael a value for one input means two programs.
        isRival = ismember(labels, ciphers(ismember(places, places(isOwn)) & ~isOwn));
        first = find(strcmp(tight, tight{k}) | (strcmp(standard, standard{k}) & ~isRival), 1);
        ciphers(isOwn) = ciphers(find(strcmp(records.ciphers, labels{first}), 1));
    end
end

function text = oneText(cells)
    text = char(cryptobench.published.typed.joinTexts(reshape(cells, 1, []), ', '));
end

function caption = captionIn(lines)
    % Other notes, such as a source or a remark, say nothing about what the values are.
    pattern = ['^(tab(le|\.|[a-z]* ?\d)|[(\[]|in |x ?1)|(times?|values?|units?|sizes?|figures|results|numbers)', ...
               '( are| is)?( given| measured| shown| expressed)?( in |:| ?[(\[]| x ?1| multipl| divid)', ...
               '|\<(ms|\w*seconds)\>|^(en|de)cryption (time|throughput)'];
    [~, isCounting] = cellfun(@cryptobench.published.typed.repetitionsIn, lines, 'UniformOutput', false);
    caption = oneText(lines(cryptobench.published.typed.fits(lines, pattern) | vertcat(isCounting{:}, false(0, 1))));
end
