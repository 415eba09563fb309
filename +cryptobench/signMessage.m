function signature = signMessage(scheme, data, key, varargin)
    % SIGNMESSAGE Sign data with a private key.
    %   SIGNATURE = cryptobench.signMessage(SCHEME, DATA, KEY) gives a uint8 row. DATA is read as by
    %   cryptobench.encrypt, and KEY is a struct as cryptobench.keygen or readKey makes it. SCHEME is:
    %     rsa-pkcs1   RSA with PKCS #1 v1.5. The signature is as long as the modulus
    %     rsa-pss     RSA with PSS, and a random salt as long as the digest
    %     ecdsa       P-256, P-384 or P-521, as the key says. The signature is DER, by RFC 6979
    %     ed25519     the signature has 64 bytes
    %
    %   Options:
    %     Hash      all but Ed25519: the name of a built-in hash ('sha256')
    %     Seed      whole number that fixes the salt of rsa-pss. The others draw nothing (none)
    %     Backend   'm', 'native' or 'auto' ('auto')
    %
    %   Nothing here is constant-time or audited: do not sign with a key that matters. The last
    %   eight keys stay in memory, so that further calls with them need no key set-up.
    %
    %   Example:
    %     >> key = cryptobench.keygen('ed25519', 'Seed', 1);
    %     >> numel(cryptobench.signMessage('ed25519', 'Pay 10', key))
    %     ans = 64
    %
    %
    %   See also cryptobench.verifyMessage, cryptobench.keygen, cryptobench.digest.

    persistent signNatively
    if nargin < 3
        cryptobench.internal.requireArguments(nargin, {'SCHEME', 'DATA', 'KEY'});
    end
    % In Octave the steps below take longer than native code does, so a repeated request does without them.
    if isa(data, 'uint8') && ~isempty(signNatively) && exist('cryptobench_native', 'file') && ...
            cryptobench_native('isRemembered', 'sign', scheme, key, varargin{:})
        signature = signNatively(data);
        return
    end
    signer = cryptobench.ciphers.signatures.prepare('sign', scheme, key, varargin);
    signature = signer.sign(cryptobench.internal.asBytes(data, 'DATA'));
    if signer.isNative
        signNatively = signer.sign;
        cryptobench_native('remember', 'sign', scheme, key, varargin{:});
    end
end
