function parts = keyParts(cipher, key)
    % KEYPARTS Split a KEY into the parts that are changed one at a time, as a struct row.
    %   A part is a number, a character, or one byte: 8 bits or 2 hex digits. An array with more than
    %   32 of these is split into 32 groups. There are no parts if a built-in cipher has a struct as its
    %   key, as RSA has, because its numbers depend on each other. Nor are there any for a hybrid, whose key
    %   only wraps the key of the message. The fields are:
    %     array, path, places   the array's name, its subscripts for subsref, and the part's places in it
    %     name                  such as 'key.x0', 'key{2}(3)' or 'key(1:8)'
    %     kind                  'bits', 'hex', 'bytes', 'byte values' (held as doubles), 'text', 'whole',
    %                           'real', or 'other' if it cannot be changed
    %     bits                  the most key bits that it can hold, or NaN if its range is not known
    %     steps                 for a real part, the powers of ten from its precision up to its size
    %     ranges, spacings      for each place of a real part, the width of its range and the gap between the
    %                           floating-point numbers at its top
    %     hasRange              true if the range is from the cipher's keyRange, and not assumed

    parts = partsOf(key, 'key', struct('type', {}, 'subs', {}), cipher.hasUniformKey && ~isempty(cipher.keyBits));
    if hasNoParts(cipher, key) || ~cipher.takesKey
        parts = parts([]);
    elseif ~isempty(cipher.keyRange)
        for k = reshape(find(ismember({parts.kind}, {'real', 'whole', 'byte values', 'bytes'})), 1, [])
            parts(k) = withRange(parts(k), [cipher.keyRange(:)', {key}]);
        end
    end
end

function part = withRange(part, keys)
    % KEYS has the lowest key, the highest, and the key itself.
    try
        numbers = cell2mat(cryptobench.internal.mapCells(@(key) numbersOf(key, part), keys));
    catch
        numbers = NaN(1, 3);
    end
    if ~all(isfinite(numbers(:))) || any(numbers(:, 3) < numbers(:, 1) | numbers(:, 3) > numbers(:, 2))
        error('cryptobench:badOption', 'KeyRange must have two keys with finite numbers around %s.', part.name);
    end
    part.hasRange = true;
    part.ranges = (numbers(:, 2) - numbers(:, 1))';
    if strcmp(part.kind, 'real')
        precision = 2^(29 * (part.bits < 64 * numel(part.places)));
        part.spacings = precision * spacingBelow(max(abs(numbers(:, 1:2)), [], 2)');
    else
        part.bits = sum(log2(floor(part.ranges) + 1));
    end
end

function numbers = numbersOf(key, part)
    if ~isempty(part.path)
        key = subsref(key, part.path);
    end
    numbers = reshape(double(key(part.places)), [], 1);
end

function gaps = spacingBelow(tops)
    gaps = eps(tops * (1 - 1e-6));
end

function answer = hasNoParts(cipher, key)
    answer = cipher.wrapsKey || (cipher.hasUniformKey && isstruct(key));
    inner = cipher.parts(cipher.options);
    if iscell(key) && numel(key) == numel(inner)
        answer = any(cellfun(@hasNoParts, inner(:), key(:)));
    elseif ~isempty(inner)
        answer = answer || hasNoParts(inner{1}, key);
    end
end

function parts = partsOf(value, name, path, isBytes)
    parts = struct('array', {}, 'path', {}, 'places', {}, 'name', {}, 'kind', {}, 'bits', {}, 'steps', {}, ...
                   'ranges', {}, 'spacings', {}, 'hasRange', {});
    inside = @(item, suffix, type, subs) partsOf(item, [name, suffix], [path, substruct(type, subs)], isBytes);
    if isstruct(value) && isscalar(value)
        inner = cryptobench.internal.mapCells(@(field) inside(value.(field), ['.', field], '.', field), ...
                                              fieldnames(value));
    elseif isstruct(value)
        inner = cryptobench.internal.mapCells(@(k) inside(value(k), sprintf('(%d)', k), '()', {k}), 1:numel(value));
    elseif iscell(value)
        inner = cryptobench.internal.mapCells(@(k) inside(value{k}, sprintf('{%d}', k), '{}', {k}), 1:numel(value));
    else
        inner = partsOfArray(value, name, path, isBytes);
    end
    inner = inner(~cellfun('isempty', inner));
    if ~isempty(inner)
        parts = [inner{:}];
    end
end

function parts = partsOfArray(value, array, path, isBytes)
    if isa(value, 'string') && isscalar(value)
        value = char(value);
    end
    [kind, bitsEach] = kindOf(value, isBytes);
    unit = 1;
    if any(strcmp(kind, {'bits', 'hex'}))
        unit = 8 / bitsEach;
    end
    units = ceil(numel(value) / unit);
    parts = cell(1, min(units, 32));
    edges = min(numel(value), unit * round(linspace(0, units, numel(parts) + 1)));
    for k = 1:numel(parts)
        places = edges(k) + 1:edges(k + 1);
        part = struct('array', array, 'path', {path}, 'places', places, 'name', array, 'kind', kind, ...
                      'bits', bitsEach * numel(places), 'steps', [], 'ranges', [], 'spacings', [], 'hasRange', false);
        if numel(parts) > 1
            part.name = cryptobench.analysis.rangeName(array, places);
        end
        if strcmp(kind, 'real')
            magnitude = abs(value(places(1)));
            magnitude(magnitude == 0) = 0.1;
            part.steps = 10.^(ceil(log10(double(eps(magnitude)))):max(-1, floor(log10(double(magnitude)))));
            tops = 10.^max(0, floor(log10(abs(reshape(value(places), 1, [])))) + 1);
            part.ranges = double(tops);
            part.spacings = double(spacingBelow(tops));
        end
        parts{k} = part;
    end
end

function [kind, bitsEach] = kindOf(value, isBytes)
    [kind, bitsEach] = deal('other', NaN);
    isNumbers = isnumeric(value) && isreal(value) && all(isfinite(value(:)));
    if ~(isNumbers || ischar(value) || islogical(value))
        return
    end
    numbers = full(double(value(:)));
    % A few small numbers may well come from a larger range, and so may a row that is nearly all zeros.
    isLong = numel(value) >= 8;
    digits = numbers - 48 * ischar(value);
    looksLikeBits = isLong && all(digits == 0 | digits == 1) && abs(mean(digits) - 0.5) <= 0.3;
    if islogical(value) || (looksLikeBits && ~isBytes)
        [kind, bitsEach] = deal('bits', 1);
    elseif ischar(value) && isLong && all(ismember(numbers, double('0123456789abcdefABCDEF'))) && any(digits > 9)
        [kind, bitsEach] = deal('hex', 4);
    elseif ischar(value)
        [kind, bitsEach] = deal('text', 8 + 8 * any(numbers > 255));
    elseif isBytes || isa(value, 'uint8')
        [kind, bitsEach] = deal('bytes', 8);
    elseif isfloat(value) && isLong && all(ismember(numbers, 0:255))
        [kind, bitsEach] = deal('byte values', 8);
    elseif isinteger(value)
        [kind, bitsEach] = deal('whole', 8 * numel(typecast(zeros(1, class(value)), 'uint8')));
    elseif all(numbers == fix(numbers) & abs(numbers) < double(flintmax(class(value))))
        kind = 'whole';
    else
        [kind, bitsEach] = deal('real', 32 + 32 * isa(value, 'double'));
    end
end
