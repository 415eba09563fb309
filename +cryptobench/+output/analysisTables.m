function tables = analysisTables(analysis)
    % ANALYSISTABLES The tables of an ANALYSIS, as a struct row with these fields:
    %     name, topic   the name of its files, and its section: one of analysis.topics, 'verdicts' or 'speed'
    %     block, csv    the table as from textTable, and as the text of a CSV file with all digits

    checks = cryptobench.analysis.checks();
    nist = checks(strcmp({checks.topic}, 'nist'));
    topics = cryptobench.analysis.topics(cryptobench.analysis.isOfPairs(analysis));
    if cryptobench.analysis.isOfHashes(analysis)
        tables = [verdictTable(analysis.verdicts, 'Hash'), hashTables(analysis.rows, checks, topics)];
        return
    end
    tables = verdictTable(analysis.verdicts, 'Cipher');
    for topic = topics(~strcmp({topics.name}, 'nist'))
        [block, cells] = cryptobench.output.topicTable(analysis, topic);
        if ~isempty(block)
            tables(end + 1) = tableOf(topic.name, block, topic.name, cells(1, :), cells(2:end, :)); %#ok<AGROW>
        end
    end
    nistRows = analysis.rows(ismember({analysis.rows.metric}, {nist.name}));
    tables = [tables, keyTable(firstOfEachCipher(analysis.cases, 'keyParts'), 'key'), ...
              channelTable(firstOfEachCipher(analysis.cases, 'channel'), analysis.bitErrorRate, 'damage'), ...
              nistTable(nistRows, nist, {analysis.verdicts.cipher}), speedTable(analysis.timings)];
end

function made = tableOf(topic, block, name, csvHeader, csvCells)
    made = struct('topic', topic, 'block', block, 'name', name, 'csv', cryptobench.internal.toCsv(csvHeader, csvCells));
end

function tables = hashTables(rows, checks, topics)
    tables = [];
    for topic = topics
        own = rows(ismember({rows.metric}, {checks(strcmp({checks.topic}, topic.name)).name}));
        if ~isempty(own)
            cells = [{own.cipher}; {own.input}; {own.metric}; {own.ciphertext}]';
            tables = [tables, tableOf(topic.name, cryptobench.output.hashTable(own, topic.caption), topic.name, ...
                                      {'hash', 'input', 'metric', 'value'}, cells)]; %#ok<AGROW>
        end
    end
end

function made = verdictTable(verdicts, subject)
    cells = [{verdicts.cipher}; {verdicts.verdict}; decimals([verdicts.checks; verdicts.failed], 0)
             decimals([verdicts.failedByChance], 1)]';
    block = cryptobench.output.textTable('The checks behind each verdict', ...
                                         {subject, 'Verdict', 'Checks', 'Failed', 'Expected by chance'}, cells);
    made = struct('topic', 'verdicts', 'block', block, 'name', 'verdicts', ...
                  'csv', cryptobench.results.stored.recordsCsv(verdicts));
end

function made = speedTable(timings)
    made = [];
    if isempty(timings)
        return
    end
    rounded = @cryptobench.internal.rounded;
    cells = cell(numel(timings), 7);
    for k = 1:numel(timings)
        row = timings(k);
        interval = '';
        if ~isnan(row.secondsLow)
            interval = sprintf('%s to %s', rounded(1000 * row.secondsLow), rounded(1000 * row.secondsHigh));
        end
        code = [regexprep(row.backend, '^m$', 'M code'), ', ', upper(row.mode)];
        cells(k, :) = {row.cipher, regexprep(code, ', $', ''), row.operation, rounded(1000 * row.seconds), interval, ...
                       rounded(row.bytesPerSecond / 1e6), rounded(row.timesAes)};
    end
    caption = sprintf('Time for %s (%s bytes)', timings(1).input, cryptobench.internal.withCommas(timings(1).bytes));
    header = {'Cipher', 'Ran as', 'Operation', 'Time (ms)', '95% interval', 'MB/s', 'Time over AES-CTR'};
    block = cryptobench.output.textTable(caption, header, cells);
    block.isNumeric(4:end) = true;
    made = struct('topic', 'speed', 'block', block, 'name', 'speed', ...
                  'csv', cryptobench.results.stored.recordsCsv(timings));
end

function names = inOrder(texts)
    % NAMES is a row even if it is empty, because MATLAB runs a loop over an empty column once.
    names = reshape(unique(texts, 'stable'), 1, []);
end

function made = nistTable(rows, checks, ciphers)
    made = [];
    if isempty(rows)
        return
    end
    [~, lineOf] = ismember({rows.metric}, {checks.name});
    [~, columnOf] = ismember({rows.cipher}, ciphers);
    places = sub2ind([numel(checks), numel(ciphers)], lineOf(:), columnOf(:));
    values = NaN(numel(checks), numel(ciphers));
    values(places) = [rows.ciphertext];
    texts = decimals(values, 4);
    failed = places(strcmp({rows.verdict}, 'fails'));
    texts(failed) = strcat({'* '}, texts(failed));
    texts(isnan(values)) = {'n/a'};
    names = {checks.heading}';
    caption = sprintf(['NIST SP 800-22 on the ciphertext of %s: p-values, which pass from 0.01. Where a test ', ...
                       'gives several, this is the smallest times their number, up to 1'], ...
                      cryptobench.internal.listOf(inOrder({rows.input})));
    block = cryptobench.output.textTable(caption, [{'Test'}, ciphers], [names, texts]);
    block.isNumeric(2:end) = true;
    made = tableOf('nist', block, 'nist', [{'test'}, ciphers], [names, num2cell(values)]);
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
    made = tableOf(topic, block, 'keyParts', {'cipher', 'input', 'part', 'step', 'avalanche', 'bits'}, ...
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
    made = tableOf(topic, block, 'channel', header, ...
                   [{records.cipher}; repmat({rate}, 1, numel(records)); {records.mode}; num2cell(counts)
                    {records.spread}; {records.refusal}]');
end

function texts = decimals(numbers, places)
    texts = cryptobench.output.withDecimals(numbers, places);
end
