function key = readKey(file)
    % READKEY Read a key of RSA, ECDSA or Ed25519 from a PEM file, such as OpenSSL writes.
    %   KEY = cryptobench.readKey(FILE) gives the key as cryptobench.keygen does: a struct of
    %   big-endian uint8 rows n, e, d, p and q, or only n and e for a public key. For ECDSA (on P-256,
    %   P-384 or P-521) and Ed25519 it has the uint8 rows private and public, or only public. FILE is a
    %   character row or a string. The file has one key, which starts with one of these lines:
    %     -----BEGIN PRIVATE KEY-----       PKCS #8
    %     -----BEGIN PUBLIC KEY-----        SubjectPublicKeyInfo
    %     -----BEGIN RSA PRIVATE KEY-----   PKCS #1
    %     -----BEGIN RSA PUBLIC KEY-----    PKCS #1
    %     -----BEGIN EC PRIVATE KEY-----    SEC 1
    %
    %   Line ends, indentation and the text's encoding do not matter. The file may also hold
    %   other text, certificates, or the public half of its private key. The numbers of a private
    %   key are checked against each other, and primes of up to 1024 bits are tested. A point must be on
    %   its curve. Damage to a public key of RSA, or to a key of Ed25519, can go unnoticed. For a key with a
    %   password, an OpenSSH key, binary DER or a certificate, the error gives the command that converts it.
    %
    %   Example:
    %     >> file = tempname();
    %     >> cryptobench.writeKey(file, cryptobench.keygen('rsa', 'KeyBits', 512));
    %     >> key = cryptobench.readKey(file);
    %     >> cryptobench.decrypt('rsa', cryptobench.encrypt('rsa', 'Hello', key), key, 'Like', '')
    %     ans = Hello
    %
    %
    %   See also cryptobench.writeKey, cryptobench.keygen, cryptobench.encrypt.

    cryptobench.internal.requireArguments(nargin, {'FILE'});
    path = cryptobench.internal.absolutePath(file, 'FILE');
    if ~isempty(strfind(path, '-----BEGIN')) %#ok<STREMP>
        error('cryptobench:badPath', 'FILE must be the name of a file, but is the text of a key. Save it to a file.');
    end
    % The largest key takes 25 kB. This leaves room for UTF-16 and for many certificates.
    mostBytes = 2^18;
    [reader, closer] = cryptobench.internal.openFile(path, 'r'); %#ok<ASGLU>
    bytes = reshape(fread(reader, mostBytes + 1, '*uint8'), 1, []);
    if numel(bytes) > mostBytes
        error('cryptobench:limit', '%s has over %d bytes, which is too long for a key file.', path, mostBytes);
    end
    key = cryptobench.ciphers.pem.readKeyBytes(bytes, path);
end
