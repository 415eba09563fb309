function cipher = xian2021()
    % XIAN2021 Fractal sorting matrix and global diffusion, with hashed keys.
    %   Y. Xian and X. Wang, "Fractal sorting matrix and its application on chaotic image encryption", Information
    %   Sciences, 2021.
    %   Written from memory. Only the outline follows the paper. The image's SHA-256 hash, a further output, changes
    %   the start of Chen's system. A 2-by-2 sorting matrix grows into the scrambling order, and diffusion reads and
    %   writes the pixels in two chaotic orders. The choice of hash and the formulas for the keys and the diffusion
    %   are our own.

    cipher = cryptobench.cipher('Xian 2021', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 3), 'Takes', 'array');
end

function [out, digest] = encrypt(pixels, key)
    digest = cryptobench.hashes.compute('sha256', pixels(:)');
    [source, target, mask] = schedule(key, digest, size(pixels, 1));
    out = pixels;
    out(target) = bench.papers.runningXor(bitxor(double(pixels(source)), mask));
end

function out = decrypt(pixels, key, digest)
    [source, target, mask] = schedule(key, digest, size(pixels, 1));
    out = pixels;
    out(source) = bitxor(bench.papers.undoRunningXor(double(pixels(target))), mask);
end

function [source, target, mask] = schedule(key, digest, side)
    words = 256.^(-1:-1:-8) * reshape(double(digest), 8, 4);
    slope = @(s) [35 * (s(:, 2) - s(:, 1)), 28 * s(:, 2) - s(:, 1) .* (s(:, 3) + 7), ...
                  s(:, 1) .* s(:, 2) - 3 * s(:, 3)];
    s = bench.papers.flow(slope, key + words(1:3) + words(4), side^2);
    [~, orders] = sort(mod(s(:, 1:2) * 1e4, 1), 1);
    [~, seed] = sort(mod(s(1:4, 3) * 1e4, 1));
    fractal = 1;
    while size(fractal, 1) < side
        fractal = kron(reshape(seed - 1, 2, 2), numel(fractal) * ones(size(fractal))) + repmat(fractal, 2, 2);
    end
    source = fractal(orders(:, 1));
    target = orders(:, 2);
    mask = bench.papers.quantize(s(:, 3), 256);
end
