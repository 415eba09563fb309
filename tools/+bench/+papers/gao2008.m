function cipher = gao2008()
    % GAO2008 Row and column shuffle, and a hyperchaotic mask.
    %   T. Gao and Z. Chen, "A new image encryption algorithm based on hyper-chaos", Physics Letters A, 2008.
    %   Written from memory. The orders of the rows and columns come from sorting a logistic orbit, where the paper
    %   draws indices until all have appeared.

    cipher = cryptobench.cipher('Gao 2008', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 5), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    [down, across, mask] = schedule(key, size(pixels, 1));
    out = bitxor(pixels(down, across), mask);
end

function out = decrypt(pixels, key)
    [down, across, mask] = schedule(key, size(pixels, 1));
    out = pixels;
    out(down, across) = bitxor(pixels, mask);
end

function [down, across, mask] = schedule(key, side)
    x = bench.papers.logistic(key(1), 2 * side);
    [~, down] = sort(x(1:side));
    [~, across] = sort(x(side + 1:end));
    slope = @(s) [36 * (s(:, 2) - s(:, 1)), 28 * s(:, 2) - s(:, 1) .* (s(:, 3) + 16) - s(:, 4), ...
                  s(:, 1) .* s(:, 2) - 3 * s(:, 3), s(:, 1) + 0.2];
    n = ceil(side^2 / 3);
    bytes = bench.papers.quantize(bench.papers.flow(slope, key(2:5), n), 256);
    % The first variable selects the three variables that mask the next three pixels.
    triples = [1, 2, 3; 1, 2, 4; 1, 3, 4; 2, 3, 4];
    mask = bytes((1:n)' + n * (triples(1 + mod(bytes(:, 1), 4), :) - 1))';
    mask = uint8(reshape(mask(1:side^2), side, side)');
end
