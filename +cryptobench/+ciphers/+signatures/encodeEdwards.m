function bytes = encodeEdwards(varargin)
    % ENCODEEDWARDS The 32 bytes (RFC 8032, section 5.1.2) of a sum of multiples on the curve of Ed25519.
    %   The arguments are those of sumOfMultiples after the curve.

    curve = cryptobench.ciphers.signatures.curve('ed25519', 32);
    [x, y] = cryptobench.ciphers.signatures.sumOfMultiples(curve, varargin{:});
    bytes = fliplr(cryptobench.arith.toBytes(y, 32));
    bytes(32) = bytes(32) + 128 * mod(x(1), 2);
end
