function cipher = pareek2006()
    % PAREEK2006 Eight byte operations chosen by two logistic maps.
    %   N. K. Pareek, V. Patidar and K. K. Sud, "Image encryption using chaotic logistic map", Image and Vision
    %   Computing, 2006.
    %   Written from memory. The key has 80 bits. Grey pixels get the operations of the red channel. The formulas for
    %   the starting values are simplified, the last key byte is never 0, and a value of the second map outside 0.1 to
    %   0.9 leaves the pixel as it is, where the paper draws another.

    cipher = cryptobench.cipher('Pareek 2006', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() [floor(256 * rand(1, 9)), ceil(255 * rand())], 'Takes', 'array');
end

function out = encrypt(pixels, key)
    out = transform(pixels, key, 1);
end

function out = decrypt(pixels, key)
    out = transform(pixels, key, -1);
end

function out = transform(pixels, key, direction)
    % Each row of P is a block of 16 pixels. The key changes after every block, with a period of 256 blocks.
    p = reshape(double(pixels'), 16, [])';
    blocks = size(p, 1);
    k = mod(key(1:9) + key(10) * (0:blocks - 1)', 256);
    start = mod(key(4:6) * 256.^(-3:-1)' + sum(key(7:9)) / 769, 1);
    picks = reshape(bench.papers.quantize(bench.papers.logistic(0.01 + 0.98 * start, 24 * blocks), 24), 24, [])';
    word = k(:, 1:3) * 256.^(0:2)';
    y = 0.01 + 0.98 * mod((word + mod(floor(word ./ 2.^picks), 2) * 2.^(0:23)') / 2^24, 1);
    groups = [8, 8, 8, repmat(1:8, 1, 3), 8, 8, 8]';
    choices = zeros(blocks, key(10), 16, 'uint8');
    for i = 1:16 * key(10)
        y = 3.9999 * y .* (1 - y);
        choices(:, i) = groups(ceil(30 * y));
    end
    [v, a] = ndgrid(0:255, key(10) * (0:255));
    x4 = bitxor(v, mod(key(4) + a, 256));
    x7 = bitxor(v, mod(key(7) + a, 256));
    lookup = [255 - v; x4; mod(v + direction * (key(4) + key(5) + 2 * a), 256); 255 - x4; ...
              x7; mod(v + direction * (key(7) + key(8) + 2 * a), 256); 255 - x7; v];
    base = 2048 * mod((0:blocks - 1)', 256) - 255;
    steps = 1:key(10);
    if direction < 0
        steps = fliplr(steps);
    end
    for i = steps
        p = lookup(p + base + 256 * double(reshape(choices(:, i, :), blocks, 16)));
    end
    out = uint8(reshape(p', size(pixels))');
end
