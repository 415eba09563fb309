function core = sha1()
    % SHA1 The core of SHA-1 (FIPS 180-4, section 6.1), as cryptobench.hashes.start describes it.

    tables.constants = cryptobench.arith.bitsOf(repelem(floor(2^30 * sqrt([2, 3, 5, 10])), 20), 32, 'highest');
    tables.carries = cryptobench.hashes.carryMatrix();
    initial = cryptobench.hashes.wordsOf('67452301 efcdab89 98badcfe 10325476 c3d2e1f0', 32);
    core = struct('blockBytes', 64, 'lengthBytes', 8, 'first', 'highest', 'initial', initial(:), ...
                  'tables', tables, 'absorb', @absorb);
end

function state = absorb(state, blocks, tables)
    count = size(state, 2);
    carries = tables.carries;
    left5 = [6:32, 1:5];
    left30 = [31:32, 1:30];
    words = schedule(blocks) + reshape(tables.constants, 32, 1, []);
    for first = 1:count:size(blocks, 2)
        w = words(:, first:first + count - 1, :);
        a = state(1:32, :);
        b = state(33:64, :);
        c = state(65:96, :);
        d = state(97:128, :);
        e = state(129:160, :);
        for t = 1:80
            if t <= 20
                mixed = d + b .* (c - d);
            elseif t > 40 && t <= 60
                mixed = b + c + d > 1;
            else
                mixed = (b ~= c) ~= d;
            end
            total = a(left5, :) + mixed + e + w(:, :, t);
            e = d;
            d = c;
            c = b(left30, :);
            b = a;
            a = mod(floor(carries * total), 2);
        end
        state = reshape(mod(floor(carries * reshape(state + [a; b; c; d; e], 32, [])), 2), 160, []);
    end
end

function w = schedule(blocks)
    % It does not depend on the state, so it is made for all blocks at once.
    w = false(32, size(blocks, 2), 80);
    w(:, :, 1:16) = permute(reshape(cryptobench.arith.bitsOf(blocks, 8, 'highest'), 32, 16, []), [1, 3, 2]) > 0;
    for t = 17:80
        w([32, 1:31], :, t) = (w(:, :, t - 3) ~= w(:, :, t - 8)) ~= (w(:, :, t - 14) ~= w(:, :, t - 16));
    end
end
