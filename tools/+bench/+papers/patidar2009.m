function cipher = patidar2009()
    % PATIDAR2009 XOR keys, two diffusion passes and a standard-map mask.
    %   V. Patidar, N. K. Pareek and K. K. Sud, "A new substitution-diffusion based image cipher using chaotic
    %   standard and logistic maps", Communications in Nonlinear Science and Numerical Simulation, 2009.
    %   Written from memory. The paper is for colour: here the vertical pass has no other channels to mix in, and the
    %   mask is that of the blue channel. The fourth key value adds to a fixed number of discarded steps.

    cipher = cryptobench.cipher('Patidar 2009', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() [2 * pi * rand(1, 2), 18 + 200 * rand(), ...
                                               100 + floor(900 * rand())], 'Takes', 'array');
end

function out = encrypt(pixels, key)
    [short, mask] = schedule(key, numel(pixels));
    p = bench.papers.runningXor(bitxor(reshape(double(pixels'), [], 1), short));
    p = reshape(p, size(pixels))';
    p = flipud(bench.papers.runningXor(flipud(p(:))));
    out = uint8(bitxor(reshape(p, size(pixels)), reshape(mask, size(pixels))'));
end

function out = decrypt(pixels, key)
    [short, mask] = schedule(key, numel(pixels));
    p = bitxor(double(pixels), reshape(mask, size(pixels))');
    p = reshape(flipud(bench.papers.undoRunningXor(flipud(p(:)))), size(pixels))';
    out = uint8(reshape(bitxor(bench.papers.undoRunningXor(p(:)), short), size(pixels))');
end

function [short, mask] = schedule(key, n)
    short = repmat(mod(floor([128 / pi * key(1:2), key(3:4)]'), 256), n / 4, 1);
    s = key(1:2);
    for i = 1:key(4)
        x = s(1) + key(3) * sin(s(2));
        s = mod([x, s(2) + x], 2 * pi);
    end
    mask = floor(256 * bench.papers.logistic(mod(sum(s), 1), n));
end
