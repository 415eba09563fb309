function [out, state] = encryptChunk(bytes, state, isLast)
    % ENCRYPTCHUNK Encrypt the next BYTES of a message with a block, stream or authenticated cipher.
    %   The layout of the message is in frame, and STATE is described in startMessage.

    if ~isLast || ~isempty(state.pending)
        [bytes, state] = cryptobench.schemes.takeWhole(bytes, state, state.blockBytes, isLast);
    end
    [state.iv, header, padding] = cryptobench.schemes.frame(state, numel(bytes), isLast);
    leftOver = mod(numel(bytes) + numel(padding), state.blockBytes);
    if ~isempty(state.tagged)
        [out, state] = cryptobench.schemes.advanceWithTag(state, true, bytes, header, isLast);
        return
    elseif leftOver > 0 && state.needsWholeBlocks
        error('cryptobench:badLength', ...
              ['With Padding none, DATA for %s must be whole blocks of %d bytes, but %d are left ', ...
               'over. Padding pkcs7, and the modes ctr, cfb and ofb, take any length.'], ...
              state.title, state.blockBytes, leftOver);
    end
    [out, state] = cryptobench.schemes.advance(state, true, bytes, padding, header);
end
