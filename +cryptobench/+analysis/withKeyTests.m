function [data, notes] = withKeyTests(data, cipher, key, seed, hasTime)
    % WITHKEYTESTS Add the sensitivity to the key, and what a nearly right key decrypts, to the DATA of observe.

    data.key = cryptobench.analysis.keySensitivity(cipher, key, cipher.recovered(data.plaintext), seed, ...
                                                   @(calls) hasTime(calls + 1));
    notes = data.key.notes;
    if ~data.hasIdeal && data.key.spaceBits > 0
        data.key.spaceBits = NaN;
        data.key.parts = data.key.parts([]);
        notes = {'There is no key space. The least change of the key changes such a ciphertext, but not its meaning.'};
    end
    if ~isempty(data.values) && ~isempty(data.key.parts)
        [data.key.parts.avalanche] = deal(NaN);
    end
    if isempty(data.key.nearKey)
        return
    end
    original = data.plainImage;
    if isempty(original)
        original = cipher.recovered(data.plaintext);
    end
    try
        if ~isempty(data.cipherImage)
            transform = cryptobench.schemes.repeatable(cipher, data.key.nearKey, seed);
            shades = data.toShades(data.toSamples(transform.encrypt(data.plaintext)));
            image = cryptobench.analysis.cipherImage(shades, data.plainImage, size(data.cipherImage));
            data.pictures.nearKey = cryptobench.analysis.forFigure(image);
        end
        decrypt = @(other) cryptobench.analysis.decryptAnyway(cipher, other, data.ciphertext, original, seed);
        decrypted = decrypt(data.key.nearKey);
        data.wronglyDecrypted = struct('original', original, 'decrypted', decrypted);
        % A flat image may come back under any key, as it does from a permutation.
        if isequal(original, decrypted) && any(original(:) ~= original(1)) && ...
           isequal(original, decrypt(cryptobench.analysis.changeAll(key, cryptobench.analysis.keyParts(cipher, key))))
            notes{end + 1} = 'Decrypt gave the input back under a wrong key. It may ignore the key that it is given.';
        end
    catch cause
        notes{end + 1} = ['The cipher refused a nearly right key: ', cause.message];
    end
end
