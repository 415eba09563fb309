function signer = rsaSigner(name, key, operations, hashing, isNative)
    % RSASIGNER The signer (see definitions) of RFC 8017, section 8. NAME is 'rsa-pkcs1' or 'rsa-pss'.

    key = cryptobench.ciphers.rsa.keyNumbers(key, operations);
    bits = cryptobench.arith.bitLength(key.n);
    isPss = strcmp(name, 'rsa-pss');
    if isPss
        prefix = zeros(1, 0, 'uint8');
        % The salt of a signature that is only verified may be empty.
        leastBits = 8 * ((1 + any(strcmp(operations, 'sign'))) * hashing.digestBytes + 1) + 2;
    else
        prefix = digestInfoPrefix(hashing);
        leastBits = 8 * (numel(prefix) + hashing.digestBytes + 10) + 1;
    end
    if bits < leastBits
        error('cryptobench:badKey', '%s with Hash %s needs a modulus of at least %d bits, but n has %d. %s', ...
              name, hashing.name, leastBits, bits, 'Choose a longer key or a shorter hash.');
    end

    % Signing is the power that decrypts, and verifying the one that encrypts.
    powers = struct('sign', 'decrypt', 'verify', 'encrypt');
    raise = struct('sign', [], 'verify', []);
    parts = struct('sign', {{}}, 'verify', {{}});
    for operation = operations
        [raise.(operation{1}), parts.(operation{1})] = ...
            cryptobench.ciphers.rsa.primitive(key, powers.(operation{1}), isNative);
    end
    if isNative
        signer = cryptobench.ciphers.signatures.nativeSigner(name, hashing.name, parts.sign, parts.verify, prefix, ...
                                                             isPss * hashing.digestBytes);
        return
    elseif isPss
        encode = @(digest) encodePss(digest, cryptobench.arith.randomBytes(numel(digest)), hashing.name, bits);
        matches = @(block, digest) matchesPss(block, digest, hashing.name, bits);
    else
        encode = @(digest) encodePkcs1([prefix, digest], ceil(bits / 8));
        matches = @(block, digest) isequal(block, encode(digest));
    end
    signer.sign = @(bytes) raise.sign(encode(hashing.digest(bytes)));
    signer.verify = @(bytes, signature) isBlock(signature, key.n, bits) && ...
        matches(raise.verify(signature), hashing.digest(bytes));
end

function answer = isBlock(signature, modulus, bits)
    answer = numel(signature) == ceil(bits / 8) && ...
        cryptobench.ciphers.signatures.isInRange(cryptobench.arith.fromBytes(signature), modulus);
end

function prefix = digestInfoPrefix(hashing)
    % The DER that precedes a digest and names its hash (section 9.2).
    nist = '6086480165030402';
    identifiers = {'md5', '2a864886f70d0205'; 'sha1', '2b0e03021a'; 'sha256', [nist, '01']; 'sha384', [nist, '02']
                   'sha512', [nist, '03']; 'sha3-256', [nist, '08']; 'sha3-512', [nist, '0a']};
    toDer = @cryptobench.ciphers.pem.toDer;
    identifier = cryptobench.internal.fromHex(identifiers{strcmp(identifiers(:, 1), hashing.name), 2});
    algorithm = toDer(48, [toDer(6, identifier), toDer(5, uint8([]))]);
    whole = toDer(48, [algorithm, toDer(4, zeros(1, hashing.digestBytes, 'uint8'))]);
    prefix = whole(1:end - hashing.digestBytes);
end

function block = encodePkcs1(digestInfo, width)
    % Section 9.2.
    block = [uint8([0, 1, repmat(255, 1, width - 3 - numel(digestInfo)), 0]), digestInfo];
end

function block = encodePss(digest, salt, hashName, bits)
    % Section 9.1.1. The encoding has one bit less than the modulus, which can make it a byte shorter.
    seed = cryptobench.hashes.compute(hashName, [zeros(1, 8, 'uint8'), digest, salt]);
    width = ceil((bits - 1) / 8);
    data = [zeros(1, width - numel(seed) - numel(salt) - 2, 'uint8'), uint8(1), salt];
    block = [zeros(1, ceil(bits / 8) - width, 'uint8'), maskPss(data, seed, hashName, bits), seed, uint8(188)];
end

function answer = matchesPss(block, digest, hashName, bits)
    % Section 9.1.2, for a salt of any length: find the salt, and encode again with it.
    last = numel(block) - numel(digest) - 1;
    data = maskPss(block(1 + (mod(bits, 8) == 1):last), block(last + 1:end - 1), hashName, bits);
    separator = find(data, 1);
    answer = ~isempty(separator) && isequal(block, encodePss(digest, data(separator + 1:end), hashName, bits));
end

function data = maskPss(data, seed, hashName, bits)
    data = cryptobench.ciphers.rsa.mask(data, seed, hashName, numel(seed));
    data(1) = bitand(data(1), bitshift(255, -mod(1 - bits, 8)));
end
