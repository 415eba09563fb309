function cipher = zhu2011()
    % ZHU2011 Cat maps on bit planes, and logistic diffusion.
    %   Z.-L. Zhu, W. Zhang, K.-W. Wong and H. Yu, "A chaos-based symmetric image encryption scheme using a bit-level
    %   permutation", Information Sciences, 2011.
    %   Written from memory. Each of the four high planes moves alone, and the four low planes move together. There
    %   are three rounds. The way that the parameters are drawn from the logistic orbit is simplified.

    cipher = cryptobench.cipher('Zhu 2011', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 2), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    p = double(pixels(:));
    weights = [1, 16, 32, 64, 128];
    for r = 1:3
        [order, first] = schedule(key, size(pixels, 1), r);
        parts = mod(floor(p ./ weights), [16, 2, 2, 2, 2]);
        parts(order) = parts;
        p = bench.papers.chain(@diffuse, parts * weights', first);
    end
    out = uint8(reshape(p, size(pixels)));
end

function out = decrypt(pixels, key)
    p = double(pixels(:));
    weights = [1, 16, 32, 64, 128];
    for r = 3:-1:1
        [order, first] = schedule(key, size(pixels, 1), r);
        parts = mod(floor(bench.papers.undoChain(@diffuse, p, first) ./ weights), [16, 2, 2, 2, 2]);
        p = parts(order) * weights';
    end
    out = uint8(reshape(p, size(pixels)));
end

function out = diffuse(value, previous)
    x = previous / 1000;
    out = bitxor(value, mod(floor(4000 * x .* (1 - x)), 256));
end

function [order, first] = schedule(key, side, r)
    k = reshape(bench.papers.quantize(bench.papers.logistic(key(1), 30), side), 6, 5);
    [x, y] = ndgrid(0:side - 1);
    x = mod(x(:) + y(:) * k(2 * r - 1, :), side);
    y = mod(y(:) + x .* k(2 * r, :), side);
    order = 1 + x + side * y + side^2 * (0:4);
    first = mod(floor(4000 * key(2) * (1 - key(2))), 256);
end
