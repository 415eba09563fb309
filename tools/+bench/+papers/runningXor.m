function out = runningXor(bytes)
    % RUNNINGXOR The cumulative XOR down each column.
    %   BYTES and OUT are doubles from 0 to 255.

    out = zeros(size(bytes));
    for weight = 2.^(0:7)
        out = out + weight * mod(cumsum(floor(bytes / weight), 1), 2);
    end
end
