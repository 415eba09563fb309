function cipher = chai2017()
    % CHAI2017 DNA coding with SHA-256 keys and row-by-row diffusion.
    %   X. Chai, Y. Chen and L. Broyde, "A novel chaos-based image encryption algorithm using DNA sequence
    %   operations", Optics and Lasers in Engineering, 2017.
    %   Written from memory. Only the outline follows the paper. The image's hash, a further output, changes the
    %   starting values. Chaotic circular shifts stand for the wave-based permutation, and the hash stands for the
    %   Hamming distances that also update the keys. The formulas for the keys and the coding rules are our own.

    cipher = cryptobench.cipher('Chai 2017', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 3), 'Takes', 'array');
end

function [out, digest] = encrypt(pixels, key)
    digest = cryptobench.hashes.compute('sha256', pixels(:)');
    [order, strand, ruleIn, ruleOut] = schedule(key, digest, size(pixels, 1));
    bases = toBases(pixels, ruleIn);
    out = toPixels(bench.papers.runningXor(bitxor(bases(order), strand)), ruleOut);
end

function out = decrypt(pixels, key, digest)
    [order, strand, ruleIn, ruleOut] = schedule(key, digest, size(pixels, 1));
    bases = toBases(pixels, ruleOut);
    bases(order) = bitxor(bench.papers.undoRunningXor(bases), strand);
    out = toPixels(bases, ruleIn);
end

function [order, strand, ruleIn, ruleOut] = schedule(key, digest, side)
    words = 256.^(-1:-1:-8) * reshape(double(digest), 8, 4);
    start = 0.05 + 0.9 * mod(key + words(1:3) + words(4), 1);
    step = @(v) [2.98, 3.27] .* v .* (1 - v) + ...
                [0.18 * v(:, 2).^2, 0.14 * v(:, 1) .* (v(:, 1) + v(:, 2))];
    k = bench.papers.quantize(bench.papers.orbit(@(v) mod(step(v), 1), start(1:2), 4 * side + 3), 4 * side);
    [i, j] = ndgrid(0:side - 1, 0:4 * side - 1);
    i = mod(i + k(1:4 * side, 2)', side);
    order = 1 + i + side * mod(j + k(i + 1), 4 * side);
    rules = [0 1 2 3; 0 2 1 3; 1 0 3 2; 1 3 0 2; 2 0 3 1; 2 3 0 1; 3 1 2 0; 3 2 1 0];
    rules = rules(1 + mod(k(end - 2:end, 1), 8), :);
    mask = bench.papers.quantize(bench.papers.logistic(start(3), side^2), 256);
    strand = toBases(reshape(mask, side, side), rules(3, :));
    ruleIn = rules(1, :);
    ruleOut = rules(2, :);
end

function bases = toBases(pixels, rule)
    digits = mod(floor(reshape(double(pixels'), 1, []) ./ [64; 16; 4; 1]), 4);
    bases = reshape(rule(digits + 1), [], size(pixels, 1))';
end

function pixels = toPixels(bases, rule)
    [~, inverse] = sort(rule);
    pixels = uint8(reshape([64, 16, 4, 1] * (inverse(reshape(bases', 4, []) + 1) - 1), [], size(bases, 1))');
end
