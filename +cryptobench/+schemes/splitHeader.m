function [bytes, state] = splitHeader(bytes, state)
    % SPLITHEADER Take the header that frame made off the front of BYTES, and put its IV into STATE.
    %   If STATE needs no IV, or is not from startMessage, nothing changes.

    if ~isfield(state, 'hasHeader') || numel(state.iv) >= state.ivBytes
        return
    end
    count = numel(state.header) + state.ivBytes;
    if numel(bytes) < count || any(bytes(1:numel(state.header)) ~= state.header)
        error('cryptobench:missingIV', ...
              ['The ciphertext does not start with %s and an IV. If it was made with an IV given, ', ...
               'or by another program, pass that IV. Otherwise check Mode, and that it is whole.'], char(state.header));
    end
    state.iv = bytes(numel(state.header) + 1:count);
    state.hasHeader = true;
    bytes = bytes(count + 1:end);
end
