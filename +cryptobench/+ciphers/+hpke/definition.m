function cipher = definition()
    % DEFINITION Hybrid Public Key Encryption (RFC 9180) with X25519, HKDF-SHA256 and AES-128-GCM.
    %   This is the base mode with empty info, for one message. The ciphertext is the encapsulated key
    %   (32 bytes), and then the output of AES-GCM. The key is a struct of the uint8 rows private and public.

    facts = struct('name', 'hpke', 'title', 'HPKE', 'kind', 'elliptic-curve', 'standing', 'standard', ...
                   'keyBits', 256, 'options', struct('KeyBits', 256), 'hasNativeCode', true, ...
                   'nativeObstacle', @(~, ~) nativeObstacle());
    key = struct('private', '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f');
    facts.knownAnswer = {key, '616263', ['2d79d34429548eb0c5c6c67c85128ac105315825a8f0d275f544c37cc25f9d51', ...
                                         'dc82df05c3232856fd37520c7cc13d48ddba40']};
    cipher = cryptobench.ciphers.kemCipher(facts, @keygen, @setUpKem);
end

function reason = nativeObstacle()
    reason = cryptobench.schemes.native.fault('hpke', uint8(1:32), uint8(1:32), uint8(1:32), false);
end

function key = keygen(~, isNative)
    key.private = cryptobench.ciphers.hpke.clamp(cryptobench.arith.randomBytes(32));
    key.public = publicKey(key.private, isNative);
end

function public = publicKey(private, isNative)
    basePoint = uint8([9, zeros(1, 31)]);
    if isNative
        public = cryptobench_native('x25519', private, basePoint);
    else
        public = cryptobench.ciphers.hpke.x25519(private, basePoint);
    end
end

function kem = setUpKem(private, public, ~, ~, isNative)
    requireLength(private, 'private');
    requireLength(public, 'public');
    if isempty(public)
        public = publicKey(private, isNative);
    end
    kem = struct('title', 'HPKE', 'encapsulationBytes', 32);
    kem.encapsulate = @() secretsOf(cryptobench.arith.randomBytes(32), public, public, true, isNative);
    kem.decapsulate = @(encapsulation) secretsOf(private, encapsulation, public, false, isNative);
    kem.timers = @(encapsulation) nativeTimers(private, public, encapsulation);
end

function requireLength(bytes, name)
    if ~any(numel(bytes) == [0, 32])
        error('cryptobench:badKey', 'KEY.%s for HPKE must have 32 bytes, but has %d.', name, numel(bytes));
    end
end

function [secrets, encapsulation] = secretsOf(private, other, public, isSender, isNative)
    if isNative
        [secrets, encapsulation] = cryptobench_native('hpke', private, other, public, isSender);
    else
        [secrets, encapsulation] = cryptobench.ciphers.hpke.agree(private, other, public, isSender);
    end
    if isempty(secrets) && isSender
        error('cryptobench:badKey', 'KEY.public for HPKE is a point of small order, so it would hide nothing.');
    elseif isempty(secrets)
        error('cryptobench:decryptionFailed', 'HPKE decryption failed: the first 32 bytes are not a usable key.');
    end
end

function made = nativeTimers(private, public, encapsulation)
    made.encrypt = @(count) cryptobench_native('time', count, 'hpke', private, public, public, true);
    made.decrypt = @(count) cryptobench_native('time', count, 'hpke', private, encapsulation, public, false);
end
