function transform = repeatable(cipher, key, seed)
    % REPEATABLE Make a cipher give the same ciphertext every time for the same data.
    %   To measure what a change in the data does, nothing else may change. So this fixes the KEY, and
    %   lets SEED fix the IV, the random padding and rand.
    %   TRANSFORM.encrypt(DATA) gives a uint8 row, without headers: their constant bytes would spoil the statistics.
    %   TRANSFORM.decrypt is the reverse, for a cipher whose decrypt takes such a row. Every built-in one does.
    %   [CIPHERTEXT, DECRYPTED] = TRANSFORM.roundTrip(DATA) gives both, for any cipher.
    %   For a hash, TRANSFORM.encrypt gives the digest.

    restore = cryptobench.arith.useSeed(seed, 'fixed IV'); %#ok<NASGU>
    state = cryptobench.schemes.user.callQuietly(@() cipher.setup(key, cipher.options, cipher.operations));
    state = withoutHeaders(cipher, state);
    transform.encrypt = @(data) asStored(apply(cipher, cipher.operations{1}, data, state, seed), cipher);
    transform.decrypt = @(data) apply(cipher, 'decrypt', data, state, seed);
    transform.roundTrip = @(data) roundTrip(cipher, data, state, seed);
end

function state = withoutHeaders(cipher, state)
    parts = cipher.parts(cipher.options);
    if isfield(cipher.options, 'IV') && isempty(state.iv)
        state.iv = cryptobench.arith.randomBytes(state.ivBytes);
    elseif isfield(state, 'ofParts')
        for k = 1:numel(parts)
            state.ofParts{k} = withoutHeaders(parts{k}, state.ofParts{k});
        end
    elseif isfield(state, 'ofFirst')
        state = withoutHybridHeaders(parts{:}, state);
    end
end

function state = withoutHybridHeaders(first, second, state)
    state.ofFirst = withoutHeaders(first, state.ofFirst);
    key = cryptobench.schemes.user.callQuietly(@() cryptobench.schemes.freshKey(second));
    if isfield(second.options, 'IV')
        sample = withoutHeaders(second, second.setup(key, second.options, {'encrypt'}));
        state.second.options.IV = sample.iv;
    end
    % A user's cipher may wrap each key to another length, which only the header can tell.
    if first.givesBytes
        state.wrappedBytes = numel(cryptobench.schemes.transform(first, 'encrypt', key, state.ofFirst));
    end
end

function [bytes, decrypted] = roundTrip(cipher, data, state, seed)
    ciphertext = apply(cipher, 'encrypt', data, state, seed);
    bytes = asStored(ciphertext, cipher);
    decrypted = apply(cipher, 'decrypt', ciphertext, state, seed);
end

function out = apply(cipher, operation, data, state, seed)
    restore = cryptobench.schemes.useSeedFor(cipher, seed, 'fixed padding'); %#ok<NASGU>
    if strcmp(operation, 'encrypt')
        cryptobench.schemes.user.requireAlphabet(cipher, data);
    end
    out = cryptobench.schemes.user.callQuietly(@() cryptobench.schemes.transform(cipher, operation, data, state));
end

function bytes = asStored(ciphertext, cipher)
    form = cryptobench.schemes.user.codec(ciphertext, cipher.sampleClass, cipher.returns);
    bytes = form.toBytes(ciphertext);
end
