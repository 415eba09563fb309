function test_suite = test_native_sealed()
    % TEST_NATIVE_SEALED The native commands for ciphers with a tag and for HPKE. make memcheck runs these too.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_backends_agree_on_long_messages_and_odd_nonces()
    helpers.requireNative();
    options = {'AssociatedData', helpers.randomBytes(32, 1), 'Seed', 1};
    for words = {{'rc6', 'Mode', 'gcm', 'IV', 1:17}, {'twofish', 'Mode', 'gcm', 'IV', 1}, {'ascon'}, ...
                 {'chacha20-poly1305'}, {'hpke'}}
        cipher = cryptobench.cipher(words{1}{:});
        key = cryptobench.keygen(cipher, 'Seed', 1);
        message = helpers.randomBytes(2100, 2);
        ciphertext = cryptobench.encrypt(cipher, message, key, options{:}, 'Backend', 'm');
        assertEqual(cryptobench.encrypt(cipher, message, key, options{:}, 'Backend', 'native'), ciphertext);
        assertEqual(cryptobench.decrypt(cipher, ciphertext, key, options{1:2}, 'Backend', 'native'), message);
    end
end

function test_a_message_in_chunks_survives_whole_messages_and_63_others_in_chunks()
    helpers.requireNative();
    cipher = helpers.described('aes', 'Mode', 'gcm', 'IV', 1:12, 'Backend', 'native');
    start = cipher.setup(1:16, cipher.options, {'encrypt'});
    [first, state] = cipher.encrypt(uint8(1:20), start, false);
    whole = cipher.encrypt(uint8(1:30), start, true);
    assertEqual([first, cipher.encrypt(uint8(21:30), state, true)], whole);

    for k = 1:65
        [~, states(k)] = cipher.encrypt(uint8(1:20), start, false); %#ok<AGROW>
    end
    assertEqual([first, cipher.encrypt(uint8(21:30), states(2), true)], whole);
    helpers.assertError(@() cipher.encrypt(uint8(21:30), states(1), true), 'nativeRefused', 'no longer under way');
end

function test_a_timed_batch_repeats_the_same_message()
    helpers.requireNative();
    for names = {'aes', 'gcm'; 'rc6', 'gcm'; 'chacha20', 'poly1305'; 'ascon', 'duplex'}'
        words = {'seal', names{:}, uint8(1:16), uint8(1:12 + 4 * strcmp(names{1}, 'ascon')), uint8(1:3), true, ...
                 uint8([]), uint8(1:70), 0, true}; %#ok<CCAT>
        [~, last] = cryptobench_native('time', 3, words{:});
        assertEqual(last, cryptobench_native(words{:}));
    end
end

function test_the_commands_survive_any_argument()
    helpers.requireNative();
    bytes = @(count) helpers.randomBytes(count, count);
    sealWith = @(name, mode) {'seal', name, mode, bytes(16), bytes(16), bytes(5), true, bytes(3), bytes(32), 0, true};
    helpers.assertGatewaySurvives({sealWith('aes', 'gcm'), sealWith('rc6', 'gcm'), sealWith('ascon', 'duplex'), ...
                                   {'sealSchedule', 'rc6', 'gcm', bytes(16)}, ...
                                   {'schedule', 'aes', 'cbc', bytes(16), bytes(16)}, ...
                                   {'hpke', bytes(32), bytes(32), bytes(32), true}, {'x25519', bytes(32), bytes(32)}});
end
