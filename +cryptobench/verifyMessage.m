function isValid = verifyMessage(scheme, data, signature, key, varargin)
    % VERIFYMESSAGE Whether a signature of data is valid under a public key.
    %   ISVALID = cryptobench.verifyMessage(SCHEME, DATA, SIGNATURE, KEY) gives a logical scalar. SCHEME
    %   and DATA are as for cryptobench.signMessage, and SIGNATURE is bytes. KEY needs only its public
    %   fields: n and e for RSA, and public for the others.
    %
    %   A wrong or malformed signature gives false. A malformed key, or a point that is not on its curve,
    %   is an error. rsa-pss takes a salt of any length.
    %
    %   Options:
    %     Hash      all but Ed25519: the hash that the signer used ('sha256')
    %     Backend   'm', 'native' or 'auto' ('auto')
    %
    %   Example:
    %     >> key = cryptobench.keygen('ecdsa', 'Seed', 1);
    %     >> signature = cryptobench.signMessage('ecdsa', 'Pay 10', key);
    %     >> cryptobench.verifyMessage('ecdsa', 'Pay 10', signature, rmfield(key, 'private'))
    %     ans = 1
    %     >> cryptobench.verifyMessage('ecdsa', 'Pay 90', signature, rmfield(key, 'private'))
    %     ans = 0
    %
    %
    %   See also cryptobench.signMessage, cryptobench.readKey.

    persistent words
    if nargin < 4
        cryptobench.internal.requireArguments(nargin, {'SCHEME', 'DATA', 'SIGNATURE', 'KEY'});
    end
    % In Octave the steps below take longer than native code does, so a repeated request does without them.
    if isa(data, 'uint8') && isa(signature, 'uint8') && iscell(words) && exist('cryptobench_native', 'file') && ...
            cryptobench_native('isRemembered', 'verify', scheme, key, varargin{:})
        isValid = cryptobench_native(words{:}, data, signature);
        return
    end
    signer = cryptobench.ciphers.signatures.prepare('verify', scheme, key, varargin);
    isValid = signer.verify(cryptobench.internal.asBytes(data, 'DATA'), ...
                            cryptobench.internal.asByteValues(signature, 'SIGNATURE'));
    if signer.isNative
        words = signer.verifyWords;
        cryptobench_native('remember', 'verify', scheme, key, varargin{:});
    end
end
