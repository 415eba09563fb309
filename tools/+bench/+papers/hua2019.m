function cipher = hua2019()
    % HUA2019 Latin-square scrambling and substitution in random order.
    %   Z. Hua, Y. Zhou and H. Huang, "Cosine-transform-based chaotic system for image encryption", Information
    %   Sciences, 2019.
    %   Written from memory. There are four rounds with the logistic-sine-cosine map. The key holds the starting value
    %   and parameter of each round, where the paper derives them from 256 bits. The index formulas may differ from
    %   the paper.

    cipher = cryptobench.cipher('Hua 2019', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 8), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    p = double(pixels);
    for r = 1:4
        [target, order, mask] = schedule(key(r), key(r + 4), size(p, 1));
        p(target) = p(1:size(target, 1), 1:size(target, 2));
        p = rot90(p, -1);
        p(order) = mod(p(order(end)) + cumsum(p(order) + mask), 256);
    end
    out = uint8(p);
end

function out = decrypt(pixels, key)
    p = double(pixels);
    for r = 4:-1:1
        [target, order, mask] = schedule(key(r), key(r + 4), size(p, 1));
        v = diff([0; p(order)]) - mask;
        v(1) = v(1) - v(end);
        p(order) = mod(v, 256);
        p = rot90(p);
        p(1:size(target, 1), 1:size(target, 2)) = p(target);
    end
    out = uint8(p);
end

function [target, order, mask] = schedule(start, a, side)
    % Scrambling covers m blocks of m pixels, and sends the pixels of a row to different blocks.
    width = floor(sqrt(side));
    m = width^2;
    step = @(v) cos(pi * (4 * a * v .* (1 - v) + (1 - a) * sin(pi * v) - 0.5));
    x = bench.papers.orbit(step, start, 4 * m + side^2);
    [~, ranks] = sort(reshape(x(1:4 * m), m, 4), 1);
    block = ranks(1 + mod(ranks(:, 2) + (0:m - 1), m)) - 1;
    places = ranks(2 * m + 1 + mod((0:m - 1)' + ranks(:, 4)', m)) - 1;
    place = places((1:m)' + m * block);
    target = 1 + width * mod(block, width) + mod(place, width) + ...
             side * (width * floor(block / width) + floor(place / width));
    x = reshape(x(4 * m + 1:end), side, side);
    [~, order] = sort(x, 1);
    order = reshape((order + side * (0:side - 1))', [], 1);
    mask = mod(floor(2^32 * x(order)), 256);
end
