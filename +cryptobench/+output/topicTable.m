function [block, cells] = topicTable(analysis, topic)
    % TOPICTABLE The table of one TOPIC of an ANALYSIS: the images and ciphers down, and its checks across.
    %   BLOCK is from textTable, or [] if the topic has no values. CELLS has a header and the same values with all
    %   their digits, for a CSV file. Values of the plain image stand once, and so do the limits for each size.

    checks = cryptobench.analysis.checks();
    rows = valuesOf(analysis.rows, false);
    for row = valuesOf(analysis.published, true)
        rows(end + 1) = row; %#ok<AGROW>
    end
    checks = checks(strcmp({checks.topic}, topic.name) & ismember({checks.name}, {rows.metric}));
    rows = rows(ismember({rows.metric}, {checks.name}));
    block = [];
    cells = {};
    if isempty(rows)
        return
    end
    [lines, lineOf] = linesOf(rows);
    isFirst = [true, ~strcmp({lines(2:end).input}, {lines(1:end - 1).input}) | diff([lines.channel]) ~= 0];
    ideals = idealLines(analysis, lines);

    cells = [{'input', 'channel', 'cipher'}; {lines.input}', {lines.channel}', {lines.cipher}'];
    texts = [labelsOf(lines); ideals.labels];
    header = {'Image', 'Channel', 'Cipher'};
    groups = struct('text', '', 'count', 3);
    if cryptobench.analysis.isOfPairs(analysis)
        % The user chose the changed sample, so it need not be the middle one.
        headings = strrep({checks.heading}, 'Middle', 'First twin');
        [checks.heading] = headings{:};
    end
    for check = checks
        isOwn = strcmp({rows.metric}, check.name);
        [own, names, numbers] = columnsOf(check, rows(isOwn), lineOf(isOwn), isFirst, ideals.lines);
        texts = [texts, own]; %#ok<AGROW>
        cells = [cells, [strcat(check.name, {'_'}, lower(names)); num2cell(numbers)]]; %#ok<AGROW>
        groups(end + 1) = struct('text', check.heading, 'count', numel(names)); %#ok<AGROW>
        if isscalar(names)
            groups(end).text = '';
            names = {check.heading};
        end
        header = [header, names]; %#ok<AGROW>
    end
    isUsed = any(~cellfun('isempty', texts(:, 4:end)), 2);
    isShown = [true, any([lines.channel]), true(1, numel(header) - 2)];
    groups(1).count = nnz(isShown(1:3));
    caption = topic.caption;
    if any(strcmp({rows.verdict}, 'fails'))
        caption = [caption, '. A value marked * is outside its limits'];
    end
    block = cryptobench.output.textTable(caption, header(isShown), texts(isUsed, isShown));
    block.isNumeric(groups(1).count + 1:end) = true;
    isMuted = [[lines.isQuoted], true(1, size(ideals.labels, 1))];
    block.isMuted = isMuted(isUsed)';
    if ~isempty([groups.text])
        block.groups = groups;
    end
end

function values = valuesOf(rows, isQuoted)
    values = cryptobench.internal.noRecords('cipher', 'input', 'channel', 'metric', 'ciphertext', 'isQuoted', ...
                                            'plaintext', 'expected', 'low', 'high', 'verdict');
    for row = rows
        if isQuoted
            row = cryptobench.internal.mergeStructs(struct('plaintext', NaN, 'expected', NaN, 'low', NaN, 'high', ...
                                                           NaN, ...
                                                           'verdict', ''), row); %#ok<FXSET>
            row.cipher = [row.cipher, ' (quoted)'];
        end
        values(end + 1) = struct('cipher', row.cipher, 'input', row.input, 'channel', row.channel, ...
                                 'metric', row.metric, 'ciphertext', row.ciphertext, 'isQuoted', isQuoted, ...
                                 'plaintext', row.plaintext, 'expected', row.expected, 'low', row.low, ...
                                 'high', row.high, 'verdict', row.verdict); %#ok<AGROW>
    end
end

function [lines, lineOf] = linesOf(rows)
    % One of the ROWS for each image, channel and cipher. Images and ciphers keep their order.
    [~, inputs] = ismember({rows.input}, unique({rows.input}, 'stable'));
    [~, ciphers] = ismember({rows.cipher}, unique({rows.cipher}, 'stable'));
    [~, first, lineOf] = unique([inputs(:), [rows.channel]', ciphers(:)], 'rows', 'first');
    lines = reshape(rows(first), 1, []);
end

function labels = labelsOf(lines)
    % A name that would only repeat the one above it is left out. Only three channels are known to be colours.
    labels = [{lines.input}', cryptobench.output.withDecimals([lines.channel]', 0), {lines.cipher}'];
    for k = 1:numel(lines)
        names = {'All', '1', '2', '3', '4'};
        if max([lines(strcmp({lines.input}, lines(k).input)).channel]) == 3
            names(2:4) = {'Red', 'Green', 'Blue'};
        end
        labels{k, 2} = names{lines(k).channel + 1};
    end
    isSame = [false(1, 2); strcmp(labels(2:end, 1:2), labels(1:end - 1, 1:2))];
    labels(isSame(:, 1), 1) = {''};
    labels(all(isSame, 2), 2) = {''};
end

function ideals = idealLines(analysis, lines)
    % The first measured line of each size stands for that size, with three lines of its own under the table.
    sizes = NaN(size(lines));
    for k = find(~[lines.isQuoted])
        channels = max([1, analysis.rows(strcmp({analysis.rows.input}, lines(k).input)).channel]);
        own = analysis.cases(find(strcmp({analysis.cases.input}, lines(k).input), 1));
        bytes = own.bytes;
        if cryptobench.analysis.isOfPairs(analysis)
            bytes = own.ciphertextBytes;  % Plain images of one size may have encrypted ones of several.
        end
        sizes(k) = bytes / channels^(lines(k).channel > 0);
    end
    ideals.lines = reshape(find(arrayfun(@(k) find([sizes == sizes(k), true], 1) == k, 1:numel(sizes))), 1, []);
    ideals.labels = cell(0, 3);
    for k = ideals.lines
        name = [cryptobench.internal.withCommas(sizes(k)), ' B'];
        ideals.labels(end + (1:3), :) = {name, '', 'Random data'; name, '', 'At least'; name, '', 'At most'};
    end
end

function [texts, names, numbers] = columnsOf(check, rows, lineOf, isFirst, idealLines)
    % The column of the ciphertexts, after one for the plain image or for random data if the CHECK has that.
    spread = @(field) accumarray(lineOf(:), [rows.(field)]', [numel(isFirst), 1], @max, NaN);
    shown = @(values) cryptobench.output.withDecimals(values, check.decimals);
    numbers = spread('ciphertext');
    texts = shown(numbers);
    failed = lineOf(strcmp({rows.verdict}, 'fails'));
    texts(failed) = strcat({'* '}, texts(failed));
    texts(lineOf(isnan([rows.ciphertext]))) = {'n/a'};
    ideal = [spread('expected'), spread('low'), spread('high')];
    beside = spread('plaintext');
    names = {'Plain', 'Encrypted'};
    if strcmp(check.needs, 'randomImage')
        beside = ideal(:, 1);
        ideal(:) = NaN;
        names{1} = 'Random';
    end
    texts = [texts; shown(reshape(ideal(idealLines, :)', [], 1))];
    if all(isnan(beside))
        names = names(2);
    else
        numbers = [beside, numbers];
        beside(~isFirst) = NaN;
        texts = [shown([beside; NaN(3 * numel(idealLines), 1)]), texts];
    end
end
