function [published, notes] = readTable(path, metric, unit, knownSizes, isForAudit)
    % READTABLE A paper's values from the typed table at PATH.
    %   Step 1 is findRecords. Step 2, here, turns its texts into bytes, metrics, numbers and units.
    %   PUBLISHED is as from cryptobench.published.readRecords, with the table '1' and each
    %   row's name, if any, as input. An average has the size NaN, and a cell without a value gives
    %   no element. METRIC and UNIT apply where the file states none, and may be ''. Of a file
    %   with several metrics, METRIC chooses one. KNOWNSIZES, in bytes, decide how large a KB is and
    %   which size a rounded one means. Key generation time has one element a cipher, with the size NaN.
    %
    %   If the optional ISFORAUDIT is true, a row of totals is kept, as an average with the input 'total'. Each element
    %   then also has the step of its value's last digit, and sizeStep: that of its size, in bytes, if it
    %   may be rounded. hasPrefix says whether the size was typed in KB or larger.
    %   NOTES is a cell of sentences on what was assumed or left out.

    isForAudit = nargin > 4 && isForAudit;
    records = cryptobench.published.typed.findRecords(path, metric, isForAudit);
    [numbers, words] = cryptobench.published.typed.splitCells(records.values);
    sizes = cryptobench.published.typed.splitCells(records.sizes(~records.isAverage));
    marks = cryptobench.published.typed.decimalMarks(cryptobench.published.typed.readNumbers([numbers; sizes]), ...
                                                     records.delimiter);
    [bytes, marks, sizeNotes] = cryptobench.published.typed.readSizes(records, marks, knownSizes(~isnan(knownSizes)));

    given = find(~cellfun('isempty', records.values));
    if isempty(given)
        cryptobench.published.typed.refuse('badTable', records, [], 'there are no values beside the sizes.');
    end
    [values, steps] = valuesOf(records, given, records.values(given), numbers(given), words(given), marks);
    isBare = cellfun('isempty', words);
    words(isBare) = records.units(isBare);
    [metrics, units, factors, unitNotes] = metricsOf(records, given, words(given), metric, unit);
    requireOneEach(records, given, bytes(given), metrics);

    published = struct('table', '1', 'metric', metrics, 'unit', units, 'cipher', records.ciphers(given), ...
                       'bytes', num2cell(bytes(given)), 'value', num2cell(values .* factors), ...
                       'input', records.inputs(given))';
    if isForAudit
        steps = num2cell([steps .* factors, sizeSteps(records.sizes(given), bytes(given), marks)]);
        [published.step] = steps{:, 1};
        [published.sizeStep, published.hasPrefix] = steps{:, 2:3};
    end
    [published, keyNotes] = withOneKeyTime(published);
    metrics = {published.metric};
    published = published(strcmpi(metrics, metric) | isempty(metric));
    if isempty(published)
        cryptobench.published.typed.refuse('badTable', records, [], 'it holds %s, not %s.', ...
                                     cryptobench.internal.listOf(unique(metrics)), metric);
    end
    notes = reshape(unique([unitNotes, sizeNotes, keyNotes, records.notes], 'stable'), 1, []);
    notes = cryptobench.internal.mapCells(@(note) [path, ': ', note], notes);
end

function columns = sizeSteps(texts, bytes, marks)
    % 1.43 KB and 153 KB may be rounded. A count of bytes is not, nor is a chosen size such as 50 KB or 256 KB.
    [numbers, steps] = cryptobench.published.typed.readNumbers(cryptobench.published.typed.splitCells(texts));
    steps = steps(:, marks(1));
    numbers = numbers(:, marks(1));
    isChosen = steps >= 1 & (numbers < 10 | mod(numbers, 5) == 0 | mod(log2(numbers), 1) == 0);
    steps = steps .* bytes ./ numbers;
    steps(bytes == numbers | all(isChosen | isnan(bytes)) | isnan(steps)) = 0;
    columns = [steps, bytes > numbers];
end

