function bytes = digest(algorithm, data, varargin)
    % DIGEST The hash or the HMAC of data in memory.
    %   BYTES = cryptobench.digest(ALGORITHM, DATA) gives a uint8 row. ALGORITHM is 'md5', 'sha1',
    %   'sha256', 'sha384', 'sha512', 'sha3-256' or 'sha3-512', or a value from cryptobench.cipher.
    %   DATA may have any shape, and is read as by cryptobench.encrypt: text as UTF-8, and an array
    %   column by column. MD5 and SHA-1 are broken: collisions are known for both.
    %
    %   Options:
    %     Key       bytes or text of any length, read as DATA is. BYTES is then the HMAC of RFC 2104.
    %               [] means no key, but '' and uint8([]) are the empty key ([])
    %     Backend   'm', 'native' or 'auto'. Without native code, 'auto' uses Octave's own function
    %               hash for all but SHA-3 ('auto')
    %
    %   Example:
    %     >> cryptobench.fromBytes(cryptobench.digest('sha256', 'abc'), 'hex')
    %     ans = ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad
    %
    %
    %   See also cryptobench.digestFile, cryptobench.cipher, cryptobench.fromBytes.

    persistent words
    if nargin < 2
        cryptobench.internal.requireArguments(nargin, {'ALGORITHM', 'DATA'});
    end
    % The steps below take as long as native code needs for a megabyte, so a repeated request does without them.
    if isa(data, 'uint8') && iscell(words) && exist('cryptobench_native', 'file') && ...
            cryptobench_native('isRemembered', 'digest', algorithm, varargin{:})
        bytes = cryptobench_native(words{:}, data, 0, true);
        return
    end
    call = cryptobench.ciphers.prepareDigest(algorithm, varargin, struct('Key', []));
    bytes = call.ofMessage(cryptobench.internal.asBytes(data, 'DATA'));
    if call.state.isNative
        words = {'digest', call.state.name, call.state.key};
        cryptobench_native('remember', 'digest', algorithm, varargin{:});
    end
end
