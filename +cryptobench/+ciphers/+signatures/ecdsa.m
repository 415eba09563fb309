function signer = ecdsa(key, hashing)
    % ECDSA The signer in M code (see definitions) of FIPS 186-5, section 6.
    %   Its nonces are those of RFC 6979, and its signatures are DER. KEY is from checkedKey.

    curve = cryptobench.ciphers.signatures.curve('ecdsa', (numel(key.public) - 1) / 2);
    point = cryptobench.ciphers.signatures.decodePoint('ecdsa', key.public);
    signer.sign = @(bytes) signDigest(hashing.digest(bytes), hashing.name, key.private, curve);
    signer.verify = @(bytes, signature) verifyDigest(hashing.digest(bytes), signature, point, curve);
end

function signature = signDigest(digest, hashName, private, curve)
    % The generator of nonces is that of RFC 6979, section 3.2, with its letters K and V.
    hmac = @(key, message) cryptobench.hashes.hmac(hashName, key, message);
    e = cryptobench.arith.divide(leadingBits(digest, curve.order), curve.order);
    K = zeros(size(digest), 'uint8');
    V = K + 1;
    for separator = uint8([0, 1])
        K = hmac(K, [V, separator, private, cryptobench.arith.toBytes(e, numel(private))]);
        V = hmac(K, V);
    end
    while true
        candidate = zeros(1, 0, 'uint8');
        while numel(candidate) < numel(private)
            V = hmac(K, V);
            candidate = [candidate, V]; %#ok<AGROW>
        end
        signature = signWithNonce(e, leadingBits(candidate, curve.order), cryptobench.arith.fromBytes(private), curve);
        if ~isempty(signature)
            return
        end
        K = hmac(K, [V, uint8(0)]);
        V = hmac(K, V);
    end
end

function signature = signWithNonce(e, nonce, private, curve)
    % SIGNATURE is empty if this nonce cannot be used.
    signature = [];
    if cryptobench.ciphers.signatures.isInRange(nonce, curve.order)
        r = cryptobench.arith.divide(cryptobench.ciphers.signatures.sumOfMultiples(curve, nonce), curve.order);
        [~, inverse] = cryptobench.arith.euclid(nonce, curve.order);
        s = product(cryptobench.arith.add(e, cryptobench.arith.multiply(r, private)), inverse, curve.order);
        if any(r) && any(s)
            signature = encode(r, s);
        end
    end
end

function isValid = verifyDigest(digest, signature, point, curve)
    order = curve.order;
    [r, s] = decode(signature);
    isValid = cryptobench.ciphers.signatures.isInRange(r, order) && cryptobench.ciphers.signatures.isInRange(s, order);
    if isValid
        [~, inverse] = cryptobench.arith.euclid(s, order);
        u = product(leadingBits(digest, order), inverse, order);
        x = cryptobench.ciphers.signatures.sumOfMultiples(curve, u, product(r, inverse, order), point);
        isValid = ~isempty(x) && isequal(cryptobench.arith.divide(x, order), r);
    end
end

function number = leadingBits(bytes, order)
    % As many bits as the order has, or all if there are fewer.
    bits = cryptobench.arith.bitLength(order);
    bytes = bytes(1:min(end, ceil(bits / 8)));
    [~, number] = cryptobench.arith.divide(cryptobench.arith.fromBytes(bytes), 2^max(0, 8 * numel(bytes) - bits));
end

function c = product(a, b, order)
    c = cryptobench.arith.divide(cryptobench.arith.multiply(a, b), order);
end

function signature = encode(r, s)
    % A SEQUENCE of two INTEGERs.
    integer = @cryptobench.ciphers.pem.integerToDer;
    signature = cryptobench.ciphers.pem.toDer(48, [integer(r), integer(s)]);
end

function [r, s] = decode(signature)
    % Both are zero unless the signature is the one encoding that DER allows for them.
    r = 0;
    s = 0;
    [~, contents] = cryptobench.ciphers.pem.fromDer(signature, 1);
    if isscalar(contents)
        [~, contents] = cryptobench.ciphers.pem.fromDer(contents{1}, 2);
    end
    numbers = cryptobench.internal.mapCells(@cryptobench.arith.fromBytes, contents);
    if numel(numbers) == 2 && isequal(encode(numbers{:}), signature)
        [r, s] = numbers{:};
    end
end
