function tables = analysisTables(analysis)
    % ANALYSISTABLES The tables of an ANALYSIS as papers print them: inputs down, ciphers across.
    %   TABLES is a struct row with the fields topic (see analysis.checks; empty for the verdicts),
    %   block (see textTable), file and csv (the name and the text of a CSV file, with all digits).

    checks = cryptobench.analysis.checks();
    ciphers = {analysis.verdicts.cipher};
    metrics = {analysis.rows.metric};
    topicOf = @(name) checks(strcmp({checks.name}, name)).topic;
    isNist = strcmp({checks.needs}, 'nist');
    tables = verdictTable(analysis.verdicts);
    for check = checks(~isNist & ismember({checks.name}, metrics))
        tables(end + 1) = metricTable(analysis.rows(strcmp(metrics, check.name)), check, ciphers); %#ok<AGROW>
    end
    tables = [tables, keyTable(firstOfEachCipher(analysis.cases, 'keyParts'), topicOf('keySensitivity')), ...
              channelTable(firstOfEachCipher(analysis.cases, 'channel'), analysis.bitErrorRate, ...
                           topicOf('noisyPsnr')), ...
              nistTable(analysis.rows(ismember(metrics, {checks(isNist).name})), checks(isNist), ciphers)];
end

function made = tableOf(topic, block, file, csvHeader, csvCells)
    made = struct('topic', topic, 'block', block, 'file', file, 'csv', cryptobench.internal.toCsv(csvHeader, csvCells));
end

function made = verdictTable(verdicts)
    cells = [{verdicts.cipher}; {verdicts.verdict}; decimals([verdicts.checks; verdicts.failed], 0)
             decimals([verdicts.failedByChance], 1)]';
    block = cryptobench.output.textTable('The checks behind each verdict', ...
                                         {'Cipher', 'Verdict', 'Checks', 'Failed', 'Expected by chance'}, cells);
    made = struct('topic', '', 'block', block, 'file', 'table_verdicts.csv', ...
                  'csv', cryptobench.results.stored.recordsCsv(verdicts));
end

