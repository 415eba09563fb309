function found = keySensitivity(cipher, key, bytes, seed, hasTime)
    % KEYSENSITIVITY Change each part of the KEY in turn, and see what that does to the ciphertext of BYTES.
    %   CIPHER takes and gives uint8 rows. HASTIME(CALLS) says whether that many more encryptions of
    %   BYTES fit in the time limit. A key of 16 bytes takes 20 of them. FOUND has the fields:
    %     parts          struct row, for the parts that cryptobench.analysis.keyParts finds:
    %       name           such as 'key(2)' or 'key.x0'
    %       step           the least power of ten that matters in a real part, and otherwise NaN
    %       avalanche      the percentage of ciphertext bits that this step, or one key bit, changed. It
    %                      is NaN if the cipher refused the changed key, or if time ran out
    %       bits           the most that the part adds to the key space, or NaN if that cannot be told
    %     comparedBits   the number of bits behind each avalanche
    %     spaceBits      the sum of bits: an upper bound on the key space, under what the notes assume.
    %                    It is NaN if time ran out
    %     nearKey        a nearly right key that changes the ciphertext or its decryption, or []
    %     isCut          true if time ran out before every part was tried
    %     isRepeatable   false if the same key and input gave different ciphertexts, so that nothing was found
    %     notes          cell row of sentences

    found = struct('parts', struct('name', {}, 'step', {}, 'avalanche', {}, 'bits', {}), 'comparedBits', 0, ...
                   'spaceBits', NaN, 'nearKey', [], 'isCut', false, 'isRepeatable', true, 'notes', {{}});
    parts = cryptobench.analysis.keyParts(cipher, key);
    if isempty(parts) && (isempty(key) || ~cipher.takesKey)
        found.spaceBits = 0;
        found.notes = {'There is no key avalanche or key sensitivity, because the cipher has no key.'};
        return
    elseif cipher.wrapsKey
        found.notes = {['There is no key avalanche or key sensitivity, because the key of a hybrid only wraps ', ...
                        'the key of the message. Analyze its two ciphers for that.']};
        return
    elseif isempty(parts)
        found.notes = {'There is no key avalanche or key sensitivity, because no part of this key can change alone.'};
        return
    end
    share = 1;
    if cipher.takesAnyLength && ~cipher.takesText
        share = min(1, 4096 / numel(bytes));
        bytes = bytes(1:min(end, 4096));
    end
    % One call is always kept for the last check below.
    trial = struct('cipher', cipher, 'key', {key}, 'seed', seed, 'hasTime', @(calls) hasTime(share * (calls + 1)));
    if ~trial.hasTime(3)
        found.isCut = true;
        found.notes = {'The TimeLimit left no time for the sensitivity to the key.'};
        return
    end
    trial.given = withCiphertext(trial, bytes);
    trial.noise = noiseLike(trial, bytes);
    [parts, nearKey] = tryParts(trial, parts);

    % This comes last, so that a cipher that keeps its last key or message is left with the right ones.
    if ~isequal(encrypt(trial, key, bytes), trial.given.ciphertext)
        found.isRepeatable = false;
        found.notes = {'There is no key sensitivity, because the same key and input give different ciphertexts.'};
        return
    end
    found.parts = struct('name', {parts.name}, 'step', {parts.step}, 'avalanche', {parts.avalanche}, ...
                         'bits', {parts.bits});
    found.comparedBits = 8 * numel(trial.given.ciphertext);
    found.nearKey = nearKey;
    found.isCut = any(strcmp({parts.outcome}, 'not tried') & ~strcmp({parts.kind}, 'other'));
    if ~found.isCut
        found.spaceBits = sum([parts.bits]);
    end
    found.notes = cryptobench.analysis.keyNotes(parts);
end

function [parts, nearKey] = tryParts(trial, parts)
    % The outcome of each part is one of the words that keyNotes explains.
    [parts.step, parts.avalanche] = deal(NaN);
    [parts.outcome] = deal('not tried');
    nearKey = [];
    try
        for k = reshape(find(~strcmp({parts.kind}, 'other')), 1, [])
            [parts(k), changedKey] = tryPart(trial, parts(k), parts(strcmp({parts.array}, parts(k).array)));
            % Where Decrypt has a part of its own, as in RSA, a change of Encrypt's part may not concern it.
            if (isempty(nearKey) && parts(k).avalanche > 0) || strcmp(parts(k).outcome, 'decrypts')
                nearKey = changedKey;
            end
        end
        parts = withoutParityBits(trial, parts);
    catch cause
        if ~strcmp(cause.identifier, 'cryptobench:timeLimit')
            rethrow(cause);
        end
    end
end

