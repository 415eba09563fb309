function cipher = ye2018()
    % YE2018 Shifts and column diffusion keyed by information entropy.
    %   G. Ye, C. Pan, X. Huang, Z. Zhao and J. He, "A chaotic image encryption algorithm based on information
    %   entropy", International Journal of Bifurcation and Chaos, 2018.
    %   Written from memory. The image's entropy, a further output, changes the shifts. The entropy of the columns
    %   still to come changes the diffusion of each column. The constants and the way that the shifts are drawn may
    %   differ from the paper.

    cipher = cryptobench.cipher('Ye 2018', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 4), 'Takes', 'array');
end

function [out, s] = encrypt(pixels, key)
    side = size(pixels, 1);
    s = entropyOf(tally(pixels));
    [order, offset, k] = schedule(key, s, side);
    p = [zeros(side, 1), mod(double(pixels(order)) + offset, 256)];
    counts = tally(p(:, 2:end));
    for j = 1:side
        counts = counts - tally(p(:, j + 1));
        d = 1 + mod(ceil(entropyOf(counts) * 1e14), side);
        p(:, j + 1) = mod(p(:, j + 1) + d * (p(:, j) + k(:, j)) + k(:, d), 256);
    end
    out = uint8(p(:, 2:end));
end

function out = decrypt(pixels, key, s)
    side = size(pixels, 1);
    [order, offset, k] = schedule(key, s, side);
    p = [zeros(side, 1), double(pixels)];
    counts = zeros(256, 1);
    for j = side:-1:1
        d = 1 + mod(ceil(entropyOf(counts) * 1e14), side);
        p(:, j + 1) = mod(p(:, j + 1) - d * (p(:, j) + k(:, j)) - k(:, d), 256);
        counts = counts + tally(p(:, j + 1));
    end
    out = pixels;
    out(order) = mod(p(:, 2:end) - offset, 256);
end

function [order, offset, k] = schedule(key, s, side)
    start = mod(key(1:2) + (s + [1, 2]) ./ (s + key(3) + key(4) + [1, 2]), 1);
    shifts = bench.papers.quantize(bench.papers.orbit(@adjustedSine, start, side), side);
    [i, j] = ndgrid(0:side - 1);
    offset = side^2 + i + j + 2;
    i = mod(i + shifts(:, 2)', side);
    order = 1 + i + side * mod(j + shifts(i + 1), side);
    k = reshape(bench.papers.quantize(bench.papers.orbit(@adjustedSine, key(3:4), side^2 / 2)', 256), side, side);
end

function v = adjustedSine(v)
    x = sin(0.8116 * pi * (v(:, 2) + 3) .* v(:, 1) .* (1 - v(:, 1)));
    v = [x, sin(0.8116 * pi * (x + 3) .* v(:, 2) .* (1 - v(:, 2)))];
end

function counts = tally(values)
    counts = full(sparse(double(values(:)) + 1, 1, 1, 256, 1));
end

function s = entropyOf(counts)
    shares = counts(counts > 0) / sum(counts);
    s = -sum(shares .* log2(shares));
end