function made = metricTable(rows, check, ciphers)
    % A line for each channel of each input. The inputs keep their order.
    [inputs, places] = inOrder({rows.input});
    [lines, ~, lineOf] = unique([places(:), [rows.channel]'], 'rows');
    [~, columnOf] = ismember({rows.cipher}, ciphers);
    arranged = @(values) spread(values, lineOf, columnOf, [size(lines, 1), numel(ciphers)]);
    [plain, values] = deal(max(arranged([rows.plaintext]), [], 2), arranged([rows.ciphertext]));

    labels = [reshape(inputs(lines(:, 1)), [], 1), channelNames(lines)];
    shared = @(field) sharedValues(arranged([rows.(field)]), check.decimals);
    cells = [labels, decimals(plain, check.decimals), ...
             marked(values, arranged(strcmp({rows.verdict}, 'fails')), check), ...
             shared('expected'), shared('low'), shared('high')];
    header = [{'Input', 'Channel', 'Plain'}, ciphers, {'Random', 'At least', 'At most'}];
    isShown = any(~cellfun('isempty', cells), 1);
    isShown(2) = any(lines(:, 2) > 0);
    caption = check.title;
    if any(strcmp({rows.verdict}, 'fails'))
        caption = [caption, '. A value marked * is outside its limits'];
    end
    block = cryptobench.output.textTable(caption, header(isShown), cells(:, isShown));
    block.isNumeric(2 + isShown(2):end) = true;
    made = tableOf(check.topic, block, ['table_', check.name, '.csv'], [{'input', 'channel', 'plaintext'}, ciphers], ...
                   [labels(:, 1), num2cell([lines(:, 2), plain, values])]);
end

function [names, places] = inOrder(texts)
    % NAMES is a row even if it is empty, because MATLAB runs a loop over an empty column once.
    names = reshape(unique(texts, 'stable'), 1, []);
    [~, places] = ismember(texts, names);
end

function grid = spread(values, lines, columns, shape)
    grid = NaN(shape);
    grid(sub2ind(shape, lines(:), columns(:))) = values;
end

function names = channelNames(lines)
    % Only three channels are known to be red, green and blue.
    names = decimals(lines(:, 2), 0);
    counts = accumarray(lines(:, 1), lines(:, 2), [], @max);
    colours = {'Red'; 'Green'; 'Blue'};
    isColour = counts(lines(:, 1)) == 3 & lines(:, 2) > 0;
    names(isColour) = colours(lines(isColour, 2));
    names(lines(:, 2) == 0) = {'All'};
end

function texts = marked(values, isFailed, check)
    texts = decimals(values, check.decimals);
    texts(isFailed == 1) = strcat({'* '}, texts(isFailed == 1));
    texts(isnan(values)) = {'n/a'};
end

function texts = sharedValues(values, places)
    % A limit depends on the length of the ciphertext, so it can differ between the ciphers.
    [texts, highest] = deal(decimals(min(values, [], 2), places), decimals(max(values, [], 2), places));
    differs = ~strcmp(texts, highest);
    texts(differs) = strcat(texts(differs), {' to '}, highest(differs));
end

function made = nistTable(rows, checks, ciphers)
    made = [];
    if isempty(rows)
        return
    end
    [~, lineOf] = ismember({rows.metric}, {checks.name});
    [~, columnOf] = ismember({rows.cipher}, ciphers);
    arranged = @(values) spread(values, lineOf, columnOf, [numel(checks), numel(ciphers)]);
    values = arranged([rows.ciphertext]);
    names = regexprep({checks.title}', '^NIST: | \(p\)$', '');
    caption = sprintf(['NIST SP 800-22 on the ciphertext of %s: p-values, which pass from 0.01. Where a test ', ...
                       'gives several, this is the smallest times their number, up to 1'], ...
                      cryptobench.internal.listOf(inOrder({rows.input})));
    block = cryptobench.output.textTable(caption, [{'Test'}, ciphers], ...
                                         [names, marked(values, arranged(strcmp({rows.verdict}, 'fails')), checks(1))]);
    block.isNumeric(2:end) = true;
    made = tableOf(checks(1).topic, block, 'table_nist.csv', [{'test'}, ciphers], [names, num2cell(values)]);
end

function records = firstOfEachCipher(cases, field)
    % The records in FIELD of each cipher's first case that has any, joined, and labelled with cipher and input.
    records = [];
    cases = cases(~cellfun('isempty', {cases.(field)}));
    for cipher = inOrder({cases.cipher})
        first = cases(find(strcmp({cases.cipher}, cipher{1}), 1));
        own = reshape(first.(field), 1, []);
        [own.cipher] = deal(first.cipher);
        [own.input] = deal(first.input);
        records = [records, own]; %#ok<AGROW>
    end
end

function made = keyTable(parts, topic)
    made = [];
    if isempty(parts)
        return
    end
    steps = cryptobench.internal.mapCells(@(step) strrep(sprintf('%.3g', step), 'NaN', ''), [parts.step]);
    cells = [{parts.cipher}; {parts.input}; {parts.name}; steps; decimals([parts.avalanche], 2); ...
             decimals([parts.bits], 1)];
    block = cryptobench.output.textTable('Each part of the key, changed alone', ...
        {'Cipher', 'Input', 'Part', 'Least step that matters', 'Bits changed (%)', 'Key bits, at most'}, cells');
    made = tableOf(topic, block, 'table_keyParts.csv', {'cipher', 'input', 'part', 'step', 'avalanche', 'bits'}, ...
                   [cells(1:3, :); num2cell([parts.step; parts.avalanche; parts.bits])]');
end

function made = channelTable(records, rate, topic)
    made = [];
    if isempty(records)
        return
    end
    counts = [records.sentBits; records.flippedBits; records.wrongBits];
    cells = [{records.cipher}; upper({records.mode}); decimals(counts, 0); decimals([records.spread], 1)]';
    isRefused = isnan([records.wrongBits]);
    cells(isRefused, 5) = {'refused'};
    block = cryptobench.output.textTable(sprintf('Noisy channel with bit error rate %g', rate), ...
        {'Cipher', 'Mode', 'Bits sent', 'Flipped', 'Wrong after decryption', 'Wrong per flipped bit'}, cells);
    block.isNumeric(3:end) = true;
    block.remarks = {records.refusal}';
    header = {'cipher', 'bit_error_rate', 'mode', 'sent_bits', 'flipped_bits', 'wrong_bits', 'spread', 'refusal'};
    made = tableOf(topic, block, 'channel.csv', header, ...
                   [{records.cipher}; repmat({rate}, 1, numel(records)); {records.mode}; num2cell(counts)
                    {records.spread}; {records.refusal}]');
end

function texts = decimals(numbers, places)
    texts = cryptobench.output.withDecimals(numbers, places);
end
