function made = timers(cipher, bytes, ciphertext, state)
    % TIMERS The timers (see timerOf) for a cipher's own work on one message.
    %   On a short message, the toolbox's steps take far longer than the cipher's. So all that can be
    %   prepared is prepared here: the key schedule in STATE, the IV, the header, and the blocks
    %   with their padding. CIPHERTEXT is what encrypting BYTES gave. MADE has a field for each
    %   operation. A cipher may declare timers of its own; see cryptobench.schemes.define.
    %   For a hash or a signature scheme, CIPHERTEXT is the digest or the signature.

    made = cipher.timers(bytes, ciphertext, state);
    if ~isempty(made)
        return
    end
    isOneChunk = max(numel(bytes), numel(ciphertext)) <= cipher.chunkBytes;
    if cipher.hasOnlyBlocks && isempty(cipher.language) && ~isempty(bytes) && (isOneChunk || state.isNative)
        made = blockTimers(bytes, ciphertext, state);
        return
    end
    for name = cipher.operations
        operation = name{1};
        step = cipher.(operation);
        data = bytes;
        if strcmp(operation, 'decrypt')
            data = ciphertext;
        end
        if strcmp(operation, 'verify')
            call = @() step(bytes, ciphertext, state);
        elseif isOneChunk
            call = @() step(data, state, true);
        else
            % A message this long needs chunks to limit its memory, and hides the cost of the toolbox.
            call = @() cryptobench.schemes.transform(cipher, operation, data, state);
        end
        made.(operation) = cipher.timerOf(call);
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
