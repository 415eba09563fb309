function rows = quotedRows(given)
    % QUOTEDROWS Check the option Published of cryptobench.analyze, and give it as the field published of an analysis.

    rows = cryptobench.analysis.emptyAnalysis('published');
    if isstruct(given)
        given = num2cell(given);
    elseif isnumeric(given) && isempty(given)
        return
    end
    checks = cryptobench.analysis.checks();
    ofHashes = cryptobench.analysis.hashChecks();
    names = setdiff({checks(~strcmp({checks.topic}, 'nist')).name}, ofHashes(:, 1)', 'stable');
    for each = reshape(cryptobench.internal.asList(given), 1, [])
        row = each{1};
        place = sprintf('row %d of Published', numel(rows) + 1);
        if ~(isscalar(row) && all(isfield(row, {'cipher', 'input', 'metric', 'ciphertext'})))
            error('cryptobench:badOption', ...
                  'Each row of Published needs the fields cipher, input, metric and ciphertext.');
        elseif ~(isnumeric(row.ciphertext) && isscalar(row.ciphertext) && isreal(row.ciphertext) && ...
                 isfinite(row.ciphertext))
            error('cryptobench:badOption', 'The ciphertext in %s must be one number, but is %s.', place, ...
                  cryptobench.internal.describe(row.ciphertext));
        elseif ~isfield(row, 'channel') || isempty(row.channel)
            row.channel = 0;
        end
        row = struct('cipher', cryptobench.internal.asLabel(row.cipher, ['The cipher in ', place]), ...
                     'input', cryptobench.internal.asLabel(row.input, ['The input in ', place]), ...
                     'channel', cryptobench.internal.asInteger(row.channel, ['The channel in ', place], 0, 4), ...
                     'metric', cryptobench.internal.asWord(row.metric, ['The metric in ', place], names), ...
                     'ciphertext', double(row.ciphertext));
        if any(arrayfun(@(other) isequal(rmfield(other, 'ciphertext'), rmfield(row, 'ciphertext')), rows))
            error('cryptobench:badOption', 'There are two values for %s of %s on %s, the second in %s.', ...
                  row.metric, row.cipher, row.input, place);
        end
        rows(end + 1) = row; %#ok<AGROW>
    end
end
