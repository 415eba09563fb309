function [result, like] = chooseShape(cipher, input, attempt)
    % CHOOSESHAPE Decide whether a CIPHER gets an INPUT as a row of bytes, or in its own shape and class.
    %   Every entry point decides here. INPUT has the fields bytes and like, as from corpus.item.
    %   RESULT = ATTEMPT(FITTED) makes a round trip with the cipher as adapted to one shape, and throws an
    %   error if that fails. RESULT has the field ciphertext. LIKE is as shaped takes it: [] for bytes.
    %
    %   With Takes 'auto' both shapes are tried. An image is first given as an array: an image cipher
    %   may also run on a row, but it is then another cipher. Anything else is first given as bytes.

    own = input.like;
    isByteRow = strcmp(own.class, 'uint8') && isequal(own.shape, size(input.bytes));
    pixels = cryptobench.pixels.fromInput(input);
    likes = {[], own};
    if strcmp(cipher.takes, 'array')
        likes = {own};
    elseif strcmp(cipher.takes, 'bytes') || isByteRow
        likes = {[]};
    elseif ~isempty(pixels)
        own.class = regexprep(own.class, '^(logical|char)$', 'uint8');  % Other images of this size must fit it too.
        likes = {own, []};
    end

    result = [];
    faults = {};  % That of the bytes comes first.
    for k = 1:numel(likes)
        try
            tried = attempt(cryptobench.schemes.user.shaped(cipher, likes{k}));
        catch cause
            cryptobench.internal.stopIfCleared(cause);
            faults{1 + ~isempty(likes{k})} = cause; %#ok<AGROW>
            continue
        end
        isWhole = ~isPartlyEncrypted(tried.ciphertext, pixels);
        if isWhole || isempty(result)
            result = tried;
            like = likes{k};
        end
        if isWhole
            return
        end
    end
    if isempty(result)
        % A report of wrong bytes is more useful than the error from a shape that the function cannot take.
        isWrong = ~isempty(faults{1}) && strcmp(faults{1}.identifier, 'cryptobench:roundTrip');
        rethrow(faults{max(1, numel(faults) * ~isWrong)});
    end
end

function answer = isPartlyEncrypted(ciphertext, pixels)
    % A loop over 1:length(x) was written for a row. Of an array, it encrypts only the first few values.
    values = cryptobench.schemes.user.splitExtras(ciphertext);
    rest = length(pixels) + 1:numel(pixels);
    answer = ~isempty(pixels) && (isnumeric(values) || ischar(values)) && numel(values) == numel(pixels) && ...
        isequal(double(reshape(values(rest), 1, [])), double(pixels(rest)));
end
