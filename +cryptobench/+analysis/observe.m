function [data, notes] = observe(cipher, key, input, options, secondsAllowed)
    % OBSERVE Run every experiment of an analysis with one cipher on one input. The checks then judge DATA.
    %   The round trip comes first, because the statistics of a cipher that cannot decrypt mean nothing.
    %   Experiments that would go beyond SECONDSALLOWED are left out. NOTES is a cell row of sentences.
    %   INPUT is from readInputs, and OPTIONS are those of cryptobench.analyze. DATA has these fields,
    %   which are empty if they do not apply or were left out:
    %     plaintext, ciphertext     uint8 rows; the ciphertext has no IV header
    %     plainImage, cipherImage   the same as images
    %     toSamples, largest        toSamples(CIPHERTEXT) gives the whole numbers from 0 to largest that it holds
    %     values                    those of this ciphertext, if they are neither bytes nor 16-bit samples
    %     hasIdeal                  false if the values are fractions, which need not be uniform
    %     randomImage               noise of their size, if both have one size
    %     expansion, reading        the ratio of the stored sizes, and sentences on how the cipher was called
    %     trials, effects, key      from differentialTrials, diffusion and keySensitivity
    %     wronglyDecrypted          the original, and what a nearly right key decrypted
    %     recovered                 for each of the damages, the image that was decrypted after it
    %     pictures                  struct of thumbnails: see pictures in cryptobench.analysis.emptyAnalysis
    %     channel                   from noisyChannel, if OPTIONS.BitErrorRate is above 0
    %     nist                      left for the caller, which runs those tests once for each cipher
    %     callSeconds               the time of one encryption

    started = tic();
    [cipher, reading] = cryptobench.schemes.user.onBytes(cipher, key, input);
    data = struct('plaintext', input.bytes, 'plainImage', input.pixels, 'reading', {reading.sentences}, ...
                  'randomImage', [], 'effects', [], 'key', [], 'wronglyDecrypted', [], 'recovered', [], 'nist', [], ...
                  'channel', cryptobench.analysis.noisyChannel(), 'pictures', struct());
    encrypting = tic();
    transform = cryptobench.schemes.repeatable(cipher, key, options.Seed);
    data.ciphertext = transform.encrypt(input.bytes);
    data.callSeconds = toc(encrypting);
    if isempty(data.ciphertext)
        error('cryptobench:badData', ['%s gives no ciphertext bytes to analyse. Encrypt must return an array, and ', ...
                                      'anything else that Decrypt needs as further outputs.'], cipher.title);
    end
    data.expansion = (numel(data.ciphertext) + reading.extraBytes) / numel(input.bytes);
    data = withSamples(data, reading);
    isBytes = isempty(data.values);
    restoreSeed = cryptobench.arith.useSeed(options.Seed, 'damage'); %#ok<NASGU>
    hasTimeToDraw = @(passes) isempty(input.pixels) || ...
        cryptobench.analysis.hasTimeForBytes(passes * numel(input.bytes), ...
                                             max(secondsAllowed - toc(started), options.TimeLimit / 10));
    leftOut = {};
    if ~hasTimeToDraw(1)
        leftOut = {'MSE, PSNR and SSIM'};
    elseif isBytes && ~isempty(input.pixels) && isequal(size(data.cipherImage), size(input.pixels))
        noise = cryptobench.analysis.asSamples(cryptobench.arith.randomBytes(numel(input.bytes)), input.pixels);
        data.randomImage = reshape(noise, size(input.pixels));
    end

    fitsIn = @(share) @(calls) toc(started) + calls * data.callSeconds <= share * secondsAllowed;
    hasTime = fitsIn(1);
    [data.trials, notes] = cryptobench.analysis.differentialTrials(cipher, key, data, options, fitsIn(0.5));
    % Each step has whether it applies, a test of whether it can begin, and a function that gives DATA and notes.
    steps = {'the decrypted image', ~isempty(input.pixels), @() hasTime(1), ...
             @(data) withDecrypted(data, cipher, key, options.Seed)
             'the avalanche', isBytes, @() hasTime(13), @(data) withAvalanche(data, cipher, key, input, options.Seed)
             'the recovery after damage', isBytes, @() hasTime(6) && hasTimeToDraw(2), ...
             @(data) withRecovery(data, cipher, key, options.Seed)
             'the sensitivity to the key', true, @() hasTime(3) || ~cipher.takesKey, ...
             @(data) withKeyTests(data, cipher, key, options.Seed, hasTime)
             'the noisy channel', options.BitErrorRate > 0, @() hasTime(2), ...
             @(data) withChannel(data, cipher, key, options)};
    for step = steps([steps{:, 2}], [1, 3, 4])'
        [name, canBegin, perform] = step{:};
        if canBegin()
            [data, stepNotes] = perform(data);
            notes = [notes, stepNotes]; %#ok<AGROW>
        else
            leftOut{end + 1} = name; %#ok<AGROW>
        end
    end
    if ~isempty(leftOut)
        notes{end + 1} = ['The TimeLimit left no time for ', cryptobench.internal.listOf(leftOut), '.'];
    end
    notes = [input.notes, caveats(data), notes];
