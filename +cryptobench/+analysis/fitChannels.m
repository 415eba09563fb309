function inputs = fitChannels(inputs, ciphers, keyOf)
    % FITCHANNELS Read grey image files as RGB if the CIPHERS need that: see corpus.withNeededChannels.
    %   INPUTS is from readInputs, and KEYOF(CIPHER) gives a cipher's key.

    own = ciphers(~[ciphers.takesAnyLength]);
    withPixels = @(input) setfield(input, 'pixels', cryptobench.pixels.fromInput(input)); %#ok<SFLD>
    countFailures = @(input) nnz(arrayfun(@(cipher) fails(cipher, keyOf, withPixels(input)), own));
    inputs = arrayfun(withPixels, cryptobench.corpus.withNeededChannels(inputs, countFailures));
end

function answer = fails(cipher, keyOf, input)
    answer = false;
    try
        cryptobench.schemes.user.onBytes(cipher, keyOf(cipher), input);
    catch cause
        cryptobench.internal.stopIfCleared(cause);
        answer = true;
    end
end
