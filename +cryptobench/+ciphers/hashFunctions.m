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
        'digest', @digestChunk, 'knownAnswer', {{[], '616263', digestOfAbc(name)}}));
    cipher.setup = @(key, options, ~) setup(name, key, cryptobench.schemes.runsNatively(cipher, options, 0));
end

function state = setup(name, key, isNative)
    state = struct('name', name, 'isNative', isNative, 'isKeyed', ~(isa(key, 'double') && isequal(size(key), [0, 0])));
    state.key = cryptobench.internal.asBytes(key, 'Key');
    fresh = cryptobench.hashes.start(name);
    state.inner = fresh;
    if state.isKeyed
        digestOf = @(bytes) cryptobench.hashes.advance(fresh, bytes, true);
        [inner, outer] = cryptobench.hashes.hmacKeys(name, state.key, digestOf);
        [~, state.inner] = cryptobench.hashes.advance(fresh, inner, false);
        [~, state.outer] = cryptobench.hashes.advance(fresh, outer, false);
    end
end

function [out, state] = digestChunk(bytes, state, isLast)
    [out, state.inner] = cryptobench.hashes.advance(state.inner, reshape(bytes, 1, []), isLast);
    if isLast && state.isKeyed
        out = cryptobench.hashes.advance(state.outer, out, true);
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
