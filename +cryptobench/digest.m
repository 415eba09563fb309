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

    if nargin < 2
        cryptobench.internal.requireArguments(nargin, {'ALGORITHM', 'DATA'});
    end
    ofMessage = prepare(algorithm, varargin);
    bytes = ofMessage(cryptobench.internal.asBytes(data, 'DATA'));
end

function ofMessage = prepare(algorithm, pairs)
    % Checking the options takes as long as native code needs for a megabyte. So the last native call
    % without a key is remembered. A new run resets usedNative, and may ask for another backend.
    persistent knownWords known
    words = [{algorithm}, pairs];
    isWords = iscellstr(words) && all(cellfun('size', words, 1) == 1); %#ok<ISCLSTR>
    current = cryptobench.schemes.runBackend();
    if isWords && numel(words) == numel(knownWords) && all(strcmp(words, knownWords)) && ...
            current.usedNative && ~strcmp(current.name, 'm') && exist('cryptobench_native', 'file')
        ofMessage = known;
        return
    end
    call = cryptobench.ciphers.prepareDigest(algorithm, pairs, struct('Key', []));
    ofMessage = call.ofMessage;
    if isWords && call.state.isNative && isempty(call.state.key)
        knownWords = words;
        known = ofMessage;
    end
end
