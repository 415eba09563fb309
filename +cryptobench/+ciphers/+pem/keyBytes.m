function [bytes, isPrivate] = keyBytes(key, format, isPublicOnly)
    % KEYBYTES The bytes of the PEM file for a user's RSA key, as a uint8 row.
    %   FORMAT is 'pkcs1' for the bare numbers (RFC 8017, appendix A.1), or 'pkcs8' to wrap them with
    %   the name of the algorithm: RFC 5208 for a private key, and RFC 5280, section 4.1, for a public one.

    [stored, isPrivate] = checkedNumbers(key, isPublicOnly);
    [tag, algorithms] = cryptobench.ciphers.pem.constants();
    der = @cryptobench.ciphers.pem.toDer;
    [label, version] = deal('PUBLIC KEY', zeros(1, 0, 'uint8'));
    if isPrivate
        [label, version] = deal('PRIVATE KEY', der(tag.integer, uint8(0)));
    end
    integers = cryptobench.internal.mapCells(@(x) der(tag.integer, signedBytes(x)), stored);
    content = der(tag.sequence, [version, integers{:}]);

    identifier = der(tag.identifier, cryptobench.internal.fromHex(algorithms(1).identifier));
    algorithm = der(tag.sequence, [identifier, der(tag.null, uint8([]))]);
    if strcmp(format, 'pkcs1')
        label = ['RSA ', label];
    elseif isPrivate
        content = der(tag.sequence, [version, algorithm, der(tag.bytes, content)]);
    else
        unusedBits = uint8(0);
        content = der(tag.sequence, [algorithm, der(tag.bits, [unusedBits, content])]);
    end
    bytes = cryptobench.internal.toUtf8(cryptobench.ciphers.pem.toPem(label, content));
end

function [stored, isPrivate] = checkedNumbers(key, isPublicOnly)
    if ~(isstruct(key) && isscalar(key) && all(isfield(key, {'n', 'e'})))
        error('cryptobench:badKey', ['KEY must be an RSA key, with at least the fields n and e, ', ...
                                     'but is %s. Of an MXORRSA key, give the field rsa.'], ...
              cryptobench.internal.describe(key));
    end
    numbers = cryptobench.ciphers.rsa.keyNumbers(key, {'encrypt'});
    isPrivate = ~isPublicOnly && ~isempty([numbers.d, numbers.p]);
    if ~isPrivate
        numbers = rmfield(numbers, {'d', 'p', 'q'});
    elseif isempty(numbers.d) || isempty(numbers.p)
        error('cryptobench:badKey', ['A private key file holds d, p and q, but KEY has only some of them. ', ...
                                     'To write only n and e, set the option Public to true.']);
    end
    [stored, fault] = cryptobench.ciphers.rsa.storedNumbers(numbers);
    if ~isempty(fault)
        error('cryptobench:badKey', 'The numbers of KEY are not an RSA key: %s.', fault);
    end
end

function bytes = signedBytes(x)
    % The first bit of a DER integer is its sign.
    bytes = cryptobench.arith.toBytes(x, floor(cryptobench.arith.bitLength(x) / 8) + 1);
end
