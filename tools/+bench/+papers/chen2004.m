function cipher = chen2004()
    % CHEN2004 3D cat map and XOR-plus-modulo diffusion.
    %   G. Chen, Y. Mao and C. K. Chui, "A symmetric image encryption scheme based on 3D chaotic cat maps", Chaos,
    %   Solitons & Fractals, 2004.
    %   Written from memory. There are three rounds. A logistic orbit replaces Chen's system in the key schedule, and
    %   the mask uses the low digits of every logistic value, where the paper scales those within a range.

    cipher = cryptobench.cipher('Chen 2004', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 3), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    [order, mask, first] = schedule(key, numel(pixels));
    p = double(pixels(:));
    for r = 1:3
        p(order) = p;
        p = bitxor(bench.papers.runningXor(bitxor(mod(p + mask, 256), mask)), first);
    end
    out = uint8(reshape(p, size(pixels)));
end

function out = decrypt(pixels, key)
    [order, mask, first] = schedule(key, numel(pixels));
    p = double(pixels(:));
    for r = 1:3
        p = mod(bitxor(bench.papers.undoRunningXor(bitxor(p, first)), mask) - mask, 256);
        p = p(order);
    end
    out = uint8(reshape(p, size(pixels)));
end

function [order, mask, first] = schedule(key, n)
    % The pixels are piled into cubes, each as large as the remaining pixels allow.
    a = 1 + bench.papers.quantize(bench.papers.logistic(key(1), 6), 255);
    order = zeros(0, 1);
    while numel(order) < n
        side = floor((n - numel(order) + 0.5)^(1 / 3));
        [x, y, z] = ndgrid(0:side - 1);
        v = [x(:), y(:), z(:)];
        planes = [1, 3; 2, 3; 1, 2];
        for k = 1:3
            v(:, planes(k, :)) = mod(v(:, planes(k, :)) * [1, a(k + 3); a(k), a(k) * a(k + 3) + 1], side);
        end
        order(end + (1:side^3), 1) = numel(order) + 1 + v * [1; side; side^2];
    end
    mask = bench.papers.quantize(bench.papers.logistic(key(2), n), 256);
    first = bench.papers.quantize(key(3), 256);
end
