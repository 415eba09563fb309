function test_suite = test_hybrid()
    % TEST_HYBRID A fresh key for each message, wrapped by another cipher.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function cipher = adding(varargin)
    % Its ciphertext is a column of doubles above 255, and its key comes from rand.
    cipher = cryptobench.cipher('add', 'Encrypt', @(x, k) double(x(:)) + 300 + double(k(1)), ...
                                'Decrypt', @(y, k) y' - 300 - double(k(1)), ...
                                'Keygen', @() uint8(randi(255, 1, 4)), varargin{:});
end

function bytes = tagged(tag, content)
    % One value in DER.
    count = numel(content);
    if count > 127
        count = [130, floor(count / 256), mod(count, 256)];
    end
    bytes = [uint8([tag, count]), content];
end

function bytes = privateKeyFile(key)
    % RSAPrivateKey (RFC 8017, appendix A.1.2).
    number = structfun(@cryptobench.bigint.fromBytes, key, 'UniformOutput', false);
    one = cryptobench.bigint.fromBytes(1);
    exponent = @(prime) cryptobench.bigint.powmod(number.d, one, cryptobench.bigint.subtract(prime, one));
    values = {one, number.n, number.e, number.d, number.p, number.q, exponent(number.p), exponent(number.q), ...
              cryptobench.bigint.invmod(number.q, number.p)};
    values = [{uint8(0)}, cryptobench.internal.mapCells(@cryptobench.bigint.toBytes, values(2:end))];
    values = cryptobench.internal.mapCells(@(each) tagged(2, [zeros(1, double(each(1) > 127), 'uint8'), each]), values);
    bytes = tagged(48, [values{:}]);
end

function test_openssl_reads_our_ciphertext_and_we_read_its_own()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [key, message] = deal(helpers.rsaKey(768), helpers.randomBytes(100, 1));
    helpers.write(folder, 'key.der', privateKeyFile(key));
    read = @(name) cryptobench.internal.readBytes(fullfile(folder, name));
    rsa = 'openssl pkeyutl -inkey key.der -keyform DER -pkeyopt rsa_padding_mode:oaep ';
    aes = @(secret, iv) sprintf('openssl enc -aes-256-cbc -K %s -iv %s ', sprintf('%02x', secret), sprintf('%02x', iv));
    both = cryptobench.hybrid(cryptobench.cipher('rsa', 'Padding', 'oaep-sha1'), ...
                              cryptobench.cipher('aes', 'KeyBits', 256));
    for backend = helpers.backends()
        ours = cryptobench.encrypt(both, message, struct('n', key.n, 'e', key.e), 'Backend', backend{1});
        assertEqual(ours([1:6, 103:106]), [uint8('CBh1'), 0, 96, uint8('CBv1')]);
        helpers.write(folder, 'wrapped', ours(7:102));
        helpers.write(folder, 'data', ours(123:end));
        helpers.shell(folder, [rsa, '-decrypt -in wrapped -out secret']);
        helpers.shell(folder, [aes(read('secret'), ours(107:122)), '-d -in data -out plain']);
        assertEqual(read('plain'), message);

        helpers.write(folder, 'secret', uint8(1:32));
        helpers.shell(folder, [rsa, '-encrypt -in secret -out wrapped']);
        helpers.shell(folder, [aes(1:32, 1:16), '-in plain -out data']);
        theirs = [ours(1:6), read('wrapped'), uint8('CBv1'), uint8(1:16), read('data')];
        assertEqual(cryptobench.decrypt(both, theirs, struct('n', key.n, 'd', key.d), 'Backend', backend{1}), message);
    end
end

