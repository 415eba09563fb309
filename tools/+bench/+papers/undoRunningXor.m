function out = undoRunningXor(bytes)
    % UNDORUNNINGXOR The inverse of runningXor.
    %   Each row is XORed with the row above it.

    out = bitxor(bytes, [zeros(1, size(bytes, 2)); bytes(1:end - 1, :)]);
end
