function [iv, header, padding] = frame(state, byteCount, isLast)
    % FRAME What is put around the next BYTECOUNT bytes of a message.
    %   A message is laid out as: header, ciphertext of the bytes and their padding, tag.
    %     header    the bytes CBv1 and a fresh IV. There is none if STATE has an IV, or needs none
    %     padding   PKCS #7 (RFC 5652, section 6.3), after the last bytes of a padded mode
    %     tag       16 bytes, if the cipher has one: see advanceWithTag
    %   splitHeader reads the header back. STATE is described in startMessage.

    iv = state.iv;
    padding = state.header(1:0);
    if numel(iv) < state.ivBytes
        iv = cryptobench.arith.randomBytes(state.ivBytes);
        header = [state.header, iv];
    else
        header = padding;
    end
    if isLast && state.isPadded
        missing = state.blockBytes - mod(byteCount, state.blockBytes);
        padding(1:missing) = missing;
    end
end
