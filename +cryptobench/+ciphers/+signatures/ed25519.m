function signer = ed25519(key, operations, hashing)
    % ED25519 The signer in M code (see definitions) of RFC 8032, section 5.1. KEY is from checkedKey.

    constants = cryptobench.ciphers.signatures.curveConstants('ed25519', 32);
    order = constants.order;
    hashToNumber = @(bytes) cryptobench.arith.divide(cryptobench.arith.fromBytes(fliplr(hashing.digest(bytes))), order);
    if any(strcmp(operations, 'sign'))
        [scalar, prefix] = cryptobench.ciphers.signatures.expandSeed(key.private);
        signer.sign = @(bytes) signBytes(bytes, scalar, prefix, key.public, hashToNumber, order);
    end
    if any(strcmp(operations, 'verify'))
        negated = cryptobench.ciphers.signatures.decodePoint('ed25519', key.public);
        negated(:, :, [1, 4]) = -negated(:, :, [1, 4]);
        signer.verify = @(bytes, signature) verifyBytes(bytes, signature, negated, key.public, hashToNumber, order);
    end
end

function signature = signBytes(bytes, scalar, prefix, public, hashToNumber, order)
    % Section 5.1.6.
    r = hashToNumber([prefix, bytes]);
    R = cryptobench.ciphers.signatures.encodeEdwards(r);
    k = hashToNumber([R, public, bytes]);
    S = cryptobench.arith.divide(cryptobench.arith.add(r, cryptobench.arith.multiply(k, scalar)), order);
    signature = [R, fliplr(cryptobench.arith.toBytes(S, 32))];
end

function isValid = verifyBytes(bytes, signature, negated, public, hashToNumber, order)
    % Section 5.1.7, without the cofactor. R is compared as bytes, so it need not be decoded.
    isValid = false;
    if numel(signature) == 64
        R = signature(1:32);
        S = cryptobench.arith.fromBytes(signature(64:-1:33));
        [~, isReduced] = cryptobench.arith.add(S, -order);
        isValid = isReduced && ...
            isequal(cryptobench.ciphers.signatures.encodeEdwards(S, hashToNumber([R, public, bytes]), negated), R);
    end
end
