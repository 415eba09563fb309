function cipher = kemCipher(facts, makeKey, setUpKem)
    % KEMCIPHER The cipher value that joins a key encapsulation mechanism (KEM) to AES-GCM.
    %   Each message has its own AES key and IV. The ciphertext is their encapsulation, and then the
    %   output of AES-GCM, which runs on the same backend as the KEM. FACTS are as define takes them.
    %   KEY = MAKEKEY(OPTIONS, ISNATIVE) makes a struct of the uint8 rows private and public.
    %   KEM = SETUPKEM(PRIVATE, PUBLIC, OPTIONS, OPERATIONS, ISNATIVE) checks those two, of which one
    %   may be empty. KEM has the fields:
    %     title               its name in errors
    %     encapsulationBytes  the length of an encapsulation
    %     encapsulate         [SECRETS, ENCAPSULATION] = encapsulate(). SECRETS is the key, then 12 bytes of IV
    %     decapsulate         SECRETS = decapsulate(ENCAPSULATION)
    %     timers              for native code: timers(ENCAPSULATION) has the fields encrypt and decrypt

    facts.options.AssociatedData = [];
    cipher = cryptobench.schemes.define(cryptobench.internal.mergeStructs(facts, struct( ...
        'publicFields', {{'public'}}, 'checkOptions', @cryptobench.schemes.checkAssociatedData, ...
        'encrypt', @encrypt, 'decrypt', @decrypt, 'timers', @nativeTimers)));
    aes = cryptobench.schemes.configure(cryptobench.ciphers.aes(), {'Mode', 'gcm'});
    isNative = @(options) cryptobench.schemes.runsNatively(cipher, options, 0);
    cipher.keygen = @(options) makeKey(options, isNative(options));
    cipher.setup = @(key, options, operations) ...
        setup(key, options, operations, facts.title, setUpKem, aes, isNative(options));
end

function state = setup(key, options, operations, title, setUpKem, aes, isNative)
    [private, public] = cryptobench.ciphers.keyHalves(key, title, operations);
    backends = {'m', 'native'};
    aes.options.Backend = backends{1 + isNative};
    aes.options.AssociatedData = options.AssociatedData;
    state = struct('kem', setUpKem(private, public, options, operations, isNative), 'aes', aes, ...
                   'isNative', isNative, 'message', [], 'pending', [], 'isKeyConfirmed', true);
end

function [out, state] = encrypt(bytes, state, isLast)
    encapsulation = [];
    if isempty(state.message)
        [secrets, encapsulation] = state.kem.encapsulate();
        state.message = startMessage(state, secrets);
    end
    [out, state.message] = state.aes.encrypt(bytes, state.message, isLast);
    out = [encapsulation, out];
end

function [out, state] = decrypt(bytes, state, isLast)
    if isempty(state.message)
        if ~isempty(state.pending)
            bytes = [state.pending, bytes];
        end
        count = state.kem.encapsulationBytes;
        shortest = count + 16;
        if numel(bytes) < shortest && isLast
            error('cryptobench:badCiphertext', '%s ciphertext has at least %d bytes, but this has %d.', ...
                  state.kem.title, shortest, numel(bytes));
        elseif numel(bytes) < shortest
            out = zeros(1, 0, 'uint8');
            state.pending = bytes;
            return
        end
        state.message = startMessage(state, state.kem.decapsulate(bytes(1:count)));
        bytes = bytes(count + 1:end);
    end
    [out, state.message] = state.aes.decrypt(bytes, state.message, isLast);
end

function message = startMessage(state, secrets)
    options = state.aes.options;
    options.IV = secrets(end - 11:end);
    message = state.aes.setup(secrets(1:end - 12), options, {'encrypt', 'decrypt'});
    message.title = state.kem.title;
end

function made = nativeTimers(bytes, ciphertext, state)
    % Each message has its own encapsulation, so that is timed too.
    made = [];
    if state.isNative
        encapsulation = ciphertext(1:state.kem.encapsulationBytes);
        ofKem = state.kem.timers(encapsulation);
        ofData = cryptobench.schemes.timers(state.aes, bytes, ciphertext(numel(encapsulation) + 1:end), ...
                                            startMessage(state, state.kem.decapsulate(encapsulation)));
        made.encrypt = cryptobench.schemes.sumOfTimers({ofKem.encrypt, ofData.encrypt});
        made.decrypt = cryptobench.schemes.sumOfTimers({ofKem.decrypt, ofData.decrypt});
    end
end
