function test_suite = test_mlkem()
    % TEST_MLKEM ML-KEM with AES-GCM.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_vectors()
    % Decryption compares the public key with that of the seeds, and encapsulates again. So it checks all three steps.
    for vector = helpers.vectors('signing', 'mlkem')
        key = struct('private', helpers.hex(vector.private), 'public', helpers.hex(vector.public));
        plaintext = helpers.hex(vector.plaintext);
        ciphertext = helpers.hex(vector.ciphertext);
        assertEqual(cryptobench.decrypt('mlkem', ciphertext, key), plaintext);
        data = cryptobench.encrypt('aes', plaintext, helpers.hex(vector.secret), 'Mode', 'gcm', 'IV', zeros(1, 12));
        assertEqual(ciphertext(end - numel(data) + 1:end), data);
    end
end

function test_a_matrix_that_needs_a_fourth_block_of_shake()
    % The digest is of the encapsulation key that the Python package kyber-py gives for these seeds.
    key = cryptobench.keygen('mlkem', 'Seed', 6);
    assertEqual(cryptobench.hashes.compute('sha256', key.public), ...
                helpers.hex('3659f0e0bb5644a35f5cda09c586ed0970892043720f614d42f2abaa08c0e541'));
end

function test_the_public_key_encrypts_and_the_private_key_decrypts()
    for sizes = [768, 1024; 1184, 1568; 1088, 1568]
        cipher = cryptobench.cipher('mlkem', 'KeyBits', sizes(1));
        key = cryptobench.keygen(cipher, 'Seed', 1);
        assertEqual([numel(key.private), numel(key.public)], [64, sizes(2)]);
        ciphertext = cryptobench.encrypt('mlkem', 'abc', rmfield(key, 'private'), 'Seed', 2);
        assertEqual(numel(ciphertext), sizes(3) + 3 + 16);
        assertEqual(cryptobench.encrypt('mlkem', 'abc', key, 'Seed', 2), ciphertext);
        assertFalse(isequal(cryptobench.encrypt('mlkem', 'abc', key), cryptobench.encrypt('mlkem', 'abc', key)));
        assertEqual(cryptobench.decrypt(cipher, ciphertext, rmfield(key, 'public')), uint8('abc'));
    end
end

function test_bad_keys_are_refused()
    key = cryptobench.keygen('mlkem', 'Seed', 1);
    other = cryptobench.keygen('mlkem', 'Seed', 2);
    encrypt = @(public) @() cryptobench.encrypt('mlkem', 'abc', struct('public', public));
    decrypt = @(key) @() cryptobench.decrypt('mlkem', zeros(1, 1200, 'uint8'), key);
    helpers.assertError(encrypt(key.public(2:end)), 'badKey', '1184 or 1568');
    helpers.assertError(encrypt([1, 13, key.public(3:end)]), 'badKey', 'one is 3329');
    assertEqual(numel(feval(encrypt([0, 13, key.public(3:end)]))), 1107);
    helpers.assertError(decrypt(rmfield(key, 'private')), 'badKey', 'private');
    helpers.assertError(decrypt(struct('private', 1:32)), 'badKey', '64 bytes');
    helpers.assertError(decrypt(setfield(key, 'public', other.public)), 'badKey', 'does not belong');
    helpers.assertError(@() cryptobench.encrypt('mlkem', 'abc', key, 'Backend', 'native'), 'nativeUnavailable');
end

function test_any_change_is_an_error()
    % K-PKE alone would correct a change of the lowest bit of u or of v.
    key = cryptobench.keygen('mlkem', 'Seed', 1);
    ciphertext = cryptobench.encrypt('mlkem', 'abc', key, 'Seed', 1);
    decrypt = @(bytes, key) @() cryptobench.decrypt('mlkem', bytes, key);
    for place = [1, 1088, 1089, 1107]
        changed = ciphertext;
        changed(place) = bitxor(changed(place), uint8(1));
        helpers.assertError(decrypt(changed, key), 'decryptionFailed', 'ML-KEM-768');
    end
    helpers.assertError(decrypt(ciphertext, cryptobench.keygen('mlkem', 'Seed', 2)), 'decryptionFailed');
    helpers.assertError(decrypt(ciphertext(1:1103), key), 'badCiphertext', '1104');
end

function test_it_wraps_the_key_of_a_hybrid()
    hybrid = cryptobench.hybrid('mlkem', 'chacha20');
    key = cryptobench.keygen(hybrid, 'KeyBits', 1024, 'Seed', 1);
    assertEqual(cryptobench.decrypt(hybrid, cryptobench.encrypt(hybrid, 'abc', key), key), uint8('abc'));
end

function test_a_stored_ciphertext_opens()
    stored = load(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'fixtures', 'publicKeyCiphers1.mat'));
    assertEqual(cryptobench.decrypt('mlkem', stored.mlkem.ciphertext, stored.mlkem.key), stored.plaintext);
end
