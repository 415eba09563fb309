function [data, notes] = withRecovery(data, cipher, key, seed)
    % WITHRECOVERY Crop the cipher image or add noise to it, decrypt, and add what came back to the DATA of observe.

    notes = {};
    if isempty(data.cipherImage)
        return
    end
    words = cryptobench.internal.littleEndian(cryptobench.arith.randomBytes(2 * numel(data.cipherImage)), 'uint16');
    try
        for damage = cryptobench.analysis.damages()
            image = damaged(data.cipherImage, damage, words);
            bytes = cryptobench.internal.asBytes(image, 'The cipher image');
            bytes = [bytes, data.ciphertext(numel(bytes) + 1:end)]; %#ok<AGROW>
            data.recovered.(damage.name) = cryptobench.analysis.decryptAnyway(cipher, key, bytes, data.plainImage, ...
                                                                              seed);
            data.pictures.(damage.name) = {cryptobench.analysis.forFigure(image), ...
                                           cryptobench.analysis.forFigure(data.recovered.(damage.name))};
        end
    catch cause
        data.recovered = [];
        notes = {['Nothing is recovered after damage, because the cipher refused to decrypt: ', cause.message]};
    end
end

function image = damaged(image, damage, words)
    % WORDS has a random uint16 for each sample. Half of the samples that noise hits become black, and half white.
    if damage.isNoise
        image(words < 65536 * damage.share) = 0;
        image(words < 32768 * damage.share) = intmax(class(image));
    else
        side = sqrt(damage.share);
        image(1:floor(end * side), 1:floor(end * side), :) = 0;
    end
end
