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

    persistent lastMark verifyBytes
    if nargin < 4
        cryptobench.internal.requireArguments(nargin, {'SCHEME', 'DATA', 'SIGNATURE', 'KEY'});
    end
    % signMessage explains the mark.
    mark = [];
    backend = cryptobench.schemes.runBackend();
    if backend.usedNative && exist('cryptobench_native', 'file')
        mark = cryptobench_native('mark', backend.name, scheme, key, varargin{:});
    end
    if ~strcmp(mark, lastMark)
        signer = cryptobench.ciphers.signatures.prepare('verify', scheme, key, varargin);
        verifyBytes = signer.verify;
        lastMark = mark;
    end
    if ~isa(data, 'uint8')
        data = cryptobench.internal.asBytes(data, 'DATA');
    end
    if ~isa(signature, 'uint8')
        signature = cryptobench.internal.asByteValues(signature, 'SIGNATURE');
    end
    isValid = verifyBytes(data(:)', signature(:)');
end
