function bytes = integerToDer(x)
    % INTEGERTODER The DER of the big number X, a row of limbs, as a uint8 row.

    tag = cryptobench.ciphers.pem.constants();
    % The first bit of a DER integer is its sign, so it needs room for one more bit.
    width = floor(cryptobench.arith.bitLength(x) / 8) + 1;
    bytes = cryptobench.ciphers.pem.toDer(tag.integer, cryptobench.arith.toBytes(x, width));
end
