function forms = keyForms(key, scheme, isPublicOnly)
    % KEYFORMS Each PEM file that holds a user's KEY or its public half, with the private ones first.
    %   SCHEME is the option of cryptobench.writeKey, or empty. FORMS is a struct row with the fields bytes
    %   (a uint8 row), isPrivate and format. That is 'pkcs1' for the algorithm's own structure, or 'pkcs8' to wrap it
    %   with the name of the algorithm: RFC 5208 for a private key, and RFC 5280, section 4.1, for a public one.

    if ~(isstruct(key) && isscalar(key) && (all(isfield(key, {'n', 'e'})) || any(isfield(key, {'private', 'public'}))))
        error('cryptobench:badKey', ['KEY must be an RSA key, with at least the fields n and e, or a key of ECDSA ', ...
                                     'or Ed25519, but is %s. Of an MXORRSA key, give the field rsa.'], ...
              cryptobench.internal.describe(key));
    elseif strcmp(scheme, 'rsa') || (isempty(scheme) && isfield(key, 'n'))
        parts = cryptobench.ciphers.pem.rsaToDer(key, isPublicOnly);
    else
        parts = cryptobench.ciphers.pem.curveToDer(key, scheme);
    end

    tag = cryptobench.ciphers.pem.constants();
    der = @cryptobench.ciphers.pem.toDer;
    algorithm = der(tag.sequence, parts.algorithm);
    unusedBits = uint8(0);
    private = der(tag.sequence, [der(tag.integer, uint8(0)), algorithm, der(tag.bytes, parts.private)]);
    public = der(tag.sequence, [algorithm, der(tag.bits, [unusedBits, parts.public])]);
    blocks = [{'PRIVATE KEY', private; 'PUBLIC KEY', public}; parts.bare];
    formats = [{'pkcs8', 'pkcs8'}, repmat({'pkcs1'}, 1, size(parts.bare, 1))];
    isPrivate = ~cellfun('isempty', strfind(blocks(:, 1)', 'PRIVATE'));
    toFile = @(k) cryptobench.internal.toUtf8(cryptobench.ciphers.pem.toPem(blocks{k, :}));
    forms = struct('format', formats, 'isPrivate', num2cell(isPrivate), ...
                   'bytes', cryptobench.internal.mapCells(toFile, 1:numel(formats)));
    forms = forms(~isPrivate | ~(isPublicOnly || isempty(parts.private)));
end