end

function data = withSamples(data, reading)
    range = reading.range;
    pixels = data.plainImage;
    data.hasIdeal = ~strcmp(range.kind, 'fractions');
    data.largest = range.highest - range.lowest;
    if strcmp(range.kind, 'bytes')
        data.toSamples = @(bytes) cryptobench.analysis.asSamples(bytes, pixels);
        data.largest = double(intmax(class(data.toSamples(data.ciphertext(1:min(end, 2))))));
    elseif ~data.hasIdeal
        data.toSamples = @(bytes) double(cryptobench.pixels.toShades(range.toValues(bytes)));
    elseif isempty(range.letters)
        data.toSamples = @(bytes) min(max(range.toValues(bytes), range.lowest), range.highest) - range.lowest;
    else
        ranks = max(0, cumsum(ismember(0:255, range.letters)) - 1);
        data.toSamples = @(bytes) ranks(double(bytes) + 1);
        data.largest = ranks(end);
    end
    samples = data.toSamples(data.ciphertext);
    data.values = [];
    if isa(samples, 'double')
        data.values = samples;
    end
    data.cipherImage = imageOf(samples, data, reading.shape);
end

function image = imageOf(samples, data, shape)
    if nargin < 3
        shape = size(data.cipherImage);
    end
    if isa(samples, 'double')
        samples = uint8(255 * samples / max(1, data.largest));
    end
    image = cryptobench.analysis.cipherImage(samples, data.plainImage, shape);
end

function [data, notes] = withAvalanche(data, cipher, key, input, seed)
    data.effects = cryptobench.analysis.diffusion(cipher, key, struct('input', input, 'like', []), seed);
    notes = {};
    if isnan(data.effects.plaintextAvalanche)
        notes = {'There is no plaintext avalanche, because the cipher refused the changed inputs.'};
    end
end

function [data, notes] = withDecrypted(data, cipher, key, seed)
    data.pictures.decrypted = forFigure(cryptobench.analysis.decryptAnyway(cipher, key, data.ciphertext, ...
                                                                           data.plainImage, seed));
    notes = {};
end

function picture = forFigure(image)
    picture = cryptobench.corpus.thumbnail(image, 256);
end

function [data, notes] = withRecovery(data, cipher, key, seed)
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
            data.pictures.(damage.name) = {forFigure(image), forFigure(data.recovered.(damage.name))};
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

function [data, notes] = withKeyTests(data, cipher, key, seed, hasTime)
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
            data.pictures.nearKey = forFigure(imageOf(data.toSamples(transform.encrypt(data.plaintext)), data));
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

function [data, notes] = withChannel(data, cipher, key, options)
    [data.channel, notes] = cryptobench.analysis.noisyChannel(cipher, key, data.plaintext, options);
    if any([data.channel.flippedBits] == 0)
        notes{end + 1} = 'The channel did not flip any bit. Use a longer input or a higher BitErrorRate.';
    end
end

function notes = caveats(data)
    % Each row is a condition, and the note that the reader gets if it holds.
    pixels = data.plainImage;
    sampleCount = numel(data.toSamples(data.ciphertext));
    isBytes = isempty(data.values);
    cases = {isempty(pixels), 'The input is not an image, so there is no pixel correlation, nor any other image check.'
             isBytes && isa(pixels, 'uint16'), ...
             'Correlation, NPCR and UACI count 16-bit samples. Entropy and the histogram count bytes.'
             ~isempty(pixels) && sampleCount > numel(data.cipherImage), ...
             'The ciphertext is longer than the image. The cipher image and its checks use only the first part.'
             isBytes && ~isequal(size(data.cipherImage), size(pixels)), ...
             'There is no MSE, PSNR or SSIM, because the cipher image has another size than the plain one.'
             isBytes && ~isempty(pixels) && size(pixels, 1) * size(pixels, 2) < 30 * 1936, ...
             'Local entropy needs 58,080 pixels, which are 30 blocks of 1936.'
             ~isBytes && data.hasIdeal, ...
             sprintf('The ciphertext is compared with random data of %d different values.', data.largest + 1)
             ~data.hasIdeal, 'The values of the ciphertext are fractions. Their sizes are measured in 256 steps.'
             ~isBytes, 'The checks of bits, of single channels, of damage and of local entropy need bytes.'
             isBytes && numel(data.ciphertext) < 5 * 256, 'Chi-square gets no verdict below 1280 bytes of ciphertext.'
             ~isBytes && sampleCount < 5 * (data.largest + 1), ...
             'Chi-square gets no verdict with fewer than five samples for each value.'};
    notes = reshape(cases([cases{:, 1}], 2), 1, []);
end
