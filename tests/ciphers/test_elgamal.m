function test_suite = test_elgamal()
    % TEST_ELGAMAL ElGamal: its groups, its layout and its checks.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function bytes = standardPrime(bits)
    group = cryptobench.ciphers.elgamal.standardGroup(bits);
    bytes = cryptobench.arith.toBytes(group.prime);
end

function key = smallKey(seed)
    % The prime is 2^127 - 1, so a block has 32 bytes and holds 6.
    key = cryptobench.keygen('elgamal', 'Prime', '170141183460469231731687303715884105727', 'Generator', 43, ...
                             'Seed', seed);
end

function test_the_primes_are_those_of_openssl()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    for bits = [1536, 2048, 3072, 4096, 6144, 8192]
        helpers.shell(folder, sprintf('openssl genpkey -genparam -algorithm DH -pkeyopt group:modp_%d -out p', bits));
        helpers.assertContains(helpers.shell(folder, 'openssl asn1parse -in p'), ...
                               sprintf(':%s\n', sprintf('%02X', standardPrime(bits))));
    end
end

function test_it_agrees_with_a_model_in_python()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    model = cryptobench.internal.quoteForShell(fullfile(fileparts(mfilename('fullpath')), 'elgamal_model.py'));
    key = cryptobench.keygen('elgamal', 'Seed', 1, 'Backend', 'm');
    assertEqual(cryptobench.keygen('elgamal', 'Seed', 1), key);
    helpers.write(folder, 'prime', standardPrime(2048));
    helpers.write(folder, 'private', key.private);
    helpers.write(folder, 'public', key.public);
    for message = {zeros(1, 0, 'uint8'), zeros(1, 2 * 246, 'uint8'), helpers.randomBytes(1000, 1)}
        ours = cryptobench.encrypt('elgamal', message{1}, rmfield(key, 'private'), 'Seed', 2, 'Backend', 'm');
        assertEqual(cryptobench.encrypt('elgamal', message{1}, key, 'Seed', 2), ours);
        helpers.write(folder, 'message', message{1});
        helpers.write(folder, 'ours', ours);
        helpers.shell(folder, ['python3 ', model]);
        theirs = cryptobench.internal.readBytes(fullfile(folder, 'theirs'));
        for backend = helpers.backends()
            assertEqual(cryptobench.decrypt('elgamal', theirs, key, 'Backend', backend{1}), message{1});
        end
    end
end

function test_textbook_examples()
    % 5^3 = 10 and 10 * 8^3 = 14 modulo 23.
    key = struct('prime', 23, 'generator', 5, 'private', 6);
    for backend = helpers.backends()
        options = {'Padding', 'textbook', 'Backend', backend{1}};
        assertEqual(cryptobench.decrypt('elgamal', uint8([10, 14]), key, options{:}), uint8(10));
        for prime = [5, 467]
            made = cryptobench.keygen('elgamal', 'Prime', prime, 'Generator', 2, 'Seed', 1, 'Backend', backend{1});
            message = uint8(0:min(prime - 1, 255));
            ciphertext = cryptobench.encrypt('elgamal', message, made, options{:}, 'Seed', 1);
            assertEqual(cryptobench.decrypt('elgamal', ciphertext, made, options{:}), message);
        end
    end
    helpers.assertError(@() cryptobench.encrypt('elgamal', uint8(23), key, options{:}), 'badData', 'prime 23');
    helpers.assertError(@() cryptobench.encrypt('elgamal', uint8(1), key), 'badKey', 'Padding textbook');
end

function test_bad_groups_and_keys_are_refused()
    keygen = @(varargin) @() cryptobench.keygen('elgamal', varargin{:});
    helpers.assertError(keygen('Prime', 467), 'badOption', 'Generator');
    helpers.assertError(keygen('Prime', 561, 'Generator', 2), 'badKey', '561');
    helpers.assertError(keygen('Prime', 3, 'Generator', 2), 'badKey', 'at least 5');
    helpers.assertError(keygen('Prime', 467, 'Generator', 466), 'badKey', 'generator');
    helpers.assertError(keygen('Prime', 467, 'Generator', 2, 'KeyBits', 2048), 'badKeyBits', '9 bits');
    encrypt = @(varargin) @() cryptobench.encrypt('elgamal', 'abc', struct(varargin{:}));
    prime = standardPrime(1536);
    for public = {zeros(1, 192), [zeros(1, 191), 1], [prime(1:end - 1), 254], prime, repmat(255, 1, 192)}
        helpers.assertError(encrypt('public', public{1}), 'badKey', 'from 2 to');
    end
    helpers.assertError(encrypt('public', 1:100), 'badKey', '100 bytes');
    helpers.assertError(encrypt('private', 0), 'badKey', 'KEY.private');
    helpers.assertError(encrypt('public', 8, 'prime', 23), 'badKey', 'generator');
end

function test_a_wrong_key_and_damage_are_errors()
    key = smallKey(1);
    ciphertext = cryptobench.encrypt('elgamal', 'three blocks long', key, 'Seed', 1);
    decrypt = @(bytes, key) @() cryptobench.decrypt('elgamal', bytes, key);
    helpers.assertError(decrypt(ciphertext, smallKey(2)), 'decryptionFailed');
    for place = [1, 16, 17, 32, 96]
        changed = ciphertext;
        changed(place) = bitxor(changed(place), uint8(128));
        helpers.assertError(decrypt(changed, key), 'decryptionFailed');
    end
    for places = {[33:64, 1:32, 65:96], 33:96, [1:96, 65:96]}
        helpers.assertError(decrypt(ciphertext(places{1}), key), 'decryptionFailed');
    end
    helpers.assertError(decrypt(zeros(1, 32, 'uint8'), key), 'decryptionFailed');
    helpers.assertError(decrypt(ciphertext(1:64), key), 'badCiphertext', 'last block');
    helpers.assertError(decrypt(ciphertext([]), key), 'badCiphertext', 'last block');
    helpers.assertError(decrypt(ciphertext(1:95), key), 'badCiphertext', '31 are left over');
end

function test_chunks_change_nothing()
    key = smallKey(1);
    message = helpers.randomBytes(60, 1);
    ciphertext = cryptobench.encrypt('elgamal', message, key, 'Seed', 1);
    for chunkBytes = [5, 12, 32]
        cipher = setfield(cryptobench.cipher('elgamal'), 'chunkBytes', chunkBytes);
        assertEqual(cryptobench.encrypt(cipher, message, key, 'Seed', 1), ciphertext);
        assertEqual(cryptobench.decrypt(cipher, ciphertext, key), message);
    end
end

function test_it_wraps_the_key_of_a_hybrid()
    hybrid = cryptobench.hybrid('elgamal', 'aes');
    key = cryptobench.keygen(hybrid, 'KeyBits', 1536, 'Seed', 1);
    assertEqual(cryptobench.decrypt(hybrid, cryptobench.encrypt(hybrid, 'abc', key), key), uint8('abc'));
end

function test_a_stored_ciphertext_opens()
    stored = load(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'fixtures', 'publicKeyCiphers1.mat'));
    assertEqual(cryptobench.decrypt('elgamal', stored.elgamal.ciphertext, stored.elgamal.key), stored.plaintext);
end
