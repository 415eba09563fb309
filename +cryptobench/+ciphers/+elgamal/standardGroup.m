function group = standardGroup(bits)
    % STANDARDGROUP The group of RFC 3526 whose prime has BITS bits, or [] if there is none.
    %   GROUP has the limbs prime and generator, and exponentBytes. The prime is safe: (prime - 1) / 2
    %   is a prime too. So an exponent needs only twice as many bits as the group's security level.

    persistent groups
    %        bits  added to pi  security level
    known = [1536, 741804, 96
             2048, 124476, 112
             3072, 1690314, 128
             4096, 240904, 152
             6144, 929484, 176
             8192, 4743158, 200];
    if isempty(groups)
        groups = cell(1, size(known, 1));
    end
    group = [];
    row = find(known(:, 1) == bits);
    if ~isempty(row)
        if isempty(groups{row})
            groups{row} = struct('prime', primeOf(bits, known(row, 2)), 'generator', 2, ...
                                 'exponentBytes', 2 * known(row, 3) / 8);
        end
        group = groups{row};
    end
end

function prime = primeOf(bits, added)
    % 2^bits - 2^(bits - 64) - 1 + 2^64 * (floor(2^(bits - 130) * pi) + added), so 64 ones at each end.
    words = fliplr(cryptobench.ciphers.blowfish.piWords((bits - 128) / 32));
    scaledPi = [reshape([mod(words, 65536); floor(words / 65536)], 1, []), 3];
    [~, middle] = cryptobench.arith.divide(scaledPi, 4);
    ones64 = repmat(65535, 1, 4);
    prime = [ones64, cryptobench.arith.add(middle, added - 1), ones64];
end
