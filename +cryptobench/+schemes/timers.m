function made = timers(cipher, bytes, ciphertext, state)
    % TIMERS The timers (see timerOf) for a cipher's own work on one message.
    %   On a short message, the toolbox's steps take far longer than the cipher's. So all that can be
    %   prepared is prepared here: the key schedule in STATE, the IV, the header, and the blocks
    %   with their padding. CIPHERTEXT is what encrypting BYTES gave. MADE has the fields encrypt and
    %   decrypt. A cipher may declare timers of its own; see cryptobench.schemes.define.

    made = cipher.timers(bytes, ciphertext, state);
    if ~isempty(made)
        return
    end
    isOneChunk = max(numel(bytes), numel(ciphertext)) <= cipher.chunkBytes;
    if cipher.hasOnlyBlocks && ~isempty(bytes) && (isOneChunk || state.isNative)
        made = blockTimers(bytes, ciphertext, state);
    elseif isOneChunk
        [encrypt, decrypt] = deal(cipher.encrypt, cipher.decrypt);
        made.encrypt = cryptobench.schemes.timerOf(@() encrypt(bytes, state, true));
        made.decrypt = cryptobench.schemes.timerOf(@() decrypt(ciphertext, state, true));
    else
        % A message this long needs chunks to limit its memory, and hides the cost of the toolbox.
        made.encrypt = cryptobench.schemes.timerOf(@() cryptobench.schemes.transform(cipher, 'encrypt', bytes, state));
        made.decrypt = cryptobench.schemes.timerOf( ...
            @() cryptobench.schemes.transform(cipher, 'decrypt', ciphertext, state));
    end
end

function made = blockTimers(bytes, ciphertext, state)
    [ciphertext, state] = cryptobench.schemes.splitHeader(ciphertext, state);
    if ~isempty(state.tagged)
        made = struct('encrypt', taggedTimer(state, true, bytes), ...
                      'decrypt', taggedTimer(state, false, ciphertext(1:numel(bytes))));
        return
    end
    [~, ~, padding] = cryptobench.schemes.frame(state, numel(bytes), true);
    made.encrypt = blockTimer(state, true, bytes, padding);
    made.decrypt = blockTimer(state, false, ciphertext, zeros(1, 0, 'uint8'));
end

function timer = taggedTimer(state, isEncrypting, bytes)
    % Both directions compute the tag.
    none = uint8([]);
    if state.isNative
        timer = @(count) cryptobench_native('time', count, 'seal', state.name, state.modeName, state.key, state.iv, ...
                                            state.associated, isEncrypting, none, bytes, 0, true);
    else
        advance = @cryptobench.schemes.advanceWithTag;
        timer = cryptobench.schemes.timerOf(@() advance(state, isEncrypting, bytes, none, true));
    end
end

function timer = blockTimer(state, isEncrypting, bytes, padding)
    % These are the two calls in cryptobench.schemes.advance.
    if state.isNative
        timer = @(count) cryptobench_native('time', count, 'transform', state.name, state.modeName, state.key, ...
                                            uint8(state.iv), state.position, isEncrypting, uint8([]), bytes, padding);
    else
        filling = zeros(1, mod(-numel(bytes) - numel(padding), state.blockBytes), 'uint8');
        blocks = reshape([bytes, padding, filling], state.blockBytes, []);
        runMode = state.runMode;
        timer = cryptobench.schemes.timerOf(@() runMode(blocks, state, isEncrypting));
    end
end
