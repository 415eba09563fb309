function block = tableBlock(tableData)
    % TABLEBLOCK One table from reportTables as text, with its ciphers in the order that the paper prints them.
    %   The published values stand beside the measured ones. With many ciphers, they stand under them.

    ours = tableData.measured;
    theirs = tableData.publishedValues;
    order = 1:numel(tableData.ciphers);
    if ~isempty(tableData.printedOrder)
        [~, order] = ismember(tableData.printedOrder, tableData.ciphers);
    end
    lines = [cryptobench.internal.mapCells(@(row) cellsOf(row, tableData.pooling, 'measured', @withSpread), ours), ...
             cryptobench.internal.mapCells(@(row) cellsOf(row, tableData.pooling, 'published', @allDigits), theirs)];
    cells = vertcat(lines{:});
    cells = cells(:, [1:3, 3 + order]);
    header = [{'Input', 'Bytes', 'Source'}, tableData.headings(order)];
    if ~tableData.hasSizes
        header{1} = 'Metric';
    end
    partners = reshape(arrayfun(@(row) cryptobench.output.partnerOf(row, ours), theirs), 1, []);
    isShown = [tableData.isNamed, tableData.hasSizes];
    caption = captionOf(tableData);

    if ~tableData.hasSizes && ~isempty(theirs) && numel(order) > 5
        [~, rows] = sort([1:numel(ours), partners - 0.5]);
        sources = regexprep(cells(rows, 3)', {'^p', '^m'}, {'P', 'M'});
        block = cryptobench.output.textTable(caption, [{'Cipher'}, sources], [header(4:end)', cells(rows, 4:end)']);
        block.isNumeric(2:end) = true;
        counts = 1 + ismember(1:numel(ours), partners);
        block.groups = struct('text', [{''}, {ours.name}], 'count', num2cell([1, counts]));
    elseif isempty(theirs) && numel(order) > max(8, numel(ours))
        % So many ciphers fit only down the page.
        names = {ours.name};
        names(isnan([ours.bytes]) & cellfun('isempty', names)) = {tableData.pooling};
        block = cryptobench.output.textTable(caption, [{'Cipher'}, names], [header(4:end)', cells(:, 4:end)']);
        block.isNumeric(2:end) = true;
    elseif ~isempty(theirs) && numel(order) <= 3 && all(isfinite(partners)) && all(diff(sort(partners)) > 0)
        published = repmat({''}, numel(ours), numel(order));
        published(partners, :) = cells(numel(ours) + 1:end, 4:end);
        cells = cells(1:numel(ours), :);
        block = cryptobench.output.textTable(caption, [header(isShown), tableData.titles(order), header(4:end)], ...
                                             [cells(:, isShown), published, cells(:, 4:end)]);
        block.isNumeric(1 + isShown(1):end) = true;
        block.groups = struct('text', {'', 'Published', 'Measured'}, ...
                              'count', {nnz(isShown), numel(order), numel(order)});
    else
        % Published sizes that were not run come after the inputs, and before any pooled row.
        partners(isinf(partners)) = sum(~isnan([ours.bytes])) + 0.5;
        [~, rows] = sort([1:numel(ours), partners]);
        isShown = [isShown, ~isempty(theirs), true(size(order))];
        isNumeric = [false, true, false, true(size(order))];
        block = cryptobench.output.textTable(caption, header(isShown), cells(rows, isShown));
        block.isMuted = strcmp(cells(rows, 3), 'published');
        block.isNumeric = isNumeric(isShown);
    end
end

function caption = captionOf(tableData)
    isOfKeys = endsWith(tableData.metrics{1}, 'key_bytes');
    if tableData.hasSizes
        caption = sprintf('%s (%s)', tableData.title, tableData.units{1});
    elseif isscalar(tableData.metrics) || isOfKeys
        caption = tableData.title;
    elseif strcmp(tableData.pooling, 'mean')
        caption = [tableData.title, ', as the mean over inputs'];
    else
        caption = [tableData.title, ', all inputs together'];
    end
    caption = sprintf('Table %s. %s%s', tableData.id, caption, tableData.backendNote);
    ours = tableData.measured;
    if any([ours.high] > [ours.low])
        caption = [caption, ', ', cryptobench.output.plusMinus(), ' the wider side of a 95% interval'];
    end
    if any([ours.isUnresolved])
        caption = [caption, '. Values marked < are too small to measure'];
    end
end

function cells = cellsOf(row, pooling, source, toText)
    cells = [{row.name, sprintf('%d', row.bytes), source}, ...
             cryptobench.internal.mapCells(@(c) toText(row, c), 1:numel(row.middle))];
    if isnan(row.bytes)
        cells{2} = pooling;
    end
end

function text = allDigits(row, c)
    text = strrep(sprintf('%.10g', row.middle(c)), 'NaN', 'n/a');
end

function text = withSpread(row, c)
    text = cryptobench.internal.rounded(row.middle(c));
    if endsWith(row.metric, '_bytes') && strcmp(row.unit, 'B')
        text = strrep(sprintf('%.10g', round(10 * row.middle(c)) / 10), 'NaN', 'n/a');
    elseif row.isUnresolved(c)
        scale = cryptobench.results.unitScale(row.unit, row.metric);
        text = ['< ', cryptobench.internal.rounded(cryptobench.results.constant('memoryResolution') / scale)];
    elseif row.high(c) > row.low(c)
        percent = 100 * max(row.high(c) - row.middle(c), row.middle(c) - row.low(c)) / row.middle(c);
        text = sprintf('%s %s%.0f%%', text, cryptobench.output.plusMinus(), ceil(percent));
    end
end
