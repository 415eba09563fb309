function state = keccak(state)
    % KECCAK The permutation Keccak-f[1600] (FIPS 202, section 3) on each column of a 200-by-N uint8 matrix.
    %   A state is held as 1600 logicals: bit z of lane (x, y) is row 320 y + 64 x + z + 1. Then each
    %   step moves its bits by one table of rows, and ~= is the exclusive or.

    persistent tables
    if isempty(tables)
        tables = makeTables();
    end
    [left, right, inPlane, moved, next, afterNext] = tables.rows{:};
    flipped = tables.flipped;
    bits = reshape(tables.bitsOfByte(:, double(state) + 1), 1600, []);
    for k = 1:24
        parity = (bits(1:320, :) ~= bits(321:640, :)) ~= (bits(641:960, :) ~= bits(961:1280, :));
        parity = parity ~= bits(1281:1600, :);
        parity = parity(left, :) ~= parity(right, :);
        bits = bits ~= parity(inPlane, :);                          % theta
        bits = bits(moved, :);                                      % rho and pi
        bits = bits ~= (bits(next, :) < bits(afterNext, :));        % chi
        bits(flipped{k}, :) = ~bits(flipped{k}, :);                 % iota
    end
    state = uint8(reshape(2.^(0:7) * reshape(bits, 8, []), 200, []));
end

function tables = makeTables()
    [z, x, y] = ndgrid(0:63, 0:4, 0:4);
    row = @(x, y, z) reshape(320 * mod(y, 5) + 64 * mod(x, 5) + mod(z, 64) + 1, [], 1);
    left = row(x - 1, 0, z);
    right = row(x + 1, 0, z - 1);
    offsets = laneOffsets();
    rotated = row(x, y, z - offsets(5 * y + x + 1));
    tables.rows = {left(1:320), right(1:320), row(x, 0, z), rotated(row(x + 3 * y, x, z)), ...
                   row(x + 1, y, z), row(x + 2, y, z)};
    tables.flipped = roundConstants();
    tables.bitsOfByte = logical(cryptobench.arith.bitsOf(0:255, 8, 'lowest'));
end

function offsets = laneOffsets()
    % Algorithm 2.
    offsets = zeros(5, 5);
    lane = [1; 0];
    for t = 0:23
        offsets(lane(1) + 1, lane(2) + 1) = (t + 1) * (t + 2) / 2;
        lane = mod([0, 1; 2, 3] * lane, 5);
    end
end

function flipped = roundConstants()
    % Algorithms 5 and 6: for each round, the rows of the bits that its constant has set.
    flipped = cell(1, 24);
    register = 1;
    for k = 1:24
        for j = 0:6
            if mod(register, 2) == 1
                flipped{k}(end + 1) = 2^j;
            end
            register = bitxor(2 * register, 369 * (register >= 128));
        end
    end
end
