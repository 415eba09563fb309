function samples = readSamples(path, runInfo)
    % READSAMPLES The samples in the samples.csv at PATH, checked against their run's description.

    [schema, defaults] = cryptobench.results.schema('sample');
    fields = fieldnames(schema)';
    formatOfField = 1 + strcmp(fields, 'process') + 2 * ismember(fields, {'controlSeconds', 'waitedSeconds'});
    csv = withHeader(path, fields(formatOfField <= runInfo.format));
    count = size(csv.cells, 1);
    if count ~= runInfo.sampleCount
        refuse(path, 'it has %d samples, but run.json counts %d. It was cut short or edited.', ...
               count, runInfo.sampleCount);
    elseif count == 0
        samples = cryptobench.internal.noRecords(fields{:});
        return
    end

    names = struct('cipher', {{runInfo.ciphers.label}}, 'input', {{runInfo.inputs.name}}, ...
                   'operation', {unique([runInfo.ciphers.operations])});
    columns = cell(count, numel(fields));
    for k = 1:numel(fields)
        field = fields{k};
        if isfield(names, field)
            found.(field) = indicesIn(csv, field, names.(field));
            columns(:, k) = names.(field)(found.(field));
        elseif isempty(textsIn(csv, field))
            found.(field) = repmat(defaults.(field), count, 1);
            columns(:, k) = {defaults.(field)};
        else
            found.(field) = numbersIn(csv, field);
            columns(:, k) = num2cell(found.(field));
        end
    end
    checkRows(csv, found, runInfo);
    samples = cell2struct(columns, fields, 2)';
end

function csv = withHeader(path, fields)
    text = cryptobench.internal.readSavedText(path);
    delimiter = intersect(strtok(text, newline), sprintf(',;\t'));
    if ~isscalar(delimiter)
        refuse(path, 'its first line must be the header, with one kind of separator: commas, semicolons or tabs.');
    end
    cells = cryptobench.internal.fromCsv(text, delimiter, path);
    for name = cryptobench.results.stored.columnNames(fields)
        copies = sum(strcmpi(name{1}, cells(1, :)));
        if copies ~= 1
            refuse(path, 'it needs one column %s, but has %d.', name{1}, copies);
        end
    end
    rowNumbers = 1 + find(~all(cellfun('isempty', cells(2:end, :)), 2));
    csv = struct('path', path, 'header', {cells(1, :)}, 'cells', {cells(rowNumbers, :)}, ...
                 'rowNumbers', rowNumbers, 'delimiter', delimiter);
end

function texts = textsIn(csv, field)
    texts = csv.cells(:, find(strcmpi(csv.header, cryptobench.results.stored.columnNames(field)), 1));
end

function indices = indicesIn(csv, field, names)
    [distinct, ~, which] = unique(textsIn(csv, field));
    [~, indices] = ismember(distinct, names);
    for k = reshape(find(indices == 0), 1, [])
        % A spreadsheet saves 007 as 7, true as TRUE, and outer spaces without their quotes.
        isAlike = strcmpi(strtrim(distinct(k)), strtrim(names)) | str2double(distinct{k}) == str2double(names);
        if sum(isAlike) == 1
            indices(k) = find(isAlike);
        end
    end
    indices = reshape(indices(which), [], 1);
    requireAll(csv, indices > 0, field, 'which is not part of the run in run.json');
end

function values = numbersIn(csv, field)
    texts = strtrim(textsIn(csv, field));
    % Alone, str2double would read 1,5 as 15, and 2i as a complex number.
    pattern = '^-?\d*\.?\d+([eE][+-]?\d+)?$';
    fault = 'which is not a plain number. A decimal comma needs semicolons or tabs, and no point in its column';
    if any(strcmp(field, {'bytes', 'round', 'process', 'calls', 'keyBits'}))
        pattern = '^\d+$';
        fault = 'which is not a count in plain digits';
    elseif csv.delimiter ~= ',' && ~any([texts{:}] == '.')
        texts = strrep(texts, ',', '.');
    end
    values = str2double(texts);
    isNumber = ~cellfun('isempty', regexp(texts, pattern, 'once')) & isfinite(values);
    isAbsent = ismember(upper(texts), {'', 'NAN', 'NA', 'N/A', '#N/A'});
    requireAll(csv, isNumber | isAbsent, field, fault);
    values(isAbsent) = NaN;
end

function checkRows(csv, found, runInfo)
    requireAll(csv, found.seconds >= 0, 'seconds', 'which is not a time');
    requireAll(csv, found.waitedSeconds >= 0 & found.waitedSeconds <= found.seconds, 'waitedSeconds', ...
               'which is not a part of that sample''s time');
    requireAll(csv, found.calls >= 1, 'calls', 'which is not a count');
    requireAll(csv, ismember(found.round, 1:max(runInfo.settings.rounds, numel(found.round))), 'round', ...
               'which is not one of the run''s rounds');
    processOfRound(found.round, 1) = found.process;
    requireAll(csv, ...
               ismember(found.process, 1:runInfo.settings.processes) & found.process == processOfRound(found.round), ...
               'process', 'which is not the process of that round');
    sizes = [runInfo.inputs.bytes]';
    requireAll(csv, found.bytes == sizes(found.input), 'bytes', 'which is not that input''s size in run.json');

    % In formats 1 and 2 these two columns come last, so they reveal a file that was cut in its last row.
    backends = {runInfo.ciphers.backend}';
    if ~isempty(textsIn(csv, 'backend'))
        requireAll(csv, strcmpi(strtrim(textsIn(csv, 'backend')), backends(found.cipher)), 'backend', ...
                   'which is not that cipher''s in run.json');
    end
    bits = [runInfo.ciphers.keyBits]';
    if ~isempty(textsIn(csv, 'keyBits'))
        requireAll(csv, numbersIn(csv, 'keyBits') == bits(found.cipher) | isnan(bits(found.cipher)), ...
                   'keyBits', 'which is not that cipher''s in run.json');
    end

    [~, firsts] = unique([found.cipher, found.input, found.operation, found.round], 'rows', 'first');
    requireAll(csv, ismember(1:numel(found.round), firsts), 'round', 'which repeats an earlier sample');
end

function requireAll(csv, isGood, field, fault)
    row = find(~isGood, 1);
    if ~isempty(row)
        texts = textsIn(csv, field);
        refuse(csv.path, 'row %d has the %s %s, %s.', csv.rowNumbers(row), ...
               cryptobench.results.stored.columnNames(field), cryptobench.internal.describe(texts{row}), fault);
    end
end

function refuse(path, varargin)
    error('cryptobench:damagedResults', '%s is damaged: %s', path, sprintf(varargin{:}));
end
