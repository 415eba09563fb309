function [data, notes] = observe(cipher, key, input, options, secondsAllowed)
    % OBSERVE Run every experiment of an analysis with one cipher on one input. The checks then judge DATA.
    %   The round trip comes first, because the statistics of a cipher that cannot decrypt mean nothing.
    %   Experiments that would go beyond SECONDSALLOWED are left out. NOTES is a cell row of sentences.
    %   INPUT is from readInputs, and OPTIONS are those of cryptobench.analyze. DATA has these fields,
    %   which are empty if they do not apply or were left out:
    %     plaintext, ciphertext     uint8 rows; the ciphertext has no IV header
    %     plainImage, cipherImage   the same as images
    %     toSamples, largest        toSamples(CIPHERTEXT) gives the whole numbers from 0 to largest that it holds
    %     toShades                  toShades(SAMPLES) gives them as uint8 or uint16, to draw them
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
    data = cryptobench.analysis.withSamples(data, reading);
    isBytes = isempty(data.values);
    restoreSeed = cryptobench.arith.useSeed(options.Seed, 'damage'); %#ok<NASGU>
    hasTimeToDraw = @(passes) isempty(input.pixels) || ...
        cryptobench.analysis.hasTimeForBytes(passes * numel(input.bytes), ...
                                             max(secondsAllowed - toc(started), options.TimeLimit / 10));
    leftOut = {};
    if ~hasTimeToDraw(1)
        leftOut = {'MSE, PSNR and SSIM'};
    elseif isBytes && ~isempty(input.pixels) && isequal(size(data.cipherImage), size(input.pixels))
        data.randomImage = cryptobench.analysis.noiseLike(input);
    end

    fitsIn = @(share) @(calls) toc(started) + calls * data.callSeconds <= share * secondsAllowed;
    hasTime = fitsIn(1);
    [data.trials, notes] = cryptobench.analysis.differentialTrials(cipher, key, data, options, fitsIn(0.5));
    % Each step has whether it applies, a test of whether it can begin, and a function that gives DATA and notes.
    steps = {'the decrypted image', ~isempty(input.pixels), @() hasTime(1), ...
             @(data) withDecrypted(data, cipher, key, options.Seed)
             'the avalanche', isBytes, @() hasTime(13), @(data) withAvalanche(data, cipher, key, input, options.Seed)
             'the recovery after damage', isBytes, @() hasTime(6) && hasTimeToDraw(2), ...
             @(data) cryptobench.analysis.withRecovery(data, cipher, key, options.Seed)
             'the sensitivity to the key', true, @() hasTime(3) || ~cipher.takesKey, ...
             @(data) cryptobench.analysis.withKeyTests(data, cipher, key, options.Seed, hasTime)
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
    notes = [input.notes, cryptobench.analysis.caveats(data), notes];
end

function [data, notes] = withAvalanche(data, cipher, key, input, seed)
    data.effects = cryptobench.analysis.diffusion(cipher, key, struct('input', input, 'like', []), seed);
    notes = {};
    if isnan(data.effects.plaintextAvalanche)
        notes = {'There is no plaintext avalanche, because the cipher refused the changed inputs.'};
    end
end

function [data, notes] = withDecrypted(data, cipher, key, seed)
    notes = {};
    try
        image = cryptobench.analysis.decryptAnyway(cipher, key, data.ciphertext, data.plainImage, seed);
        data.pictures.decrypted = cryptobench.analysis.forFigure(image);
    catch cause
        notes = {['There is no decrypted image, because the cipher refused to decrypt again: ', cause.message]};
    end
end

function [data, notes] = withChannel(data, cipher, key, options)
    [data.channel, notes] = cryptobench.analysis.noisyChannel(cipher, key, data.plaintext, options);
    if any([data.channel.flippedBits] == 0)
        notes{end + 1} = 'The channel did not flip any bit. Use a longer input or a higher BitErrorRate.';
    end
end
