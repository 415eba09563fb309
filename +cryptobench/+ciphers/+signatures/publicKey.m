function public = publicKey(name, private, isNative)
    % PUBLICKEY The public key of the scheme NAME, 'ecdsa' or 'ed25519', for a valid PRIVATE key.
    %   Both are uint8 rows. The length of PRIVATE gives the curve. ISNATIVE is false by default.

    if nargin > 2 && isNative
        public = cryptobench_native('publicKey', name, private);
    elseif strcmp(name, 'ed25519')
        public = cryptobench.ciphers.signatures.encodeEdwards(cryptobench.ciphers.signatures.expandSeed(private));
    else
        width = numel(private);
        curve = cryptobench.ciphers.signatures.curve(name, width);
        [x, y] = cryptobench.ciphers.signatures.sumOfMultiples(curve, cryptobench.arith.fromBytes(private));
        public = [uint8(4), cryptobench.arith.toBytes(x, width), cryptobench.arith.toBytes(y, width)];
    end
end
