function cipher = fridrich1998()
    % FRIDRICH1998 Baker map and nonlinear feedback.
    %   J. Fridrich, "Symmetric ciphers based on two-dimensional chaotic maps", International Journal of Bifurcation
    %   and Chaos, 1998.
    %   Written from memory. There are four rounds, fewer than the paper advises. The strips of the baker map have
    %   widths that divide the side. The grey-level mixing adds the product of the coordinates, and the feedback table
    %   comes from a logistic orbit.

    cipher = cryptobench.cipher('Fridrich 1998', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 3), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    [order, mix, rule, first] = schedule(key, size(pixels, 1));
    p = double(pixels(:));
    for r = 1:4
        p(order) = mod(p + mix, 256);
        p = bench.papers.chain(rule, p, first);
    end
    out = uint8(reshape(p, size(pixels)));
end

function out = decrypt(pixels, key)
    [order, mix, rule, first] = schedule(key, size(pixels, 1));
    p = double(pixels(:));
    for r = 1:4
        p = bench.papers.undoChain(rule, p, first);
        p = mod(p(order) - mix, 256);
    end
    out = uint8(reshape(p, size(pixels)));
end

function [order, mix, rule, first] = schedule(key, side)
    powers = 1 + bench.papers.quantize(bench.papers.logistic(key(1), side), log2(side) - 2);
    order = zeros(side);
    left = 0;
    while left < side
        width = 2^min(powers(left + 1), floor(log2(side - left)));
        q = side / width;
        [y, x] = ndgrid(0:side - 1, 0:width - 1);
        order(:, left + (1:width)) = 1 + floor(y / q) + left + side * (q * x + mod(y, q));
        left = left + width;
    end
    order = order(:);
    mix = reshape((0:side - 1)' * (0:side - 1), [], 1);
    g = bench.papers.quantize(bench.papers.logistic(key(2), 256), 256);
    rule = @(value, previous) mod(value + g(previous + 1), 256);
    first = bench.papers.quantize(key(3), 256);
end
