function test_suite = test_native_curves()
    % TEST_NATIVE_CURVES The gateway's commands for signatures survive any arguments, and time the real work.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_bad_arguments_are_refused()
    helpers.requireNative();
    none = uint8([]);
    calls = {{'canSign', 'sha256'}, {'version', 'Nettle'}};
    for scheme = {'ecdsa', 'ed25519', 'rsa-pkcs1', 'rsa-pss'}
        if strncmp(scheme{1}, 'rsa', 3)
            key = helpers.rsaKey(512);
            parts = {key.n, key.d, key.p, key.q};
        else
            key = cryptobench.keygen(scheme{1}, 'Seed', 1);
            parts = {key.private, key.public, none, none};
            calls = [calls, {{'publicKey', scheme{1}, key.private}, {'isPoint', scheme{1}, key.public}}]; %#ok<AGROW>
        end
        words = [scheme, {'sha256'}, parts, {none, uint8('abc')}];
        calls = [calls, {[{'sign'}, words], [{'verify'}, words, {cryptobench_native('sign', words{:})}]}]; %#ok<AGROW>
    end
    helpers.assertGatewaySurvives(calls);
end

function test_damaged_der_is_never_valid()
    helpers.requireNative();
    key = cryptobench.keygen('ecdsa', 'KeyBits', 521, 'Seed', 1);
    good = cryptobench.signMessage('ecdsa', 'abc', key);
    isValid = @(signature) cryptobench.verifyMessage('ecdsa', 'abc', signature, key, 'Backend', 'native');
    assertTrue(isValid(good));
    for place = 1:numel(good)
        assertFalse(isValid(good(1:place - 1)) || isValid([good(1:place - 1), 255 - good(place), good(place + 1:end)]));
    end
end

function test_only_the_same_request_is_remembered()
    helpers.requireNative();
    one = uint8(1);
    lists = {{}, {'ab'}, {'a', 'b'}, {['a'; 'b']}, {uint8('ab')}, {'ab', ''}, {struct('n', one)}, ...
             {struct('e', one)}, {struct('n', one + 1)}, {struct('n', one, 'e', one)}, {struct(), 'n', one}};
    isKnown = @(list) cryptobench_native('isRemembered', 'sign', list{:});
    for k = 1:numel(lists)
        cryptobench_native('remember', 'sign', lists{k}{:});
        assertEqual(find(cellfun(isKnown, lists)), k);
    end
    cryptobench.schemes.prepareCall();
    assertFalse(isKnown(lists{end}));
    for value = {1, {'a'}, @sin, struct('n', {one, one}), struct('n', 1), zeros(1, 20000, 'uint8')}
        cryptobench_native('remember', 'sign', value{1});
        assertFalse(isKnown(value));
    end
end

function test_a_remembered_request_follows_the_backend_of_a_run()
    helpers.requireNative();
    cryptobench.digest('sha1', uint8(1));
    for name = {'m', 'auto'}
        restore = cryptobench.schemes.useBackend(name{1}); %#ok<NASGU>
        cryptobench.digest('sha1', uint8(1));
        backend = cryptobench.schemes.runBackend();
        clear('restore');
        assertEqual(backend.usedNative, strcmp(name{1}, 'auto'));
    end
end

function test_timers_sign_and_verify()
    helpers.requireNative();
    message = helpers.randomBytes(100, 1);
    for name = {'rsa-pkcs1', 'rsa-pss', 'ecdsa', 'ed25519'}
        scheme = cryptobench.ciphers.resolve(name{1});
        key = cryptobench.keygen(name{1}, 'Seed', 1);
        state = scheme.setup(key, scheme.options, scheme.operations);
        timers = scheme.timers(message, scheme.sign(message, state, true), state);
        [signTimes, signature] = timers.sign(3);
        [verifyTimes, isValid] = timers.verify(3);
        assertTrue(signTimes(1) > 0 && verifyTimes(1) > 0 && isValid && scheme.verify(message, signature, state));
    end
end