function test_each_message_has_its_own_key_unless_a_seed_fixes_it()
    key = uint8(1:16);
    for second = {'mxor', adding()}
        both = cryptobench.hybrid(cryptobench.cipher('aes', 'Mode', 'ecb'), second{1});
        encrypt = @(varargin) cryptobench.encrypt(both, 1:20, key, varargin{:});
        assertFalse(isequal(encrypt(), encrypt()));
        assertEqual(encrypt('Seed', 1), encrypt('Seed', 1));
        assertFalse(isequal(encrypt('Seed', 1), encrypt('Seed', 2)));
    end
end

function test_the_key_and_its_size_are_those_of_the_first_cipher()
    both = cryptobench.hybrid('rsa', 'aes');
    assertEqual(cryptobench.keygen(both, 'KeyBits', 512, 'Seed', 2), helpers.rsaKey(512));
    helpers.assertError(@() cryptobench.keygen(both, 'KeyBits', 128), 'badKeyBits', 'RSA-AES');
end

function test_chunks_may_end_anywhere()
    both = cryptobench.hybrid('aes', 'des');
    message = helpers.randomBytes(30, 2);
    both = cryptobench.ciphers.resolve(both);
    start = both.setup(uint8(1:16), both.options, {'encrypt', 'decrypt'});
    for step = [1, 7, 29, 58]
        bytes = message;
        for operation = {'encrypt', 'decrypt'}
            [state, pieces] = deal(start, {});
            for first = 1:step:numel(bytes)
                chunk = bytes(first:min(end, first + step - 1));
                [pieces{end + 1}, state] = both.(operation{1})(chunk, state, first + step > numel(bytes)); %#ok<AGROW>
            end
            bytes = [pieces{:}];
        end
        assertEqual(bytes, message);
    end
    assertTrue(isfinite(both.chunkBytes));
end

function test_parts_of_every_kind_work_in_memory_and_in_files()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    inner = cryptobench.hybrid('aes', 'mxor');
    blocks = cryptobench.cipher('flip', 'Encrypt', @fliplr, 'Decrypt', @fliplr, 'BlockBytes', 4);
    cases = {inner, 20000; inner, 0; cryptobench.hybrid(adding(), 'chacha20'), 40
             cryptobench.hybrid('mxor', adding()), 40; cryptobench.hybrid(blocks, blocks), 9
             cryptobench.hybrid(cryptobench.cascade({'mxor', 'aes'}), inner), 40
             cryptobench.cascade({'mxor', inner}), 40};
    for each = cases'
        [both, data] = deal(each{1}, helpers.randomBytes(each{2}, 3));
        key = cryptobench.keygen(both, 'Seed', 1);
        source = helpers.write(folder, 'plain', data);
        cryptobench.encryptFile(both, source, [source, '.enc'], key, 'Seed', 4);
        ciphertext = cryptobench.internal.readBytes([source, '.enc']);
        assertEqual(cryptobench.decrypt(both, ciphertext, key), data);
        cryptobench.decryptFile(both, [source, '.enc'], [source, '.back'], key);
        assertEqual(cryptobench.internal.readBytes([source, '.back']), data);
    end
end

function test_only_the_second_cipher_can_confirm_a_decryption_in_place()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    key = helpers.rsaKey(512);
    for mode = {'cbc', 'ctr'}
        both = cryptobench.hybrid('rsa', cryptobench.cipher('aes', 'Mode', mode{1}));
        path = helpers.write(folder, mode{1}, cryptobench.encrypt(both, 1:5, key)); %#ok<NASGU>
        evalc('cryptobench.decryptFile(both, path, path, key);');
    end
    assertEqual(sort(cryptobench.internal.listFolder(folder)), {'cbc', 'ctr', 'ctr.encrypted'});
end

