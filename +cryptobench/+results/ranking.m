function ranked = ranking(results, operation, bytes)
    % RANKING The ciphers of a benchmark by the time of an OPERATION on its largest input, or on so many BYTES.
    %   RANKED is a struct row, the fastest first, with the fields heading, input, bytes and seconds. Each cipher
    %   is compared with one, which has isReference: the Baseline, or else the fastest. That gives
    %   the fields ratio, ratioLow, ratioHigh, verdict and caveat, as in RESULTS.comparisons.

    rows = results.summary(strcmp({results.summary.operation}, operation));
    ranked = cryptobench.internal.noRecords('caveat');
    if isempty(rows)
        return
    end
    % An input that some ciphers failed on, or had no time for, would leave those out.
    [~, ~, inputOf] = unique({rows.input});
    counts = arrayfun(@(k) nnz(inputOf == k), 1:max(inputOf));
    complete = rows(counts(inputOf) == max(counts));
    if nargin < 3
        bytes = max([complete.bytes]);
    end
    [~, nearest] = min(abs([complete.bytes] - bytes));
    rows = rows(strcmp({rows.input}, complete(nearest).input));
    [~, order] = sort([rows.seconds]);
    rows = rows(order);
    reference = rows(max([1, find(strcmp({rows.cipher}, results.run.settings.baseline))])).cipher;
    pairs = results.comparisons;
    pairs = pairs(strcmp({pairs.operation}, operation) & strcmp({pairs.input}, rows(1).input));
    headings = cryptobench.results.cipherHeadings(results.run);
    headingOf = @(row) headings{strcmp({results.run.ciphers.label}, row.cipher)};
    ranked = arrayfun(@(row) rankedRow(row, headingOf(row), reference, pairs), rows);
end

function ranked = rankedRow(row, heading, reference, pairs)
    ranked = struct('heading', heading, 'input', row.input, 'bytes', row.bytes, 'seconds', row.seconds, ...
                    'isReference', strcmp(row.cipher, reference), 'ratio', 1, 'ratioLow', NaN, 'ratioHigh', NaN, ...
                    'verdict', '', 'caveat', '');
    if ranked.isReference
        return
    end
    isPair = @(first, second) strcmp({pairs.first}, first) & strcmp({pairs.second}, second);
    pair = pairs(isPair(row.cipher, reference) | isPair(reference, row.cipher));
    if strcmp(pair.first, reference)
        opposites = {'faster', 'slower', pair.verdict; 'slower', 'faster', pair.verdict};
        pair = struct('ratio', 1 / pair.ratio, 'ratioLow', 1 / pair.ratioHigh, 'ratioHigh', 1 / pair.ratioLow, ...
                      'verdict', opposites{2, find(strcmp(opposites(1, :), pair.verdict), 1)}, 'caveat', pair.caveat);
    end
    for name = {'ratio', 'ratioLow', 'ratioHigh', 'verdict', 'caveat'}
        ranked.(name{1}) = pair.(name{1});
    end
end
