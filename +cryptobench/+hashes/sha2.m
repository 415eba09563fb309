function core = sha2(digestBits)
    % SHA2 The core of SHA-256, SHA-384 or SHA-512 (FIPS 180-4), as cryptobench.hashes.start describes it.

    % The rotations of the upper-case sigmas, and the two rotations and the shift of the lower-case ones (section 4.1).
    if digestBits == 256
        wordBits = 32;
        roundCount = 64;
        moves = [2, 13, 22; 6, 11, 25; 7, 18, 3; 17, 19, 10];
    else
        wordBits = 64;
        roundCount = 80;
        moves = [28, 34, 39; 14, 18, 41; 1, 8, 7; 19, 61, 6];
    end
    rotation = @(places) circshift(eye(wordBits), places, 1);
    shift = @(places) tril(rotation(places));
    sigma = @(k, last) rotation(moves(k, 1)) + rotation(moves(k, 2)) + last(moves(k, 3));
    tables = struct('sum0', sigma(1, rotation), 'sum1', sigma(2, rotation), ...
                    'sigma0', sigma(3, shift), 'sigma1', sigma(4, shift));

    % A sum of 64 bits would not be exact, so each half has its own carries. The value that leaves
    % the lower half, floor(overflow * x), enters the upper one through the column intake.
    half = cryptobench.hashes.carryMatrix();
    tables.carries = kron(eye(wordBits / 32), half);
    tables.overflow = [zeros(1, wordBits - 32), half(1, :) / 2];
    tables.intake = [half(1:wordBits - 32, end); zeros(32, 1)];

    % The constants of SHA-256 are the upper halves of those of SHA-512.
    constants = cryptobench.hashes.wordsOf(cubeRoots(), 64);
    tables.constants = reshape(constants(1:wordBits, 1:roundCount), wordBits, 1, []);
    initial = cryptobench.hashes.wordsOf(squareRoots(), 64);
    initial = initial(1:wordBits, (1:8) + 8 * (digestBits == 384));
    core = struct('blockBytes', 2 * wordBits, 'lengthBytes', wordBits / 4, 'first', 'highest', ...
                  'initial', initial(:), 'tables', tables, 'absorb', @absorb);
end

function state = absorb(state, blocks, tables)
    % Sections 6.2.2 and 6.4.2. The rounds repeat the line of carry, because a call would double their time.
    count = size(state, 2);
    sum0 = tables.sum0;
    sum1 = tables.sum1;
    carries = tables.carries;
    overflow = tables.overflow;
    intake = tables.intake;
    wordBits = numel(intake);
    words = schedule(blocks, tables) + tables.constants;
    for first = 1:count:size(blocks, 2)
        w = words(:, first:first + count - 1, :);
        variables = mat2cell(state, wordBits * ones(1, 8), count);
        [a, b, c, d, e, f, g, h] = variables{:};
        for t = 1:size(w, 3)
            t1 = h + mod(sum1 * e, 2) + g + e .* (f - g) + w(:, :, t);
            total = t1 + mod(sum0 * a, 2) + (a + b + c > 1);
            t1 = t1 + d;
            h = g;
            g = f;
            f = e;
            e = mod(floor(carries * t1 + intake * floor(overflow * t1)), 2);
            d = c;
            c = b;
            b = a;
            a = mod(floor(carries * total + intake * floor(overflow * total)), 2);
        end
        state = reshape(carry(reshape(state + [a; b; c; d; e; f; g; h], wordBits, []), tables), [], count);
    end
end

function w = schedule(blocks, tables)
    % It does not depend on the state, so it is made for all blocks at once.
    [wordBits, ~, roundCount] = size(tables.constants);
    w = zeros(wordBits, size(blocks, 2), roundCount);
    w(:, :, 1:16) = permute(reshape(cryptobench.arith.bitsOf(blocks, 8, 'highest'), wordBits, 16, []), [1, 3, 2]);
    for t = 17:roundCount
        w(:, :, t) = carry(mod(tables.sigma1 * w(:, :, t - 2), 2) + w(:, :, t - 7) + ...
                           mod(tables.sigma0 * w(:, :, t - 15), 2) + w(:, :, t - 16), tables);
    end