function [part, changedKey] = tryPart(trial, part, wholeArray)
    if strcmp(part.kind, 'real')
        [part, changedKey, ciphertext] = findLeastStep(trial, part);
    else
        changedKey = cryptobench.analysis.changeKey(trial.key, part, 'least');
        ciphertext = encryptInTime(trial, changedKey, trial.given.bytes);
    end
    if isempty(ciphertext)
        part.outcome = 'refused';
        return
    end
    [part.avalanche, part.outcome] = deal(cryptobench.metrics.avalanche(trial.given.ciphertext, ciphertext), 'used');
    if part.avalanche == 0
        % A cipher may read no more of its key than the message is long.
        isInReach = wholeArray(end).places(end) <= numel(trial.given.bytes);
        part.outcome = 'no effect';
        if isInReach && isIgnored(trial, changedKey) && ...
           isIgnored(trial, cryptobench.analysis.changeKey(trial.key, part, 'all'))
            [part.outcome, part.bits] = deal('unused', 0);
            otherKey = cryptobench.analysis.changeKey(trial.key, part, 'all');
            if decryptsOtherwise(trial, otherKey)
                part.outcome = 'decrypts';
                part.avalanche = NaN;
                changedKey = otherKey;
            end
        end
    end
end

function answer = decryptsOtherwise(trial, key)
    answer = ~isequal(decrypt(trial, key), decrypt(trial, trial.key));
end

function message = decrypt(trial, key)
    try
        transform = cryptobench.schemes.repeatable(trial.cipher, key, trial.seed);
        message = transform.decrypt(trial.noise.ciphertext);
    catch
        message = [];
    end
end

function [part, changedKey, ciphertext] = findLeastStep(trial, part)
    % Bisection between a step that is ignored and one that is not. The two smallest are tried first,
    % because most ciphers use the full precision.
    [ignored, noticed] = deal(0, numel(part.steps) + 1);
    [changedKey, ciphertext] = deal(trial.key, trial.given.ciphertext);
    while noticed - ignored > 1
        k = ignored + 1;
        if ignored >= 2
            k = floor((ignored + noticed) / 2);
        end
        % Even a tiny step may cross a boundary at which the cipher rounds, but two in a row cannot.
        once = cryptobench.analysis.changeKey(trial.key, part, part.steps(k));
        first = encryptInTime(trial, once, trial.given.bytes);
        twice = cryptobench.analysis.changeKey(once, part, part.steps(k));
        if isempty(first) || (~isequal(first, trial.given.ciphertext) && ...
                              ~isequal(first, encryptInTime(trial, twice, trial.given.bytes)))
            [noticed, changedKey, ciphertext] = deal(k, once, first);
        else
            ignored = k;
        end
    end
    if noticed <= numel(part.steps) && ~isempty(ciphertext)
        part.step = part.steps(noticed);
        % The true resolution lies between the step and a tenth of it. The bound takes the finer one, if it exists.
        part.bits = sum(max(0, log2(part.ranges ./ max(part.step / 10, part.spacings))));
    end
end

function parts = withoutParityBits(trial, parts)
    % DES ignores the lowest bit of each byte. Flipping them all shows that, unless the flips cancel.
    chosen = find(ismember({parts.kind}, {'bits', 'hex', 'bytes', 'byte values'}) & ...
                  strcmp({parts.outcome}, 'used') & mod([parts.bits], 8) == 0);
    keys = {trial.key};
    for k = chosen
        keys{end + 1} = cryptobench.analysis.changeKey(keys{end}, parts(k), 'lowest'); %#ok<AGROW>
    end
    if ~isempty(chosen) && isIgnored(trial, keys{end}) && isIgnored(trial, keys{2})
        for k = chosen
            [parts(k).outcome, parts(k).bits] = deal('parity', parts(k).bits * 7 / 8);
        end
    end
end

function message = noiseLike(trial, bytes)
    % Whether a part is unused is decided on random data. On a black image, no permutation has any effect.
    restore = cryptobench.arith.useSeed(trial.seed, 'key noise'); %#ok<NASGU>
    message = trial.given;
    if trial.cipher.takesText
        return
    end
    noise = cryptobench.arith.randomBytes(numel(bytes));
    letters = trial.cipher.alphabet;
    if ~isempty(letters)
        noise = letters(mod(double(noise), numel(letters)) + 1);
    end
    message = withCiphertext(trial, noise);
    if isempty(message.ciphertext)
        message = trial.given;
    end
end

function answer = isIgnored(trial, key)
    answer = isequal(encryptInTime(trial, key, trial.noise.bytes), trial.noise.ciphertext);
end

function message = withCiphertext(trial, bytes)
    message = struct('bytes', bytes, 'ciphertext', encrypt(trial, trial.key, bytes));
end

function ciphertext = encryptInTime(trial, key, bytes)
    if ~trial.hasTime(1)
        error('cryptobench:timeLimit', 'The TimeLimit is reached.');
    end
    ciphertext = encrypt(trial, key, bytes);
end

function ciphertext = encrypt(trial, key, bytes)
    try
        transform = cryptobench.schemes.repeatable(trial.cipher, key, trial.seed);
        ciphertext = transform.encrypt(bytes);
    catch
        ciphertext = [];  % The cipher may refuse a changed key, or random data.
    end
end
