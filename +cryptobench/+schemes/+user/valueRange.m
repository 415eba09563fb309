function range = valueRange(values, form, sampleClass)
    % VALUERANGE What the VALUES of a user's ciphertexts are, which codec stores in that FORM.
    %   Statistics and attacks need the values, and not the bytes that happen to store them. RANGE has the fields:
    %     kind      'bytes' if the stored bytes are the values, or hold words that fill their class;
    %               'whole' for other whole numbers or for a few letters; or 'fractions'
    %     lowest, highest   the ends of the range that was seen
    %     letters   for text, the double row of the characters that were seen. Otherwise empty
    %     toValues  VALUES = toValues(BYTES) gives a row of doubles

    range = struct('kind', 'bytes', 'lowest', 0, 'highest', 255, 'letters', [], 'toValues', @double);
    if ~form.isStorable || any(strcmp(form.code, {'bits', 'hex', 'HEX', 'base64'})) || isempty(values)
        return
    elseif ischar(values) && numel(unique(values)) <= 32 && numel(values) >= 256 && strcmp(form.code, 'uint8')
        range.letters = double(unique(values));
    elseif any(strcmp(form.code, {'uint8', sampleClass})) || (isinteger(values) && fillsClass(values))
        return
    end
    numbers = double(values);
    range.kind = 'fractions';
    if isreal(numbers) && all(numbers == fix(numbers))
        range.kind = 'whole';
        range.lowest = min(numbers);
        range.highest = max(numbers);
    end
    code = form.code;
    range.toValues = @(bytes) double(cryptobench.internal.littleEndian(bytes, code));
    if strcmp(code, 'complex')
        kind = class(values);
        range.toValues = @(bytes) [1, 1i] * reshape(double(cryptobench.internal.littleEndian(bytes, kind)), [], 2).';
    end
end

function answer = fillsClass(values)
    % Of n uniform values, the highest is almost never more than 20 / n of the range below its end.
    answer = double(max(values)) >= max(0.5, 1 - 20 / numel(values)) * double(intmax(class(values)));
end
