function test_suite = test_authenticated()
    % TEST_AUTHENTICATED Ciphers with a tag notice every change, and give out no plaintext when they do.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function cases = everyConstruction()
    % Natively, AES has the GCM of libgcrypt, and RC6 has ours.
    cases = {};
    for backend = helpers.backends()
        for words = {{'aes', 'Mode', 'gcm'}, {'rc6', 'Mode', 'gcm'}, {'chacha20-poly1305'}, {'ascon'}}
            cases{end + 1} = cryptobench.cipher(words{1}{:}, 'Backend', backend{1}, ...
                                                'AssociatedData', 'to: Bob'); %#ok<AGROW>
        end
    end
end

function bytes = flipped(bytes, place)
    bytes(place) = bitxor(bytes(place), uint8(16));
end

function test_any_change_is_an_error()
    message = helpers.randomBytes(40, 1);
    for each = everyConstruction()
        key = cryptobench.keygen(each{1}, 'Seed', 1);
        ciphertext = cryptobench.encrypt(each{1}, message, key, 'Seed', 1);
        decrypt = @(bytes, varargin) @() cryptobench.decrypt(each{1}, bytes, key, varargin{:});
        assertEqual(feval(decrypt(ciphertext, 'AssociatedData', uint8('to: Bob'))), message);
        last = numel(ciphertext);
        % The IV, the first and the last block of the data, and both ends of the tag.
        for place = [5, last - 55, last - 16, last - 15, last]
            helpers.assertError(decrypt(flipped(ciphertext, place)), 'decryptionFailed', 'tag');
        end
        helpers.assertError(decrypt(ciphertext(1:end - 1)), 'decryptionFailed');
        helpers.assertError(decrypt([ciphertext, 0]), 'decryptionFailed');
        helpers.assertError(decrypt(ciphertext(1:end - 41)), 'badCiphertext', 'tag of 16 bytes');
        helpers.assertError(decrypt(flipped(ciphertext, 1)), 'missingIV');
        helpers.assertError(decrypt(ciphertext, 'AssociatedData', 'to: Eve'), 'decryptionFailed', 'AssociatedData');
        helpers.assertError(decrypt(ciphertext, 'AssociatedData', []), 'decryptionFailed');
        helpers.assertError(@() cryptobench.decrypt(each{1}, ciphertext, flipped(key, 16)), 'decryptionFailed');
    end
end

