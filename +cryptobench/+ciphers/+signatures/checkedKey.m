function checked = checkedKey(name, key, operations, isNative)
    % CHECKEDKEY Check a user's KEY of the scheme NAME, 'ecdsa' or 'ed25519', for a cell row of OPERATIONS.
    %   CHECKED has the uint8 rows private, which is empty if KEY has none, and public. ISNATIVE is
    %   false by default.

    isNative = nargin > 3 && isNative;
    if strcmp(name, 'ecdsa')
        facts = struct('title', 'ECDSA', 'private', [32, 48, 66], 'public', [65, 97, 133]);
    else
        facts = struct('title', 'Ed25519', 'private', 32, 'public', 32);
    end
    refuse = @(part, text) error('cryptobench:badKey', '%s for %s %s.', part, facts.title, text);
    [private, public] = cryptobench.ciphers.keyHalves(key, facts.title, operations);
    requireLength(private, 'KEY.private', facts.private, refuse);
    requireLength(public, 'KEY.public', facts.public, refuse);

    checked = struct('private', private, 'public', public);
    if ~isempty(private)
        constants = cryptobench.ciphers.signatures.curveConstants(name, numel(private));
        if strcmp(name, 'ecdsa') && ...
                ~cryptobench.ciphers.signatures.isInRange(cryptobench.arith.fromBytes(private), constants.order)
            refuse('KEY.private', 'must be above zero and below the order of the curve');
        end
        checked.public = cryptobench.ciphers.signatures.publicKey(name, private, isNative);
    end
    if isempty(public) || (~isempty(private) && isequal(public, checked.public))
        return
    elseif ~isPoint(name, public, isNative)
        refuse('KEY.public', 'is not a point on the curve');
    elseif ~isempty(private)
        refuse('KEY.public', 'does not belong to KEY.private');
    end
end

function requireLength(bytes, name, lengths, refuse)
    if ~any(numel(bytes) == [0, lengths])
        refuse(name, sprintf('must have %s bytes, but has %d', ...
                             cryptobench.schemes.describeSizes(lengths), numel(bytes)));
    end
end

function answer = isPoint(name, public, isNative)
    if isNative
        answer = cryptobench_native('isPoint', name, public);
    else
        answer = ~isempty(cryptobench.ciphers.signatures.decodePoint(name, public));
    end
end
