function test_suite = test_rc4()
    % TEST_RC4 RC4 against published answers and openssl, and what follows from its having no IV.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_rc4_gives_the_key_stream_of_rfc_6229_without_a_header()
    for backend = helpers.backends()
        stream = cryptobench.encrypt(cryptobench.ciphers.rc4(), zeros(1, 4112), 1:5, 'Backend', backend{1});
        assertEqual(stream(1:16), helpers.hex('b2396305f03dc027ccc3524a0a1118a8'));
        assertEqual(stream(4097:end), helpers.hex('ff25b58995996707e51fbdf08b34d875'));
    end
end

function test_rc4_in_chunks_agrees_with_openssl()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [key, message] = deal(helpers.randomBytes(16, 1), helpers.randomBytes(1001, 2));
    helpers.write(folder, 'plain', message);
    helpers.shell(folder, ['openssl enc -provider legacy -provider default -rc4 -in plain -out theirs -K ', ...
                           sprintf('%02x', key)]);
    theirs = cryptobench.internal.readBytes(fullfile(folder, 'theirs'));
    for backend = helpers.backends()
        cipher = helpers.described(cryptobench.ciphers.rc4(), 'Backend', backend{1});
        state = cipher.setup(key, cipher.options, {'encrypt', 'decrypt'});
        assertEqual(inChunks(cipher.encrypt, message, state), theirs, backend{1});
        assertEqual(inChunks(cipher.decrypt, theirs, state), message, backend{1});
    end
end

function out = inChunks(step, bytes, state)
    edges = [0, 1, 70, 256, 330, 900, numel(bytes)];
    pieces = cell(1, numel(edges) - 1);
    for k = 1:numel(pieces)
        [pieces{k}, state] = step(bytes(edges(k) + 1:edges(k + 1)), state, k == numel(pieces));
    end
    out = [pieces{:}];
end

function test_rc4_takes_keys_of_5_to_256_bytes()
    % The answer is from PyCryptodome. The test of RFC 6229 has the shortest key.
    cipher = cryptobench.ciphers.rc4();
    for backend = helpers.backends()
        assertEqual(cryptobench.encrypt(cipher, zeros(1, 16), 255:-1:0, 'Backend', backend{1}), ...
                    helpers.hex('2ef8cd77a97824fef60e05feaede477c'));
    end
    helpers.assertError(@() cryptobench.encrypt(cipher, 'text', 1:4), 'badKey', 'RC4');
    helpers.assertError(@() cryptobench.encrypt(cipher, 'text', ones(1, 257)), 'badKey', 'RC4');
end

function test_rc4_refuses_an_iv_and_a_counter()
    cipher = cryptobench.ciphers.rc4();
    helpers.assertError(@() cryptobench.encrypt(cipher, 'text', 1:16, 'IV', 1:8), 'unknownOption', 'IV');
    helpers.assertError(@() cryptobench.encrypt(cipher, 'text', 1:16, 'Counter', 1), 'unknownOption', 'Counter');
end
