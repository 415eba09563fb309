function [scalar, prefix] = expandSeed(private)
    % EXPANDSEED The secret big number and the 32 bytes of PREFIX of an Ed25519 key (RFC 8032, section 5.1.5).

    expanded = cryptobench.hashes.compute('sha512', private);
    scalar = cryptobench.arith.fromBytes(fliplr(cryptobench.ciphers.hpke.clamp(expanded(1:32))));
    prefix = expanded(33:64);
end
