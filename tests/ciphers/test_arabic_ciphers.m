function test_suite = test_arabic_ciphers()
    % TEST_ARABIC_CIPHERS The three text ciphers, on values worked by hand and on files as people save them.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_values_from_the_definitions()
    % Hamza is letter 1, and 2 * -3 = 31 mod 37 is U+0645.
    assertEqual(cryptobench.encrypt('mod37', helpers.hex('d8a12061'), [2, -3]), helpers.hex('d9852061'));
    assertEqual(cryptobench.encrypt('atbash', helpers.hex('d8a761'), []), helpers.hex('d98a61'));
    assertEqual(cryptobench.encrypt('atbash', helpers.hex('d8a7'), [], 'Alphabet', 'Abjadi'), helpers.hex('d8ba'));
    % 2 * 65 + 1 - 300 = -169 mod 2^32, XORed with 1 and then with 100.
    assertEqual(cryptobench.encrypt('firstorder', 'AA', [1, 100]), helpers.hex('ffffff56ffffff33'));
end

function test_atbash_mirrors_both_alphabets_in_full()
    alphabets = {'hijai', ['d8a7d8a8d8aad8abd8acd8add8aed8afd8b0d8b1d8b2d8b3d8b4d8b5d8b6d8b7d8b8d8b9d8ba', ...
                           'd981d982d983d984d985d986d987d988d98a']
                 'abjadi', ['d8a7d8a8d8acd8afd987d988d8b2d8add8b7d98ad983d984d985d986d8b3d8b9d981d8b5d982', ...
                           'd8b1d8b4d8aad8abd8aed8b0d8b6d8b8d8ba']};
    for row = alphabets'
        letters = reshape(helpers.hex(row{2}), 2, 28);
        assertEqual(cryptobench.encrypt('atbash', letters, [], 'Alphabet', row{1}), reshape(fliplr(letters), 1, []));
    end
end

function test_marks_and_line_ends()
    plain = helpers.hex('d8b3d9840d0af09f9880');
    utf16 = {'fffe330644060d000a003dd800de', 'feff06330644000d000ad83dde00'};
    for name = {'mod37', 'firstorder', 'atbash'}
        cipher = helpers.described(name{1});
        key = cryptobench.keygen(cipher, 'Seed', 1);
        marked = [helpers.hex('efbbbf'), plain];
        assertEqual(cryptobench.decrypt(cipher, cryptobench.encrypt(cipher, marked, key), key), marked);
        for chunkBytes = [1, 3, 100]
            cipher.chunkBytes = chunkBytes;
            for saved = utf16
                assertEqual(cryptobench.encrypt(cipher, helpers.hex(saved{1}), key), ...
                            cryptobench.encrypt(name{1}, plain, key));
            end
        end
    end
    results = cryptobench.benchmark('atbash', helpers.hex(utf16{1}), 'Repetitions', 1, 'Quiet', true);
    assertTrue(isempty(results.failures));
end

function test_other_encodings_are_named()
    for bytes = {'d3e1c7e3', 'd8', 'eda080', 'c080', 'fffe33', 'fffe3dd8', '330644062000', 'fffe000033060000'}
        helpers.assertError(@() cryptobench.encrypt('atbash', helpers.hex(bytes{1}), []), 'notUtf8', ...
                            'them to UTF-8');
    end
end

function test_bad_keys_and_ciphertexts()
    for key = {[37, -1], [1, 1], [1.5, -1], 3}
        helpers.assertError(@() cryptobench.encrypt('mod37', 'a', key{1}), 'badKey', 'multiple of 37');
    end
    helpers.assertError(@() cryptobench.encrypt('firstorder', 'a', [0, 1]), 'badKey', '65535');
    helpers.assertError(@() cryptobench.decrypt('firstorder', 1:3, [1, 1]), 'badCiphertext');
    helpers.assertError(@() cryptobench.decrypt('firstorder', 1:4, [1, 1]), 'decryptionFailed');
end