function test_what_cannot_work_is_refused()
    fixed = cryptobench.cipher('fixed', 'Encrypt', @bitxor, 'Decrypt', @bitxor, 'Key', uint8(1));
    cases = {'aes', cryptobench.cipher('rsa', 'KeyBits', 512), 'uint8 row'; 'aes', 'mod37', 'uint8 row'
             'atbash', 'aes', 'any bytes'; adding('Alphabet', 'AB'), 'aes', 'any bytes'; 'aes', fixed, 'Keygen'};
    for each = cases'
        helpers.assertError(@() cryptobench.hybrid(each{1:2}), 'badHybrid', each{3});
    end
    helpers.assertError(@() cryptobench.hybrid('rsa'), 'missingArgument', 'SECOND');
    helpers.assertError(@() cryptobench.hybrid('rsa', 'nothing'), 'unknownCipher', 'nothing');
    unpadded = cryptobench.hybrid(cryptobench.cipher('rsa', 'Padding', 'none'), 'aes');
    helpers.assertError(@() cryptobench.encrypt(unpadded, 1, helpers.rsaKey(512)), 'badHybrid', 'key of 16 bytes');
end

function test_a_damaged_ciphertext_is_named()
    [both, key] = deal(cryptobench.hybrid('rsa', 'aes'), helpers.rsaKey(512));
    good = cryptobench.encrypt(both, 1:5, key, 'Seed', 1);
    cases = {good(2:end), 'badCiphertext', 'CBh1'; good(1:3), 'badCiphertext', 'cut short'
             good(1:69), 'badCiphertext', 'cut short'; good(1:70), 'missingIV', 'CBv1'
             [good(1:5), 0, good(7:end)], 'decryptionFailed', 'not a key for AES'
             [good(1:20), good(21) + 1, good(22:end)], 'decryptionFailed', 'RSA'};
    for each = cases'
        helpers.assertError(@() cryptobench.decrypt(both, each{1}, key), each{2:3});
    end
end

function value = after(seconds, value)
    pause(seconds);
end

function [encrypting, decrypting] = secondsOf(both, count)
    both = cryptobench.ciphers.resolve(both);
    state = both.setup(cryptobench.keygen(both), both.options, {'encrypt', 'decrypt'});
    timers = cryptobench.schemes.timers(both, uint8(1:5), both.encrypt(uint8(1:5), state, true), state);
    [encrypting, ~] = timers.encrypt(count);
    [decrypting, message] = timers.decrypt(count);
    assertEqual(message(1:5), uint8(1:5));
end

function test_every_cost_of_a_message_is_timed()
    same = @(x, ~) x;
    fresh = @() uint8(randi(255, 1, 4));
    slow = @(x, ~) after(0.03, x);
    user = @(varargin) cryptobench.cipher('mine', 'Encrypt', same, 'Decrypt', same, 'Keygen', fresh, varargin{:});
    both = cryptobench.hybrid(user('Encrypt', slow, 'Decrypt', slow), ...
                              user('Keygen', @() after(0.03, fresh()), 'Setup', @(key) after(0.03, key)));
    [encrypting, decrypting] = secondsOf(both, 2);
    assertTrue(encrypting(1) > 0.17 && decrypting(1) > 0.11);
end

function test_native_timers_do_the_work_of_every_sort_of_second_cipher()
    helpers.requireNative();
    message = helpers.randomBytes(48, 1);
    for second = {'aes', cryptobench.cipher('speck', 'Mode', 'gcm'), 'ascon', 'rc4'}
        both = cryptobench.hybrid('hpke', second{1});
        both = cryptobench.ciphers.resolve(both);
        state = both.setup(cryptobench.keygen(both, 'Seed', 1), both.options, {'encrypt', 'decrypt'});
        timers = cryptobench.schemes.timers(both, message, both.encrypt(message, state, true), state);
        [~, decrypted] = timers.decrypt(2);
        assertEqual(decrypted(1:48), message);
    end
end

