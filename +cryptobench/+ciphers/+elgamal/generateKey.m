function key = generateKey(options, isNative)
    % GENERATEKEY An ElGamal key in the group of OPTIONS.KeyBits, or of OPTIONS.Prime and OPTIONS.Generator.
    %   KEY is a struct of the big-endian uint8 rows private and public, and for a user's group also prime
    %   and generator. Only keygen adds the fields Prime, Generator and given to OPTIONS.

    options = cryptobench.internal.mergeStructs(struct('Prime', [], 'Generator', []), options);
    isStandard = isempty(options.Prime) && isempty(options.Generator);
    if isStandard
        group = cryptobench.ciphers.elgamal.standardGroup(options.KeyBits);
    else
        group = groupOf(options, isNative);
    end
    scheme = cryptobench.ciphers.elgamal.primitive(group, isNative);
    % In a small group, the first choice may give 1 or -1.
    public = 1;
    while ~cryptobench.ciphers.elgamal.isInside(public, group.prime, 2)
        private = scheme.drawExponents(1);
        public = scheme.publicKey(private);
    end
    prime = cryptobench.arith.toBytes(group.prime);
    key = struct('private', cryptobench.arith.toBytes(private), ...
                 'public', cryptobench.arith.toBytes(public, numel(prime)));
    if ~isStandard
        key.prime = prime;
        key.generator = cryptobench.arith.toBytes(group.generator);
    end
end

function group = groupOf(options, isNative)
    if isempty(options.Prime) || isempty(options.Generator)
        error('cryptobench:badOption', 'Give both Prime and Generator, or neither.');
    end
    prime = cryptobench.ciphers.optionNumber(options.Prime, 'Prime');
    bits = cryptobench.arith.bitLength(prime);
    if any(strcmp(options.given, 'KeyBits')) && bits ~= options.KeyBits
        error('cryptobench:badKeyBits', 'KeyBits is %d, but Prime has %d bits. Leave out KeyBits.', ...
              options.KeyBits, bits);
    end
    generator = cryptobench.ciphers.optionNumber(options.Generator, 'Generator');
    group = cryptobench.ciphers.elgamal.chosenGroup(prime, generator, isNative);
end
