function cipher = xu2016()
    % XU2016 Mutual diffusion and swapping of two groups of bit planes.
    %   L. Xu, Z. Li, J. Li and W. Hua, "A novel bit-level image encryption algorithm based on chaotic maps", Optics
    %   and Lasers in Engineering, 2016.
    %   Written from memory. There is one round. The first bit of each group is not chained to the last, so that
    %   decryption is exact. The swaps depend on the number of 1 bits, which they do not change.

    cipher = cryptobench.cipher('Xu 2016', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 4), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    a = toBits(pixels);
    b = toBits(bench.papers.quantize(sequence(key(1), key(2), numel(pixels)), 256));
    high = mod(diff([0; circshift(a(:, 1), sum(a(:, 2)))]) + a(:, 2) + b(:, 1), 2);
    c = [high, mod(diff([0; circshift(a(:, 2), sum(high))]) + high + b(:, 2), 2)];
    out = toPixels(c(swaps(key, c)), size(pixels));
end

function out = decrypt(pixels, key)
    c = toBits(pixels);
    c(swaps(key, c)) = c;
    b = toBits(bench.papers.quantize(sequence(key(1), key(2), numel(pixels)), 256));
    low = circshift(mod(cumsum(c(:, 2) + c(:, 1) + b(:, 2)), 2), -sum(c(:, 1)));
    high = circshift(mod(cumsum(c(:, 1) + low + b(:, 1)), 2), -sum(low));
    out = toPixels([high, low], size(pixels));
end

function order = swaps(key, bits)
    % Bit i of one group swaps with a chosen bit of the other, for each i in turn. So it receives what the
    % previous swap with the same target left there, and one stable sort finds all the results.
    n = size(bits, 1);
    targets = reshape(1 + bench.papers.quantize(sequence(mod(key(3) + sum(bits(:)) / n, 1), key(4), 2 * n), n), n, 2);
    order = reshape(1:2 * n, n, 2);
    for g = 1:2
        [target, i] = sort(targets(:, g));
        own = order(i, g);
        isFirst = [true; diff(target) > 0];
        isLast = circshift(isFirst, -1);
        order(i, g) = circshift(own, 1);
        order(i(isFirst), g) = order(target(isFirst), 3 - g);
        order(target(isLast), 3 - g) = own(isLast);
    end
end

function x = sequence(start, control, n)
    p = control / 2;
    x = bench.papers.orbit(@(v) min(v, 1 - v) / p .* (min(v, 1 - v) < p) + ...
                           max(min(v, 1 - v) - p, 0) / (0.5 - p), start, n);
end

function bits = toBits(pixels)
    bits = reshape(mod(floor(double(pixels(:)) ./ 2.^(7:-1:0)), 2), [], 2);
end

function pixels = toPixels(bits, shape)
    pixels = uint8(reshape(reshape(bits, [], 8) * 2.^(7:-1:0)', shape));
end