function test_a_hybrid_runs_in_workers_and_is_rebuilt_in_a_study()
    helpers.requireWorkers();
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    both = cryptobench.hybrid(cryptobench.cipher('rsa', 'KeyBits', 512), 'mxor', 'Label', 'Both');
    study = struct('name', 'mine', 'ciphers', {{both, 'mxor'}}, 'sizes', 50); %#ok<NASGU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    printed = evalc(['results = cryptobench.reproduce(study, ''Output'', folder, ''Repetitions'', 2, ', ...
                     '''Processes'', 2, ''Replace'', {''mxor'', ''chacha20''});']);
    assertEqual(unique([results.samples.process]), [1, 2]);
    assertEqual({results.summary(1).cipher, results.summary(1).keyBits}, {'Both', 512});
    assertEqual(results.run.observations(1).ciphertextBytes, 6 + 64 + 4 + 12 + 50);
    helpers.assertContains(printed, 'fresh ChaCha20 key');
end

function test_the_2017_reading_is_one_rsa_block_and_then_the_data()
    reading = cryptobench.ciphers.readings2017('hybrid', 'mxorrsa');
    [key, message] = deal(helpers.rsaKey(512), helpers.randomBytes(40, 1));
    assertEqual(reading.options.KeyBits, 1024);
    reading = cryptobench.cipher(reading, 'KeyBits', 512);
    ciphertext = cryptobench.encrypt(reading, message, key);
    assertEqual(cryptobench.decrypt('mxor', ciphertext(65:end), cryptobench.decrypt('rsa', ciphertext(1:64), key)), ...
                message);
    assertEqual(cryptobench.decrypt(reading, ciphertext, key), message);
end

function test_the_analysis_sees_no_headers()
    inCtr = cryptobench.cipher('aes', 'Mode', 'ctr');
    cases = {cryptobench.hybrid(inCtr, inCtr), 16 + 100; cryptobench.cascade({inCtr, inCtr}), 100};
    for k = 1:size(cases, 1)
        cipher = cryptobench.ciphers.resolve(cases{k, 1});
        fixed = cryptobench.schemes.repeatable(cipher, cryptobench.keygen(cipher, 'Seed', 1), 1);
        [ciphertext, decrypted] = fixed.roundTrip(uint8(1:100));
        assertEqual({numel(ciphertext), decrypted}, {cases{k, 2}, uint8(1:100)});
    end
end

function test_a_key_that_only_wraps_is_not_judged_on_its_avalanche()
    both = cryptobench.ciphers.resolve(cryptobench.hybrid('aes', 'aes'));
    found = cryptobench.analysis.keySensitivity(both, uint8(1:16), uint8(1:100), 1, ...
                                                @(~) true);
    assertTrue(isempty(found.parts));
    helpers.assertContains(found.notes{1}, 'only wraps');
end

function test_results_record_the_options_of_the_parts()
    both = cryptobench.hybrid(cryptobench.cipher('rc2', 'EffectiveBits', 40), ...
                              cryptobench.cipher('aes', 'KeyBits', 256, 'Mode', 'gcm', 'AssociatedData', uint8(1:5)));
    results = cryptobench.benchmark({both, 'aes'}, 'Sizes', 16, 'Repetitions', 1, 'Processes', 1, 'Quiet', true, ...
                                    'Memory', false, 'Avalanche', false);
    for part = {'RC2 with EffectiveBits 40', 'AES with KeyBits 256', 'AES with AssociatedData of 5 bytes'}
        helpers.assertContains(results.run.ciphers(1).details, part{1});
    end
    assertEqual(results.run.ciphers(2).details, '');
end

function test_a_tag_in_a_cascade_confirms_the_key_of_a_file()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = helpers.write(folder, 'data', 'some text');
    both = cryptobench.cascade({'chacha20-poly1305', 'aes'});
    key = cryptobench.keygen(both, 'Seed', 1);
    cryptobench.encryptFile(both, path, path, key);
    cryptobench.decryptFile(both, path, path, key);
    assertEqual(cryptobench.internal.listFolder(folder), {'data'});
    assertEqual(helpers.readText(folder, 'data'), 'some text');
end
