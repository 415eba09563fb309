function cipher = wong2008()
    % WONG2008 Standard map with add-and-shift, and logistic diffusion.
    %   K.-W. Wong, B. S.-H. Kwok and W.-S. Law, "A fast image encryption scheme based on chaotic standard map",
    %   Physics Letters A, 2008.
    %   Written from memory. There are two rounds, each with two permutations and one diffusion. The round keys come
    %   from a logistic orbit.

    cipher = cryptobench.cipher('Wong 2008', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 2), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    p = double(pixels(:));
    for r = 1:2
        [order, seeds] = schedule(key(r), size(pixels, 1));
        for k = 1:2
            p(order) = bench.papers.chain(@addAndShift, p, seeds(k));
        end
        p = bench.papers.chain(@diffuse, p, seeds(3));
    end
    out = uint8(reshape(p, size(pixels)));
end

function out = decrypt(pixels, key)
    p = double(pixels(:));
    for r = 2:-1:1
        [order, seeds] = schedule(key(r), size(pixels, 1));
        p = bench.papers.undoChain(@diffuse, p, seeds(3));
        for k = 2:-1:1
            p = bench.papers.undoChain(@addAndShift, p(order), seeds(k));
        end
    end
    out = uint8(reshape(p, size(pixels)));
end

function out = addAndShift(value, previous)
    total = mod(value + previous, 256);
    scale = 2.^mod(previous, 8);
    out = floor(total ./ scale) + mod(total, scale) * 256 ./ scale;
end

function out = diffuse(value, previous)
    x = previous / 256;
    out = bitxor(value, min(floor(1024 * x .* (1 - x)), 255));
end

function [order, seeds] = schedule(start, side)
    k = bench.papers.quantize(bench.papers.logistic(start, 6), 65536);
    [x, y] = ndgrid(0:side - 1);
    x = mod(x + y + k(1) + k(2), side);
    y = mod(y + k(2) + round((1000 + k(3)) * sin(2 * pi * x / side)), side);
    order = 1 + x(:) + side * y(:);
    seeds = mod(k(4:6), 256);
end
