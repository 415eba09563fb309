function cipher = pak2017()
    % PAK2017 Sorting permutation, chained diffusion and rotation.
    %   C. Pak and L. Huang, "A new color image encryption using combination of the 1D chaotic map", Signal
    %   Processing, 2017.
    %   Written from memory. The paper joins three colour channels into one sequence, and here there is one channel.
    %   The map is the sine-sine map with k = 14, and the number of discarded steps is fixed.

    cipher = cryptobench.cipher('Pak 2017', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 3), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    [order, mask, shift] = schedule(key, numel(pixels));
    p = bench.papers.runningXor(mod(double(pixels(order)) + mask, 256));
    out = uint8(reshape(circshift(p, -shift), size(pixels)));
end

function out = decrypt(pixels, key)
    [order, mask, shift] = schedule(key, numel(pixels));
    out = pixels;
    out(order) = mod(bench.papers.undoRunningXor(circshift(double(pixels(:)), shift)) - mask, 256);
end

function [order, mask, shift] = schedule(key, n)
    gain = 10 * key(2) * 2^14;
    x = bench.papers.orbit(@(v) mod(gain * sin(pi * v), 1), key(1), n);
    [~, order] = sort(x);
    mask = bench.papers.quantize(x, 256);
    shift = floor(key(3) * n);
end
