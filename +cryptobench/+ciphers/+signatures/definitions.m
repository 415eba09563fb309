function schemes = definitions()
    % DEFINITIONS The descriptions of the signature schemes, as a struct column.
    %   Their state is a signer: a struct of these functions, of which it needs only those for its operations.
    %     sign       SIGNATURE = sign(BYTES), for a whole message
    %     verify     ISVALID = verify(BYTES, SIGNATURE)
    %     timers     TIMERS = timers(BYTES, SIGNATURE), only in native code
    %   A signer is made from a key and HASHING, which has the name and the digestBytes of a hash, and
    %   in M code the function DIGEST = digest(BYTES).

    rsa = struct('keyBits', 512:8:8192, 'options', struct('KeyBits', 2048, 'Hash', 'sha256'), ...
                 'keyOptions', {{'KeyBits', 'Primes', 'Exponent'}}, 'publicFields', {{'n', 'e'}});
    ecdsa = struct('keyBits', [256, 384, 521], 'options', struct('KeyBits', 256, 'Hash', 'sha256'), ...
                   'publicFields', {{'public'}});
    ed25519 = struct('keyBits', 256, 'options', struct('KeyBits', 256), 'publicFields', {{'public'}});
    schemes = [describe('rsa-pkcs1', 'RSA-PKCS1', rsa)
               describe('rsa-pss', 'RSA-PSS', rsa)
               describe('ecdsa', 'ECDSA', ecdsa)
               describe('ed25519', 'Ed25519', ed25519)];
end

function scheme = describe(name, title, facts)
    common = struct('name', name, 'title', title, 'kind', 'signature', 'standing', 'standard', ...
                    'operations', {{'sign', 'verify'}}, 'chunkBytes', Inf, 'checkOptions', @checkOptions, ...
                    'sign', @signChunk, 'verify', @(bytes, signature, state) state.verify(bytes, signature), ...
                    'timers', @(bytes, signature, state) state.timers(bytes, signature), 'hasNativeCode', true, ...
                    'nativeObstacle', @(options, ~) cryptobench.schemes.native.fault('canSign', hashName(options)), ...
                    'library', @() cryptobench_native('version', 'Nettle'), ...
                    'knownAnswer', {knownAnswer(name)});
    scheme = cryptobench.schemes.define(cryptobench.internal.mergeStructs(common, facts));
    isNative = @(options) cryptobench.schemes.runsNatively(scheme, options, 0);
    if strncmp(name, 'rsa', 3)
        scheme.library = @() cryptobench_native('version', 'GMP');
        scheme.keygen = @(options) cryptobench.ciphers.rsa.generateKey(options, isNative(options));
    else
        scheme.keygen = @(options) curveKey(name, options.KeyBits, isNative(options));
    end
    scheme.setup = @(key, options, operations) setup(name, key, hashName(options), operations, isNative(options));
end

function options = checkOptions(options)
    if isfield(options, 'Hash')
        hashes = cryptobench.hashes.algorithm();
        options.Hash = cryptobench.internal.asWord(options.Hash, 'Hash', {hashes.name});
    end
end

function name = hashName(options)
    name = 'sha512';  % Ed25519 has no choice.
    if isfield(options, 'Hash')
        name = options.Hash;
    end
end

function key = curveKey(name, bits, isNative)
    width = ceil(bits / 8);
    constants = cryptobench.ciphers.signatures.curveConstants(name, width);
    isValid = false;
    while ~isValid
        % Drawing again keeps all keys equally likely (FIPS 186-5, appendix A.2.2).
        key.private = cryptobench.arith.randomBytes(width);
        key.private(1) = bitshift(key.private(1), bits - 8 * width);
        isValid = strcmp(name, 'ed25519') || ...
            cryptobench.ciphers.signatures.isInRange(cryptobench.arith.fromBytes(key.private), constants.order);
    end
    key.public = cryptobench.ciphers.signatures.publicKey(name, key.private, isNative);
end

function state = setup(name, key, hashName, operations, isNative)
    hashing = cryptobench.hashes.algorithm(hashName);
    if ~isNative
        fresh = cryptobench.hashes.start(hashName);
        hashing.digest = @(bytes) digestOf(bytes, fresh);
    end
    if strncmp(name, 'rsa', 3)
        state = cryptobench.ciphers.signatures.rsaSigner(name, key, operations, hashing, isNative);
    else
        state = curveSigner(name, key, operations, hashing, isNative);
    end
    if ~isNative
        state.timers = @(~, ~) [];
    end
    state.isNative = isNative;
    state.pending = [];
end

function digest = digestOf(bytes, stream)
    % Chunks limit the memory that hashing in M code takes.
    chunkBytes = 2^16;
    for first = 1:chunkBytes:max(numel(bytes), 1)
        last = min(first + chunkBytes - 1, numel(bytes));
        [digest, stream] = cryptobench.hashes.advance(stream, reshape(bytes(first:last), 1, []), last == numel(bytes));
    end
end

function signer = curveSigner(name, key, operations, hashing, isNative)
    key = cryptobench.ciphers.signatures.checkedKey(name, key, operations, isNative);
    none = zeros(1, 0, 'uint8');
    if isNative
        parts = {key.private, key.public, none, none};
        signer = cryptobench.ciphers.signatures.nativeSigner(name, hashing.name, parts, parts, none, 0);
    elseif strcmp(name, 'ecdsa')
        signer = cryptobench.ciphers.signatures.ecdsa(key, hashing);
    else
        signer = cryptobench.ciphers.signatures.ed25519(key, operations, hashing);
    end
end

function [signature, state] = signChunk(bytes, state, isLast)
    % Ed25519 reads a message twice, so chunks wait for the last one.
    if ~isempty(state.pending)
        bytes = [state.pending, bytes];
    end
    if isLast
        signature = state.sign(bytes);
    else
        signature = zeros(1, 0, 'uint8');
        state.pending = bytes;
    end
end

function answer = knownAnswer(name)
    % ECDSA's is from RFC 6979, appendix A.2.5, and Ed25519's from RFC 8032, section 7.1.
    rsa.n = '89176eec40dad7ee043ed21577703f3a173911ccb1494270ea4d217577b4e9ae81b000f512ac2ae50350f978b2ca2299';
    rsa.e = '010001';
    rsa.d = '7751c700a81e11cc9f335244ced50aa2f3ed7f198ac0b9ab22971dacc693358532ef7e0f56425df1260d076a7a378001';
    switch name
        case 'rsa-pkcs1'
            answer = {rsa, '616263', ['084faf9fe5a8019439354a4236f5910c93e8406423834ed5', ...
                                      '828e93db1bb0c65333e8a0971b6733fa60be929519ac548e'], 'Hash', 'sha1'};
        case 'rsa-pss'
            answer = {rsa, '616263', ['7175bea579def3ced839f588cac3ce6615db99b2b5fb95ff', ...
                                      'e04dc5c5fa5111b6c8326687c6c5d49e2da7fd886a6d8565'], 'Hash', 'sha1'};
        case 'ecdsa'
            answer = {struct('private', 'c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721'), ...
                      '73616d706c65', ['3046022100efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716', ...
                                       '022100f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8']};
        case 'ed25519'
            answer = {struct('private', '4ccd089b28ff96da9db6c346ec114e0f5b8a319f35aba624da8cf6ed4fb8a6fb'), ...
                      '72', ['92a009a9f0d4cab8720e820b5f642540a2b27b5416503f8fb3762223ebdb69da', ...
                             '085ac1e43e15996e458f3613d0f11d8c387b2eaeb4302aeeb00d291612bb0c00']};
    end
end