end

function bits = carry(sums, tables)
    bits = mod(floor(tables.carries * sums + tables.intake * floor(tables.overflow * sums)), 2);
end

function hex = squareRoots()
    % The first 64 bits after the point, for the first 16 primes (section 5.3).
    hex = ['6a09e667f3bcc908 bb67ae8584caa73b 3c6ef372fe94f82b a54ff53a5f1d36f1 ', ...
           '510e527fade682d1 9b05688c2b3e6c1f 1f83d9abfb41bd6b 5be0cd19137e2179 ', ...
           'cbbb9d5dc1059ed8 629a292a367cd507 9159015a3070dd17 152fecd8f70e5939 ', ...
           '67332667ffc00b31 8eb44a8768581511 db0c2e0d64f98fa7 47b5481dbefa4fa4'];
end

function hex = cubeRoots()
    % The first 64 bits after the point, for the first 80 primes (section 4.2.3).
    hex = ['428a2f98d728ae22 7137449123ef65cd b5c0fbcfec4d3b2f e9b5dba58189dbbc ', ...
           '3956c25bf348b538 59f111f1b605d019 923f82a4af194f9b ab1c5ed5da6d8118 ', ...
           'd807aa98a3030242 12835b0145706fbe 243185be4ee4b28c 550c7dc3d5ffb4e2 ', ...
           '72be5d74f27b896f 80deb1fe3b1696b1 9bdc06a725c71235 c19bf174cf692694 ', ...
           'e49b69c19ef14ad2 efbe4786384f25e3 0fc19dc68b8cd5b5 240ca1cc77ac9c65 ', ...
           '2de92c6f592b0275 4a7484aa6ea6e483 5cb0a9dcbd41fbd4 76f988da831153b5 ', ...
           '983e5152ee66dfab a831c66d2db43210 b00327c898fb213f bf597fc7beef0ee4 ', ...
           'c6e00bf33da88fc2 d5a79147930aa725 06ca6351e003826f 142929670a0e6e70 ', ...
           '27b70a8546d22ffc 2e1b21385c26c926 4d2c6dfc5ac42aed 53380d139d95b3df ', ...
           '650a73548baf63de 766a0abb3c77b2a8 81c2c92e47edaee6 92722c851482353b ', ...
           'a2bfe8a14cf10364 a81a664bbc423001 c24b8b70d0f89791 c76c51a30654be30 ', ...
           'd192e819d6ef5218 d69906245565a910 f40e35855771202a 106aa07032bbd1b8 ', ...
           '19a4c116b8d2d0c8 1e376c085141ab53 2748774cdf8eeb99 34b0bcb5e19b48a8 ', ...
           '391c0cb3c5c95a63 4ed8aa4ae3418acb 5b9cca4f7763e373 682e6ff3d6b2b8a3 ', ...
           '748f82ee5defb2fc 78a5636f43172f60 84c87814a1f0ab72 8cc702081a6439ec ', ...
           '90befffa23631e28 a4506cebde82bde9 bef9a3f7b2c67915 c67178f2e372532b ', ...
           'ca273eceea26619c d186b8c721c0c207 eada7dd6cde0eb1e f57d4f7fee6ed178 ', ...
           '06f067aa72176fba 0a637dc5a2c898a6 113f9804bef90dae 1b710b35131c471b ', ...
           '28db77f523047d84 32caab7b40c72493 3c9ebe0a15c9bebc 431d67c49c100d4c ', ...
           '4cc5d4becb3e42b6 597f299cfc657e2a 5fcb6fab3ad6faec 6c44198c4a475817'];
end
