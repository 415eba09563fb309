function test_suite = test_spn()
    % TEST_SPN Serpent and PRESENT, and the two ways in which the M code runs their rounds.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_present_gives_the_published_answers()
    % Appendix I of the paper. It has no answer for 128 bits: that one is from Poschmann's thesis (2009).
    answers = {0, 10, 0, '5579c1387b228445'; 255, 10, 0, 'e72c46c0f5945049'
               0, 10, 255, 'a112ffc72f68417b'; 255, 10, 255, '3333dcd3213210d2'
               0, 16, 0, '96db702a2e6900af'};
    for row = answers'
        [keyByte, keyBytes, plainByte, answer] = row{:};
        [key, plaintext] = deal(repmat(keyByte, 1, keyBytes), repmat(uint8(plainByte), 1, 8));
        for backend = helpers.backends()
            cipher = cryptobench.cipher(cryptobench.ciphers.present(), 'Mode', 'ecb', 'Padding', 'none', ...
                                        'Backend', backend{1});
            assertEqual(cryptobench.encrypt(cipher, plaintext, key), helpers.hex(answer));
            assertEqual(cryptobench.decrypt(cipher, helpers.hex(answer), key), plaintext);
        end
    end
end

function test_bit_slicing_agrees_with_the_rounds_for_few_blocks()
    % 1001 blocks are sliced, and do not fill the last word of 64. A seventh of them is not sliced.
    for cipher = [cryptobench.ciphers.serpent(), cryptobench.ciphers.present()]
        ecb = helpers.described(cipher, 'Mode', 'ecb', 'Padding', 'none', 'Backend', 'm');
        state = ecb.setup(helpers.randomBytes(16, 1), ecb.options, {'encrypt', 'decrypt'});
        message = helpers.randomBytes(1001 * state.blockBytes, 2);
        parts = cellfun(@(part) ecb.encrypt(part', state, true), num2cell(reshape(message, [], 7), 1), ...
                        'UniformOutput', false);
        assertEqual(ecb.encrypt(message, state, true), [parts{:}], cipher.name);
        assertEqual(ecb.decrypt([parts{:}], state, true), message, cipher.name);
    end
end
