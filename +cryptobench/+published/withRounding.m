function entries = withRounding(entries)
    % WITHROUNDING Add to a paper's ENTRIES, records as from readRecords, what each printed number stands for:
    %     span, sizeSpan   the lowest and the highest number that round to the value, in its base unit, and to the size
    %     scale, key       how many of the base unit make the printed one, and the cipher's name for pairing
    %   The steps of the last digits come from readTable, or else from the numbers themselves.

    values = [entries.value];
    needed = cryptobench.published.lastDigit(values);
    if ~isfield(entries, 'step')
        steps = num2cell(min(1, needed));
        [entries.step] = steps{:};
        [entries.sizeStep] = deal(0);
        [entries.hasPrefix] = deal(false);
    end
    % Zeros at the end of a whole number may only fill the places after the table's significant digits.
    highest = floor(log10(max(values, realmin)));
    [~, ~, tableOf] = unique(strcat({entries.table}, '|', {entries.metric}));
    digits = max(3, accumarray(tableOf(:), highest(:) - round(log10(needed(:))) + 1, [], @max));
    steps = max([entries.step], 10.^(highest + 1 - reshape(digits(tableOf), 1, [])) .* (needed >= 10));
    [labels, ~, labelOf] = unique({entries.cipher});
    keys = cryptobench.published.typed.tightNames(cryptobench.published.typed.standardNames(labels));
    % The slack is for the rounding of the doubles here.
    half = (0.5 + 1e-9) * [-1, 1];
    for k = 1:numel(entries)
        entries(k).scale = cryptobench.results.unitScale(entries(k).unit, entries(k).metric);
        entries(k).span = max(0, values(k) * (1 + 1e-12 * [-1, 1]) + half * steps(k)) * entries(k).scale;
        entries(k).sizeSpan = entries(k).bytes + half * entries(k).sizeStep;
        entries(k).key = keys{labelOf(k)};
    end
end