function test_a_changed_file_leaves_no_plaintext_and_a_whole_one_no_copy()
    % The file takes two chunks, so the first is written before the tag is read.
    message = helpers.randomBytes(8300, 1);
    for each = everyConstruction()
        [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
        key = cryptobench.keygen(each{1}, 'Seed', 1);
        path = helpers.write(folder, 'file', message);
        cryptobench.encryptFile(each{1}, path, path, key, 'Quiet', true);
        ciphertext = cryptobench.internal.readBytes(path);
        assertEqual(cryptobench.decrypt(each{1}, ciphertext, key), message);

        helpers.write(folder, 'file', flipped(ciphertext, 100));
        helpers.assertError(@() cryptobench.decryptFile(each{1}, path, fullfile(folder, 'out'), key), ...
                            'decryptionFailed');
        assertEqual(cryptobench.internal.listFolder(folder), {'file'});

        helpers.write(folder, 'file', ciphertext);
        cryptobench.decryptFile(each{1}, path, path, key, 'Quiet', true);
        assertEqual(cryptobench.internal.readBytes(path), message);
        assertEqual(cryptobench.internal.listFolder(folder), {'file'});
    end
end

function test_the_counter_of_gcm_wraps_in_its_last_four_bytes()
    % This IV of 16 bytes hashes to a first counter block that ends in fffffffe. The answer is PyCryptodome's.
    for backend = helpers.backends()
        ciphertext = cryptobench.encrypt('aes', zeros(1, 48), 0:15, 'Mode', 'gcm', 'Backend', backend{1}, ...
                                         'IV', helpers.hex('6b13c33c29085d535674de654c39d3f0'));
        assertEqual(ciphertext(33:end), ...
                    helpers.hex('7346139595c0b41e497bbde365f42d0a20d9c42aeb7cf26b4864ef8539565f7d'));
    end
end

function test_the_tags_of_long_messages_are_those_of_openssl()
    % Associated data alone makes GCM a GMAC. Bytes of 255 give the largest sums in Poly1305.
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    hex = @cryptobench.internal.toHex;
    macOf = @(words) helpers.hex(lower(strtrim(helpers.shell(folder, ['openssl mac -in data ', words]))));
    [key, iv] = deal(helpers.randomBytes(32, 1), helpers.randomBytes(12, 2));
    oneTimeKey = cryptobench.encrypt('chacha20', zeros(1, 32), key, 'IV', iv);
    for data = {helpers.randomBytes(70000, 3), repmat(uint8(255), 1, 70000)}
        options = {'IV', iv, 'AssociatedData', data{1}, 'Backend', 'm'};
        helpers.write(folder, 'data', data{1});
        assertEqual(cryptobench.encrypt('aes', [], key, 'Mode', 'gcm', options{:}), ...
                    macOf(sprintf('-cipher AES-256-GCM -macopt hexkey:%s -macopt hexiv:%s GMAC', hex(key), hex(iv))));
        helpers.write(folder, 'data', [data{1}, typecast(uint64([70000, 0]), 'uint8')]);
        assertEqual(cryptobench.encrypt('chacha20-poly1305', [], key, options{:}), ...
                    macOf(sprintf('-macopt hexkey:%s POLY1305', hex(oneTimeKey))));
    end
end

function test_a_users_block_cipher_gets_gcm()
    block = @(operation) @(bytes, key) operation('aes', bytes, key, 'Mode', 'ecb', 'Padding', 'none');
    options = {'Mode', 'gcm', 'IV', 1:12, 'AssociatedData', 1:5};
    mine = cryptobench.cipher('mine', 'Encrypt', block(@cryptobench.encrypt), ...
                              'Decrypt', block(@cryptobench.decrypt), 'BlockBytes', 16, options{:});
    expected = cryptobench.encrypt('aes', 1:40, 1:16, options{:});
    assertEqual(cryptobench.encrypt(mine, 1:40, 1:16), expected);
    assertEqual(cryptobench.decrypt(mine, expected, 1:16), uint8(1:40));
    helpers.assertError(@() cryptobench.cipher('mine', 'Encrypt', @flip, 'Decrypt', @flip, 'BlockBytes', 8, ...
                                               'AssociatedData', 1), 'badOption', 'AssociatedData');
end

function test_options_that_cannot_be_met_are_refused()
    refused = @(name, varargin) @() cryptobench.encrypt(name, 1, cryptobench.keygen(name), varargin{:});
    helpers.assertError(refused('aes', 'AssociatedData', 1), 'badOption', 'Use Mode gcm');
    helpers.assertError(refused('des', 'Mode', 'gcm'), 'badOption', 'gcm');
    helpers.assertError(refused('speck', 'Mode', 'gcm', 'BlockBits', 64), 'badOption', '128 bits');
    helpers.assertError(refused('aes', 'Mode', 'gcm', 'Padding', 'pkcs7'), 'badOption', 'Padding');
    helpers.assertError(refused('ascon', 'IV', 1:12), 'badIV', '16 bytes');
    helpers.assertError(refused('chacha20-poly1305', 'AssociatedData', {1}), 'badData', 'AssociatedData');
end

function test_a_message_is_refused_before_its_counter_repeats()
    for each = everyConstruction()
        cipher = cryptobench.ciphers.resolve(each{1});
        state = cipher.setup(cryptobench.keygen(cipher), cipher.options, {'encrypt'});
        if ~strcmp(cipher.name, 'ascon')
            state.bytesDone = 2^38 - 64;
            helpers.assertError(@() cipher.encrypt(uint8(1), state, true), 'counterExhausted');
        end
    end
end
