function [key, scheme] = keyNumbers(given, bits, operations, isNative)
    % KEYNUMBERS Check the ElGamal key that a user has GIVEN, for a cell row of OPERATIONS.
    %   KEY has the limbs prime, private and public. SCHEME is the primitive of its group. That is the
    %   key's own, or else the standard group as long as its public half, or else the one of BITS bits.

    [private, public] = cryptobench.ciphers.keyHalves(given, 'ElGamal', operations);
    group = groupOf(given, public, bits, isNative);
    scheme = cryptobench.ciphers.elgamal.primitive(group, isNative);
    key = struct('prime', group.prime, 'private', cryptobench.arith.fromBytes(private), ...
                 'public', cryptobench.arith.fromBytes(public));
    if ~isempty(private) && ~cryptobench.ciphers.elgamal.isInside(key.private, key.prime, 1)
        error('cryptobench:badKey', 'KEY.private for ElGamal must be above 0 and below the prime.');
    elseif isempty(public)
        key.public = scheme.publicKey(key.private);
    end
    if ~cryptobench.ciphers.elgamal.isInside(key.public, key.prime, 2)
        error('cryptobench:badKey', 'The public key of ElGamal must be from 2 to the prime minus 2.');
    end
end

function group = groupOf(key, public, bits, isNative)
    isGiven = isfield(key, {'prime', 'generator'});
    if all(isGiven)
        number = @(name) cryptobench.arith.fromBytes(cryptobench.internal.asByteValues(key.(name), ['KEY.', name]));
        group = cryptobench.ciphers.elgamal.chosenGroup(number('prime'), number('generator'), isNative);
        return
    elseif any(isGiven)
        error('cryptobench:badKey', 'KEY for ElGamal must have both the fields prime and generator, or neither.');
    elseif ~isempty(public)
        bits = 8 * numel(public);
    end
    group = cryptobench.ciphers.elgamal.standardGroup(bits);
    if isempty(group)
        error('cryptobench:badKey', ...
              ['KEY.public for ElGamal has %d bytes, but no prime of RFC 3526 has that many. A key in another ', ...
               'group needs the fields prime and generator.'], numel(public));
    end
end
