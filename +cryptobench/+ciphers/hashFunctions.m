function ciphers = hashFunctions()
    % HASHFUNCTIONS The descriptions of MD5, SHA-1, SHA-2 and SHA-3, as a struct column.
    %   The key [] means a plain hash. Any other key means HMAC, also an empty one of bytes or text.

    ciphers = arrayfun(@describe, cryptobench.hashes.algorithm(), 'UniformOutput', false);
    ciphers = vertcat(ciphers{:});
end

function cipher = describe(facts)
    name = facts.name;
    standings = {'standard', 'broken'};
    cipher = cryptobench.schemes.define(struct( ...
        'name', name, 'title', facts.title, 'kind', 'hash', 'operations', {{'digest'}}, ...
        'standing', standings{1 + any(strcmp(name, {'md5', 'sha1'}))}, 'takesKey', false, 'keygen', @(~) [], ...
        'digest', @digestChunk, 'timers', @nativeTimers, 'knownAnswer', {{[], '616263', digestOfAbc(name)}}, ...
        'hasNativeCode', true, 'nativeObstacle', @(~, keyBytes) nativeObstacle(name, keyBytes), ...
        'library', @() library(name)));
    cipher.setup = @(key, options, ~) setup(cipher, key, options);
end

function reason = nativeObstacle(name, keyBytes)
    % In FIPS mode libgcrypt may refuse a short key.
    reason = cryptobench.schemes.native.fault('digest', name, ones(1, keyBytes, 'uint8'), uint8([]), 0, true);
end

function text = library(name)
    text = '';
    if ~strcmp(name, 'md5')
        text = ['libgcrypt ', cryptobench_native('digestVersion')];
    end
end

function state = setup(cipher, key, options)
    bytes = uint8([]);
    if ~(isa(key, 'double') && isempty(key))
        bytes = cryptobench.internal.asBytes(key, 'Key');
        if isempty(bytes)
            bytes = uint8(0);  % HMAC pads its key with zeros, so this is the same key.
        end
    end
    state = struct('name', cipher.name, 'key', bytes, 'ticket', 0, ...
                   'isNative', cryptobench.schemes.runsNatively(cipher, options, numel(bytes)));
    if state.isNative
        return
    end
    fresh = cryptobench.hashes.start(cipher.name);
    state.inner = fresh;
    if ~isempty(bytes)
        digestOf = @(long) cryptobench.hashes.advance(fresh, long, true);
        [inner, outer] = cryptobench.hashes.hmacKeys(cipher.name, bytes, digestOf);
        [~, state.inner] = cryptobench.hashes.advance(fresh, inner, false);
        [~, state.outer] = cryptobench.hashes.advance(fresh, outer, false);
    end
end

function [out, state] = digestChunk(bytes, state, isLast)
    if state.isNative
        [out, state.ticket] = cryptobench_native('digest', state.name, state.key, bytes, state.ticket, isLast);
        return
    end
    [out, state.inner] = cryptobench.hashes.advance(state.inner, reshape(bytes, 1, []), isLast);
    if isLast && ~isempty(state.key)
        out = cryptobench.hashes.advance(state.outer, out, true);
    end
end

function made = nativeTimers(bytes, ~, state)
    made = [];
    if state.isNative
        made.digest = @(count) cryptobench_native('time', count, 'digest', state.name, state.key, bytes, 0, true);
    end
end

function hex = digestOfAbc(name)
    switch name
        case 'md5'
            hex = '900150983cd24fb0d6963f7d28e17f72';
        case 'sha1'
            hex = 'a9993e364706816aba3e25717850c26c9cd0d89d';
        case 'sha256'
            hex = 'ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad';
        case 'sha384'
            hex = ['cb00753f45a35e8bb5a03d699ac65007272c32ab0eded1631a8b605a43ff5bed', ...
                   '8086072ba1e7cc2358baeca134c825a7'];
        case 'sha512'
            hex = ['ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a', ...
                   '2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f'];
        case 'sha3-256'
            hex = '3a985da74fe225b2045c172d6bd390bd855f086e3e9d525b46bfe24511431532';
        case 'sha3-512'
            hex = ['b751850b1a57168a5693cd924b6b096e08f621827444f70d884f5d0240d2712e', ...
                   '10e116e9192af3c91a7ec57647e3934057340b4cf408d5a56592f8274eec53f0'];
    end
end
