function cipher = zhou2014()
    % ZHOU2014 Random pixel insertion, row substitution and rotation.
    %   Y. Zhou, L. Bao and C. L. P. Chen, "A new 1D chaotic system for image encryption", Signal Processing, 2014.
    %   Written from memory. Each of four rounds puts a pixel from rand before every row. These pixels stay in the
    %   ciphertext, so that decryption is exact, and its side is longer by 2. Each round has one logistic-tent
    %   sequence, where the paper has a rule that starts each row.

    cipher = cryptobench.cipher('Zhou 2014', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 5), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    p = double(pixels);
    for r = 1:4
        p = [floor(256 * rand(size(p, 1), 1)), bitxor(p, mask(key, r, size(p)))];
        p = rot90(bench.papers.runningXor(p')');
    end
    out = uint8(p);
end

function out = decrypt(pixels, key)
    p = reshape(double(pixels), sqrt(numel(pixels)), []);
    for r = 4:-1:1
        p = bench.papers.undoRunningXor(rot90(p, -1)')';
        p = p(:, 2:end);
        p = bitxor(p, mask(key, r, size(p)));
    end
    out = uint8(p);
end

function bytes = mask(key, r, shape)
    a = 4 * key(r + 1);
    x = bench.papers.orbit(@(v) mod(a * v .* (1 - v) + (4 - a) * min(v, 1 - v) / 2, 1), key(1), prod(shape));
    bytes = reshape(mod(floor(x * 1e10), 256), fliplr(shape))';
end
