function [ciphers, methods] = fieldCiphers(onlySide)
    % FIELDCIPHERS Weak image ciphers of the kinds that public MATLAB projects use, as a cell row.
    %   METHODS names the attack that breaks each. They take square grey images, and the one named '16 bits' takes
    %   uint16. With ONLYSIDE they refuse any other size, as a cipher whose key is a permutation does.

    kinds = {'sums and XOR', 'affine', @mixed, @unmixed
             'random border', 'affine', @bordered, @unbordered
             'products', 'affine', @(x, key) products(moved(x, key, 1), key), ...
             @(c, key) movedBack(quotients(c, key), key, 1)
             'sums, then products', 'affine', @(x, key) products(sums(x, key, 256), key), ...
             @(c, key) differences(quotients(c, key), key, 256)
             'sum as an output', 'sameSum', @seededBySum, @unseeded
             'sum in the ciphertext', 'sameSum', @withSumBehind, @withoutSumBehind
             'order from the histogram', 'sameSum', @seededByHistogram, @unseededByHistogram
             'sum, two rounds', 'sameSum', @seededRounds, @unseededRounds
             'powers', 'substitution', @(x, key) power323(masked(x, key, 1), 5), ...
             @(c, key) masked(power323(c, 173), key, 1)
             'DNA letters', 'dnaSubstitution', @toLetters, @fromLetters
             'Base64', 'pixelPermutationThenChain', ...
             @(x, key) cryptobench.fromBytes(uint8(sums(x, key, 256)), 'base64'), ...
             @(c, key) differences(double(cryptobench.toBytes(c, 'base64')), key, 256)
             '16 bits', 'affine', @(x, key) uint16(sums(x, key, 65536)), @(c, key) differences(double(c), key, 65536)
             'phase masks', 'linearNumbers', @(x, key) ifft2(fft2(x .* phases(x, key, 1)) .* phases(x, key, 2)), ...
             @(c, key) ifft2(fft2(c) ./ phases(c, key, 2)) ./ phases(c, key, 1)};
    if nargin == 0
        onlySide = [];
    end
    methods = kinds(:, 2)';
    ciphers = cell(size(methods));
    for k = 1:numel(ciphers)
        [name, ~, encrypt, decrypt] = kinds{k, :};
        ciphers{k} = cryptobench.cipher(name, 'Encrypt', @(x, key) encrypt(checked(x, onlySide), key), 'Decrypt', ...
                                        decrypt, ...
                                        'Keygen', @() rand(), 'Takes', 'array', ...
                                        'Tolerance', 1e-6 * strcmp(name, 'phase masks'));
    end
end

function x = checked(x, side)
    assert(isempty(side) || size(x, 1) == side, 'The key is for another size.');
    x = double(x);
end

function values = draw(x, key, stream)
    values = reshape(mod(1e4 * sin(stream + key * (1:numel(x))'.^1.5), 1), size(x));
end

function x = moved(x, key, stream)
    [~, order] = sort(draw(x(:), key, stream));
    x(:) = x(order);
end

function x = movedBack(x, key, stream)
    [~, order] = sort(draw(x(:), key, stream));
    x(order) = x(:);
end

function x = masked(x, key, stream)
    x = bitxor(double(x), floor(256 * draw(x, key, stream)));
end

function x = sums(x, key, modulus)
    x = moved(x, key, 1) + floor(modulus * draw(x, key, 2));
    x(:) = mod(cumsum(x(:)), modulus);
end

function x = differences(x, key, modulus)
    x = double(x);
    x(:) = diff([0; x(:)]);
    x = movedBack(mod(x - floor(modulus * draw(x, key, 2)), modulus), key, 1);
end

function x = mixed(x, key)
    for step = 1:2
        x = masked(moved(sums(x, key / step, 256), key, 3), key, 4);
    end
end

function x = unmixed(x, key)
    for step = 2:-1:1
        x = differences(movedBack(masked(x, key, 4), key, 3), key / step, 256);
    end
end

function c = bordered(x, key)
    c = floor(256 * rand(size(x) + 2));
    c(2:end - 1, 2:end - 1) = x;
    c = sums(sums(c, key, 256), key / 2, 256);
end

function x = unbordered(c, key)
    x = differences(differences(c, key / 2, 256), key, 256);
    x = x(2:end - 1, 2:end - 1);
end

function [powers, logs] = tables257()
    powers = ones(256, 1);
    for k = 2:256
        powers(k) = mod(5 * powers(k - 1), 257);
    end
    logs(powers, 1) = 0:255;
end

function x = products(x, key)
    % Each value plus 1 is multiplied by a factor from the key, and by the result before it.
    [powers, logs] = tables257();
    x(:) = powers(1 + mod(cumsum(logs(x(:) + 1) + floor(256 * draw(x(:), key, 5))), 256)) - 1;
end

function x = quotients(x, key)
    [powers, logs] = tables257();
    x(:) = powers(1 + mod(diff([0; logs(x(:) + 1)]) - floor(256 * draw(x(:), key, 5)), 256)) - 1;
end

function [c, total] = seededBySum(x, key)
    total = sum(x(:));
    c = masked(moved(x, key, total), key, total + 0.5);
end

function x = unseeded(c, key, total)
    x = movedBack(masked(c, key, total + 0.5), key, total);
end

function c = withSumBehind(x, key)
    [c, total] = seededBySum(x, key);
    c = uint8([c(:)', mod(floor(total ./ 256.^(3:-1:0)), 256)]);
end

function x = withoutSumBehind(c, key)
    x = unseeded(c(1:end - 4), key, double(c(end - 3:end)) * 256.^(3:-1:0)');
end

function c = seededByHistogram(x, key)
    c = masked(moved(x, key, sum(x(:).^2)), key, 1);
end

function x = unseededByHistogram(c, key)
    x = masked(c, key, 1);
    x = movedBack(x, key, sum(x(:).^2));
end

function [c, level] = seededRounds(x, key)
    level = mean(x(:)) / 255;
    c = mixed(x, key + level);
end

function x = unseededRounds(c, key, level)
    x = unmixed(c, key + level);
end

function c = power323(x, exponent)
    table = ones(323, 1);
    for k = 1:exponent
        table = mod(table .* (0:322)', 323);
    end
    c = table(x + 1);
end

function text = toLetters(x, key)
    letters = 'ACGT';
    x = masked(x, key, 1);
    text = letters(1 + mod(floor(x(:)' ./ 4.^(3:-1:0)'), 4));
    text = text(:)';
end

function x = fromLetters(text, key)
    [~, bases] = ismember(text, 'ACGT');
    x = masked(4.^(3:-1:0) * reshape(bases - 1, 4, []), key, 1);
end

function mask = phases(x, key, stream)
    mask = exp(2i * pi * draw(x, key, stream));
end
