function answer = isInRange(number, order)
    % ISINRANGE Whether a big NUMBER is from 1 to ORDER - 1, as ECDSA's private key, nonce, r and s must be.

    [~, isBelow] = cryptobench.arith.add(number, -order);
    answer = isBelow && any(number);
end
