function scheme = pke(bits)
    % PKE K-PKE (FIPS 203, section 5), the encryption of 32 bytes inside ML-KEM-768 or ML-KEM-1024.
    %   SCHEME has the number ciphertextBytes, and the functions:
    %     KEY = fromSeed(D)           the key of the seed D
    %     KEY = fromPublic(BYTES)     the part of it that an encapsulation key gives
    %     CIPHERTEXT = encrypt(KEY, MESSAGE, SEED) and MESSAGE = decrypt(KEY, CIPHERTEXT)
    %   KEY has the encapsulation key as public, and A, t and s after the NTT. A polynomial is a column
    %   of 256 coefficients, and a vector of K polynomials is a matrix. A(:, i, j) is in row i and column j.

    k = bits / 256;
    % Table 2: du and dv are the bits that a ciphertext keeps of each coefficient.
    du = 10 + (k == 4);
    dv = 4 + (k == 4);
    scheme = struct('ciphertextBytes', 32 * (du * k + dv), 'fromSeed', @(d) fromSeed(d, k), ...
                    'fromPublic', @(bytes) fromPublic(bytes, k), ...
                    'encrypt', @(key, message, seed) encrypt(key, message, seed, k, du, dv), ...
                    'decrypt', @(key, ciphertext) decrypt(key, ciphertext, k, du, dv));
end

function value = q()
    value = 3329;
end

function key = fromSeed(d, k)
    % Algorithm 13.
    seeds = cryptobench.hashes.compute('sha3-512', [d, uint8(k)]);
    key.A = sampleMatrix(seeds(1:32), k);
    noise = cryptobench.ciphers.mlkem.ntt(sampleNoise(seeds(33:64), 2 * k), 'forward');
    key.s = noise(:, 1:k);
    key.t = mod(innerProducts(permute(key.A, [1, 3, 2]), key.s) + noise(:, k + 1:end), q());
    key.public = [encode(key.t, 12), seeds(1:32)];
end

function key = fromPublic(bytes, k)
    key.public = bytes;
    key.t = decode(bytes(1:end - 32), 12);
    % The modulus check of section 7.2.
    if any(key.t(:) >= q())
        error('cryptobench:badKey', ...
              'KEY.public for ML-KEM is damaged: its coefficients must be below %d, but one is %d.', ...
              q(), max(key.t(:)));
    end
    key.A = sampleMatrix(bytes(end - 31:end), k);
end

function ciphertext = encrypt(key, message, seed, k, du, dv)
    % Algorithm 14. With t as a further column of A, one product gives both u and v.
    noise = sampleNoise(seed, 2 * k + 1);
    y = cryptobench.ciphers.mlkem.ntt(noise(:, 1:k), 'forward');
    noisy = cryptobench.ciphers.mlkem.ntt(innerProducts(cat(3, key.A, key.t), y), 'inverse') + noise(:, k + 1:end);
    u = noisy(:, 1:k);
    v = noisy(:, end) + decompress(message, 1);
    ciphertext = [compress(u, du), compress(v, dv)];
end

function message = decrypt(key, ciphertext, k, du, dv)
    % Algorithm 15.
    u = cryptobench.ciphers.mlkem.ntt(decompress(ciphertext(1:32 * du * k), du), 'forward');
    v = decompress(ciphertext(32 * du * k + 1:end), dv);
    message = compress(v - cryptobench.ciphers.mlkem.ntt(innerProducts(key.s, u), 'inverse'), 1);
end

function sums = innerProducts(vectors, b)
    % The inner product of each VECTORS(:, :, j) with B, as column j. Algorithms 11 and 12 multiply.
    [~, gammas] = cryptobench.ciphers.mlkem.ntt(zeros(256, 0), 'forward');
    even = 1:2:256;
    odd = 2:2:256;
    products = zeros(size(vectors));
    products(even, :, :) = vectors(even, :, :) .* b(even, :) + vectors(odd, :, :) .* b(odd, :) .* gammas;
    products(odd, :, :) = vectors(even, :, :) .* b(odd, :) + vectors(odd, :, :) .* b(even, :);
    sums = mod(reshape(sum(products, 2), 256, []), q());
end

function matrix = sampleMatrix(seed, k)
    % Algorithm 7. Three blocks of SHAKE128 fill 99 polynomials in 100. The others start again with more.
    [row, column] = ndgrid(0:k - 1);
    seeds = [repmat(seed, k^2, 1), uint8([column(:), row(:)])];
    matrix = zeros(256, k, k);
    waiting = 1:k^2;
    blocks = 3;
    while ~isempty(waiting)
        streams = cryptobench.hashes.shake(128, seeds(waiting, :), 168 * blocks);
        candidates = reshape(fromBytes(streams', 12), [], numel(waiting));
        isTaken = candidates < q() & cumsum(candidates < q()) <= 256;
        isFull = sum(isTaken) == 256;
        matrix(:, waiting(isFull)) = reshape(candidates(isTaken & isFull), 256, []);
        waiting = waiting(~isFull);
        blocks = blocks + 1;
    end
end

function noise = sampleNoise(seed, count)
    % Algorithm 8 on the first COUNT outputs of the PRF. Both parameter sets have eta = 2.
    streams = cryptobench.hashes.shake(256, [repmat(seed, count, 1), uint8(0:count - 1)'], 128);
    noise = reshape([1, 1, -1, -1] * reshape(cryptobench.arith.bitsOf(streams', 8, 'lowest'), 4, []), 256, count);
end

function bytes = compress(polynomials, d)
    % Equation 4.7, and then the encoding.
    bytes = encode(mod(round(mod(polynomials, q()) * 2^d / q()), 2^d), d);
end

function polynomials = decompress(bytes, d)
    % The decoding, and then equation 4.8.
    polynomials = round(decode(bytes, d) * q() / 2^d);
end

function bytes = encode(polynomials, d)
    % Algorithm 5.
    bytes = uint8(2.^(0:7) * reshape(cryptobench.arith.bitsOf(polynomials, d, 'lowest'), 8, []));
end

function polynomials = decode(bytes, d)
    % Algorithm 6, without its reduction.
    polynomials = reshape(fromBytes(bytes, d), 256, []);
end

function numbers = fromBytes(bytes, d)
    numbers = 2.^(0:d - 1) * reshape(cryptobench.arith.bitsOf(bytes, 8, 'lowest'), d, []);
end