function [published, notes] = withOneKeyTime(published)
    % Some papers time key generation again for each input, although it does not depend on the input.
    notes = {};
    keyTimes = published(strcmp({published.metric}, 'keygen_time'));
    if isempty(keyTimes)
        return
    elseif any(strcmp({published.metric}, 'execution_time'))
        notes{end + 1} = 'The total times may include key generation, and were left out.';
    end
    published = published(~ismember({published.metric}, {'keygen_time', 'execution_time'}));
    for cipher = reshape(unique({keyTimes.cipher}, 'stable'), 1, [])
        own = keyTimes(strcmp({keyTimes.cipher}, cipher{1}));
        own = own(~isnan([own.bytes]) | all(isnan([own.bytes])));
        scales = arrayfun(@(entry) cryptobench.results.unitScale(entry.unit, entry.metric), own);
        [own(1).value, own(1).bytes, own(1).input] = deal(mean([own.value] .* (scales / scales(1))), NaN, '');
        published = [published, own(1)]; %#ok<AGROW>
        if ~isscalar(own)
            notes{end + 1} = 'Key generation time was taken as the mean over the inputs.'; %#ok<AGROW>
        end
    end
end

function [metrics, units, factors, notes] = metricsOf(records, given, words, metric, unit)
    quantities = regexprep(records.quantities(given), {'_', '(?<![a-z])(en|de)cr?(?![a-z])\.?'}, ...
                           {' ', '$1cryption'}, 'ignorecase');
    if any(cryptobench.published.typed.fits(quantities, 'dec[ri]'))
        quantities = regexprep(quantities, '^(?!.*crypt)(.*total)', '$1 encryption and decryption', 'ignorecase');
    end
    distinct = reshape(unique(quantities), 1, []);
    if ~isscalar(distinct)
        metric = '';
    end
    [metrics, units, factors, notes] = deal(cell(size(given)), cell(size(given)), zeros(size(given)), {});
    for quantity = distinct
        isOwn = strcmp(quantities, quantity{1});
        [found, units(isOwn), factors(isOwn), own] = cryptobench.published.typed.chooseUnits(records, quantity{1}, ...
                                                                                       words(isOwn), metric, unit);
        [metrics(isOwn), notes] = deal({found}, [notes, own]);
    end
end

function requireOneEach(records, given, bytes, metrics)
    keys = strcat(records.ciphers(given), '|', metrics, '|', records.inputs(given), '|', cellstr(num2str(bytes)));
    [~, first] = unique(keys, 'first');
    repeat = min(setdiff(1:numel(keys), first));
    if ~isempty(repeat)
        cryptobench.published.typed.refuse('ambiguousTable', records, given(repeat), ...
                                     ['the %s of %s at the size %s appears twice. Put each table in its own ', ...
                                      'file, or name the inputs in a first column, File.'], metrics{repeat}, ...
                                     records.ciphers{given(repeat)}, records.sizes{given(repeat)});
    end
end

function [values, steps] = valuesOf(records, rows, typed, numbers, words, marks)
    [readings, steps] = cryptobench.published.typed.readNumbers(numbers);
    isTwoWay = readings(:, 1) > readings(:, 2) | readings(:, 1) < readings(:, 2);
    values = max(readings, [], 2);
    values(isTwoWay) = readings(isTwoWay, marks(1));
    steps(readings ~= values) = NaN;
    steps = min(steps, [], 2);
    hasUnit = cellfun(@(word) isempty(word) || ~isempty(cryptobench.published.typed.unitNamed(word)), words);
    bad = find(~(values >= 0 & hasUnit), 1);
    if ~isempty(bad)
        cryptobench.published.typed.refuse('badTable', records, rows(bad), ...
                                     '%s is not a number of zero or more. Correct it, or leave the cell blank.', ...
                                     cryptobench.internal.describe(typed{bad}));
    elseif ~isscalar(marks) && any(isTwoWay)
        cryptobench.published.typed.refuseMark(records, rows(find(isTwoWay, 1)), numbers{find(isTwoWay, 1)});
    end
end
