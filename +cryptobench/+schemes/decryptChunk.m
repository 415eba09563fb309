function [out, state] = decryptChunk(bytes, state, isLast)
    % DECRYPTCHUNK Decrypt the next BYTES of a message with a block, stream or authenticated cipher.
    %   This reads and checks what frame describes: the header with the IV, and the
    %   padding or the tag. STATE is described in startMessage.

    none = zeros(1, 0, 'uint8');
    if numel(state.iv) < state.ivBytes
        if ~isempty(state.pending)
            bytes = [state.pending, bytes];
        end
        if ~isLast && numel(bytes) < numel(state.header) + state.ivBytes
            state.pending = bytes;
            out = none;
            return
        end
        state.pending = [];
        [bytes, state] = cryptobench.schemes.splitHeader(bytes, state);
    elseif state.blocksDone + state.bytesDone == 0 && state.ivBytes > 0
        header = [state.header, state.iv];
        if numel(bytes) >= numel(header) && all(bytes(1:numel(header)) == header)
            error('cryptobench:badIV', 'The ciphertext carries its IV in a header, so leave the option IV out.');
        end
    end
    if ~isempty(state.tagged)
        [out, state] = withoutTag(bytes, state, isLast);
        return
    end
    [bytes, state] = cryptobench.schemes.takeWhole(bytes, state, state.blockBytes, isLast);
    hasPadding = isLast && state.isPadded;
    if (state.needsWholeBlocks && mod(numel(bytes), state.blockBytes) > 0) || (hasPadding && isempty(bytes))
        error('cryptobench:badCiphertext', ...
              ['In this mode %s ciphertext is whole blocks of %d bytes, but it has %d. It is cut ', ...
               'short, or Mode or IV is not what encrypt was given.'], ...
              state.title, state.blockBytes, state.blocksDone * state.blockBytes + numel(bytes));
    elseif hasPadding && state.isNative && numel(bytes) > 2^16
        % Copying a long message to drop its padding would take longer than decrypting it. So the
        % last block is decrypted first. In CBC its IV is the block before it, and ECB has none.
        start = numel(bytes) - state.blockBytes;
        atEnd = state;
        atEnd.iv = bytes(start - state.ivBytes + 1:start);
        lastBlock = cryptobench.schemes.advance(atEnd, false, bytes(start + 1:end), none, none);
        [lastBlock, state] = withoutPadding(lastBlock, state);
        [out, state] = cryptobench.schemes.advance(state, false, bytes(1:start), none, lastBlock);
        return
    end
    [out, state] = cryptobench.schemes.advance(state, false, bytes, none, none);
    if hasPadding
        [out, state] = withoutPadding(out, state);
    end
end

function [out, state] = withoutTag(bytes, state, isLast)
    % The chunks before the last are given out unchecked, so callers must discard them after an error.
    tagBytes = 16;
    if ~isempty(state.pending)
        bytes = [state.pending, bytes];
    end
    count = numel(bytes) - tagBytes;
    if ~isLast
        % The last bytes so far may be the tag, so they wait for the next chunk.
        count = max(0, count - mod(count, state.blockBytes));
    elseif count < 0
        error('cryptobench:badCiphertext', '%s ciphertext ends in a tag of %d bytes, but only %d are there.', ...
              state.title, tagBytes, numel(bytes));
    end
    state.pending = bytes(count + 1:end);
    [out, state] = cryptobench.schemes.advanceWithTag(state, false, bytes(1:count), uint8([]), isLast);
    if isLast && any(state.tag ~= state.pending)
        error('cryptobench:decryptionFailed', ...
              ['%s decryption failed, because the tag does not match. The key or an option, such as ', ...
               'AssociatedData, is not what encrypt was given, or the ciphertext was changed.'], state.title);
    end
    state.isKeyConfirmed = isLast;
end

function [bytes, state] = withoutPadding(bytes, state)
    count = double(bytes(end));
    if count < 1 || count > state.blockBytes || any(bytes(end - count + 1:end) ~= count)
        error('cryptobench:badPadding', ...
              ['%s decryption did not end in PKCS #7 padding: the key, IV or Mode is wrong, or the ', ...
               'ciphertext is damaged or cut short. For unpadded data, use Padding none.'], state.title);
    end
    bytes = bytes(1:end - count);
    % One wrong key in 256 gives a valid padding of one byte, so that proves too little. If the caller
    % gave the IV, a wrong one changes only the first block, and the padding may still be valid.
    state.isKeyConfirmed = count > 1 && (state.hasHeader || state.ivBytes == 0);
end
