function out = chain(rule, bytes, first)
    % CHAIN Encrypt each byte with the ciphertext byte before it.
    %   OUT(i) = RULE(BYTES(i), OUT(i - 1)) for a column of doubles, with FIRST in the place of OUT(0). The number of
    %   bytes must be a square.

    [previous, value] = ndgrid(0:255);
    lookup = rule(value, previous);
    % A loop over pixels is slow. So find where each segment ends for all 256 values that may precede it,
    % link the segments, and then run them side by side. The result is the same.
    side = sqrt(numel(bytes));
    out = reshape(256 * bytes + 1, side, side)';
    ends = repmat(0:255, side, 1);
    for i = 1:side
        ends = lookup(out(:, i) + ends);
    end
    last = repmat(first, side, 1);
    for i = 2:side
        last(i) = ends(i - 1, last(i - 1) + 1);
    end
    for i = 1:side
        last = lookup(out(:, i) + last);
        out(:, i) = last;
    end
    out = reshape(out', [], 1);
end
