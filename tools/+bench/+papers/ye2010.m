function cipher = ye2010()
    % YE2010 Row and column scrambling of the matrix of pixel bits.
    %   G. Ye, "Image scrambling encryption algorithm of pixel bit based on chaos map", Pattern Recognition Letters,
    %   2010.
    %   Written from memory. The logistic parameter and the number of discarded steps are fixed. Each row has its own
    %   order of bits.

    cipher = cryptobench.cipher('Ye 2010', 'Encrypt', @encrypt, 'Decrypt', @decrypt, ...
                                'Keygen', @() 0.05 + 0.9 * rand(1, 1), 'Takes', 'array');
end

function out = encrypt(pixels, key)
    bits = toBits(pixels);
    out = toPixels(bits(schedule(key, size(pixels, 1))));
end

function out = decrypt(pixels, key)
    bits = toBits(pixels);
    bits(schedule(key, size(pixels, 1))) = bits;
    out = toPixels(bits);
end

function order = schedule(key, side)
    x = bench.papers.logistic(key, side + 8 * side^2);
    [~, down] = sort(x(1:side));
    [~, across] = sort(reshape(x(side + 1:end), 8 * side, side), 1);
    order = across + 8 * side * (down' - 1);
end

function bits = toBits(pixels)
    % Each column holds the bits of one row of the image.
    bits = reshape(mod(floor(reshape(double(pixels'), 1, []) ./ 2.^(0:7)'), 2), [], size(pixels, 1));
end

function pixels = toPixels(bits)
    pixels = uint8(reshape(2.^(0:7) * reshape(bits, 8, []), [], size(bits, 2))');
end
