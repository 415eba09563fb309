function block = hashTable(rows, caption)
    % HASHTABLE The table block for ROWS of an analysis of hashes, with a line for each.

    checks = cryptobench.analysis.checks();
    cells = cell(numel(rows), 8);
    for k = 1:numel(rows)
        row = rows(k);
        check = checks(strcmp({checks.name}, row.metric));
        numbers = cryptobench.output.withDecimals([row.ciphertext, row.expected, row.low, row.high], check.decimals);
        cells(k, :) = [{row.cipher, row.input, check.title}, numbers, {row.verdict}];
    end
    header = {'Hash', 'Input', 'Check', 'Value', 'Random', 'At least', 'At most', 'Verdict'};
    isShown = [true, numel(unique({rows.input})) > 1, true(1, 6)];
    block = cryptobench.output.textTable(caption, header(isShown), cells(:, isShown));
end
