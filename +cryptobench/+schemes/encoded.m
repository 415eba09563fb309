function cipher = encoded(inner, format)
    % ENCODED The cipher value that encrypts as INNER does, and writes the result as 'hex' or 'base64' text.
    %   INNER is a cipher value, or the recipe of one.

    inner = cryptobench.schemes.fromRecipe(inner);
    cipher = inner;
    cipher.label = [inner.label, '-', format];
    cipher.title = [inner.title, ' to ', strrep(format, 'base', 'Base')];
    cipher.recipe = {'cryptobench.schemes.encoded', cryptobench.schemes.toRecipe(inner), format};
    cipher.parts = @(options) {setfield(inner, 'options', options)}; %#ok<SFLD>
    cipher.fromParts = @(parts) cryptobench.schemes.encoded(parts{1}, format);
    inner = cryptobench.schemes.user.returningBytes(inner);
    if strcmp(format, 'hex')
        [toText, fromText] = deal(@cryptobench.internal.toHex, @cryptobench.internal.fromHex);
    else
        [toText, fromText] = deal(@cryptobench.internal.toBase64, @cryptobench.internal.fromBase64);
    end
    cipher.encrypt = @(bytes, state, ~) uint8(toText(cryptobench.schemes.transform(inner, 'encrypt', bytes, state)));
    cipher.decrypt = @(text, state, ~) cryptobench.schemes.transform(inner, 'decrypt', fromText(char(text)), state);
    cipher.hasOnlyBlocks = false;
    cipher.chunkBytes = Inf;
    cipher.returns = 'bytes';
    cipher.timers = @(~, ~, ~) [];
    cipher.timerOf = cipher.timerOfAll;
end
