function parts = curveToDer(key, scheme)
    % CURVETODER The PARTS of the files for a user's key of ECDSA (RFC 5480 and 5915) or Ed25519 (RFC 8410).
    %   SCHEME is 'ecdsa', 'ed25519', or empty if the KEY must tell. PARTS are as from rsaToDer.

    if isempty(scheme)
        scheme = schemeOf(key);
    end
    key = cryptobench.ciphers.signatures.checkedKey(scheme, key, {'verify'});
    [tag, algorithms, curves] = cryptobench.ciphers.pem.constants();
    der = @cryptobench.ciphers.pem.toDer;
    identifierOf = @(known) der(tag.identifier, cryptobench.internal.fromHex(known.identifier));
    parts = struct('algorithm', identifierOf(algorithms(strcmp({algorithms.scheme}, scheme))), ...
                   'private', uint8([]), 'public', key.public, 'bare', {cell(0, 2)});
    if strcmp(scheme, 'ecdsa')
        curve = identifierOf(curves(1 + 2 * [curves.bytes] == numel(key.public)));
        parts.algorithm = [parts.algorithm, curve];
    end
    if ~isempty(key.private) && strcmp(scheme, 'ecdsa')
        % Only the bare form names the curve, since the wrapping does that for the other.
        secret = [der(tag.integer, uint8(1)), der(tag.bytes, key.private)];
        point = der(tag.point, der(tag.bits, [uint8(0), key.public]));
        parts.private = der(tag.sequence, [secret, point]);
        parts.bare = {'EC PRIVATE KEY', der(tag.sequence, [secret, der(tag.curve, curve), point])};
    elseif ~isempty(key.private)
        parts.private = der(tag.bytes, key.private);
    end
end

function scheme = schemeOf(key)
    % HPKE's keys look like those of Ed25519. Only the two halves together show which a key is.
    key = cryptobench.internal.mergeStructs(struct('private', [], 'public', []), key);
    private = cryptobench.internal.asByteValues(key.private, 'KEY.private');
    public = cryptobench.internal.asByteValues(key.public, 'KEY.public');
    [~, ~, curves] = cryptobench.ciphers.pem.constants();
    if any(numel(public) == 1 + 2 * [curves.bytes]) || (isempty(public) && any(numel(private) == [48, 66]))
        scheme = 'ecdsa';
    elseif numel(private) == 32 && isequal(public, cryptobench.ciphers.signatures.publicKey('ed25519', private))
        scheme = 'ed25519';
    elseif isequal(sort([numel(private), numel(public)]), [0, 32])
        error('cryptobench:badKey', ['One half of 32 bytes does not show what KEY is for. Set the option Scheme ', ...
                                     'to ''ed25519'' or ''ecdsa''. Keys of HPKE cannot be written.']);
    else
        error('cryptobench:badKey', ['The halves of KEY are not a key of ECDSA or Ed25519. ', ...
                                     'Keys of HPKE, ElGamal and ML-KEM cannot be written.']);
    end
end
