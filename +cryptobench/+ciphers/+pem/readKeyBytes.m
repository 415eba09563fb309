function key = readKeyBytes(bytes, path)
    % READKEYBYTES The key in a PEM file, whose BYTES are a uint8 row. PATH is for errors.
    %   keyForms names the specifications.

    [blocks, text] = cryptobench.ciphers.pem.fromPem(bytes);
    keys = blocks(~cellfun('isempty', strfind({blocks.label}, ' KEY')));
    if isempty(keys)
        cryptobench.ciphers.pem.refuse(path, whatElse(bytes, text, {blocks.label}));
    elseif isscalar(keys)
        key = readBlock(keys, path);
        return
    end
    % A private key together with its own public half is still one key.
    isPublic = ~cellfun('isempty', strfind({keys.label}, 'PUBLIC'));
    if numel(keys) == 2 && nnz(isPublic) == 1
        key = readBlock(keys(~isPublic), path);
        secrets = intersect(fieldnames(key), {'d', 'p', 'q', 'private'});
        if isequal(readBlock(keys(isPublic), path), rmfield(key, secrets))
            return
        end
    end
    cryptobench.ciphers.pem.refuse(path, 'several', sprintf('%d', numel(keys)));
end

function cause = whatElse(bytes, text, labels)
    has = @(pattern) ~isempty(regexp(text, pattern, 'once'));
    binaryForm = cryptobench.ciphers.pem.formOf(bytes);
    if any(ismember(labels, {'CERTIFICATE', 'X509 CERTIFICATE', 'TRUSTED CERTIFICATE'}))
        cause = 'certificate';
    elseif any(ismember(labels, {'CERTIFICATE REQUEST', 'NEW CERTIFICATE REQUEST'}))
        cause = 'request';
    elseif ~isempty(binaryForm)
        cause = ['binary ', regexprep(binaryForm, '.* private', 'private')];
    elseif has('PuTTY-User-Key-File')
        cause = 'putty';
    elseif has('(ssh-(rsa|dss|ed25519)|ecdsa-sha2-nistp\d{3}) AAAA')
        cause = 'ssh public';
    else
        cause = 'no key';
    end
end

function key = readBlock(block, path)
    checkLabel(block.label, path);
    if ~block.isClosed
        cryptobench.ciphers.pem.refuse(path, 'damaged', 'it has no END line');
    elseif ~isempty(regexp(block.body, 'Proc-Type:\s*4,\s*ENCRYPTED', 'once'))
        cryptobench.ciphers.pem.refuse(path, 'encrypted');
    end
    try
        bytes = cryptobench.internal.fromBase64(block.body);
    catch
        cryptobench.ciphers.pem.refuse(path, 'damaged', 'the text between its BEGIN and END lines is not Base64');
    end

    % Some programs write the label of one form above another, so the content decides.
    [form, parts, tags] = cryptobench.ciphers.pem.formOf(bytes);
    switch form
        case 'private'
            tag = cryptobench.ciphers.pem.constants();
            key = unwrap(parts{2}, true, parts{3}, parts(tags == tag.public), path);
        case 'public'
            key = unwrap(parts{1}, false, withoutBitCount(parts{2}), {}, path);
        case {'bare private', 'bare public'}
            key = cryptobench.ciphers.pem.rsaFromDer(bytes, form, path);
        case 'curve private'
            key = cryptobench.ciphers.pem.curveFromDer('ecdsa', true, bytes, {}, {}, path);
        case 'encrypted'
            cryptobench.ciphers.pem.refuse(path, 'encrypted');
        otherwise
            cryptobench.ciphers.pem.refuse(path, 'structure');
    end
end

function checkLabel(label, path)
    switch regexprep(label, ' ?(PRIVATE|PUBLIC) KEY.*', '')
        case {'', 'RSA', 'EC', 'ED25519'}
        case 'ENCRYPTED'
            cryptobench.ciphers.pem.refuse(path, 'encrypted');
        case 'OPENSSH'
            cryptobench.ciphers.pem.refuse(path, 'ssh private');
        case 'SSH2'
            cryptobench.ciphers.pem.refuse(path, 'ssh2 public');
        otherwise
            cryptobench.ciphers.pem.refuse(path, 'label', label);
    end
end

function key = unwrap(algorithm, isPrivate, bytes, extras, path)
    [tag, algorithms] = cryptobench.ciphers.pem.constants();
    [tags, parts] = cryptobench.ciphers.pem.fromDer(algorithm, 2);
    if isempty(tags) || tags(1) ~= tag.identifier
        cryptobench.ciphers.pem.refuse(path, 'damaged', 'it does not name its algorithm');
    end
    isNamed = strcmp({algorithms.identifier}, cryptobench.internal.toHex(parts{1}));
    scheme = [algorithms(isNamed).scheme];
    if isempty(scheme)
        names = [{algorithms(isNamed).name}, {'an unknown algorithm'}];
        cryptobench.ciphers.pem.refuse(path, 'algorithm', names{1});
    elseif strcmp(scheme, 'rsa')
        forms = {'bare public', 'bare private'};
        key = cryptobench.ciphers.pem.rsaFromDer(bytes, forms{1 + isPrivate}, path);
    else
        curveName = cryptobench.internal.mapCells(@(k) cryptobench.ciphers.pem.toDer(tags(k), parts{k}), 2:numel(tags));
        key = cryptobench.ciphers.pem.curveFromDer(scheme, isPrivate, bytes, curveName, extras, path);
    end
end

function bytes = withoutBitCount(bits)
    % A bit string starts with the count of its unused bits, and a key leaves none unused.
    bytes = uint8([]);
    if ~isempty(bits) && bits(1) == 0
        bytes = bits(2:end);
    end
end
