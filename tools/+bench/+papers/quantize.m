function values = quantize(x, modulus)
    % QUANTIZE Whole numbers below MODULUS from chaotic values.
    %   They come from the first 14 decimals of X.

    values = mod(floor(mod(abs(x), 1) * 1e14), modulus);
end
