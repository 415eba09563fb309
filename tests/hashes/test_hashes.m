function test_suite = test_hashes()
    % TEST_HASHES The built-in hashes and HMAC, in memory and on files.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function names = hashNames()
    names = {'md5', 'sha1', 'sha256', 'sha384', 'sha512', 'sha3-256', 'sha3-512'};
end

function test_the_vectors()
    for vector = helpers.vectors('signing', 'digests')
        message = helpers.hex(vector.message);
        expected = helpers.hex(vector.digest);
        key = [];
        if isempty(vector.key)
            assertEqual(cryptobench.hashes.compute(vector.hash, message), expected);
        else
            key = helpers.hex(vector.key);
            assertEqual(cryptobench.hashes.hmac(vector.hash, key, message), expected);
        end
        for backend = helpers.backends()
            assertEqual(cryptobench.digest(vector.hash, message, 'Key', key, 'Backend', backend{1}), expected);
        end
    end
end

function test_each_hash_gives_the_published_digest_of_abc()
    for name = hashNames()
        cipher = cryptobench.ciphers.resolve(name{1});
        for backend = {'m', 'auto'}
            assertEqual(cryptobench.digest(name{1}, 'abc', 'Backend', backend{1}), helpers.hex(cipher.knownAnswer{3}));
        end
    end
end

function test_text_is_a_key_and_an_empty_key_is_not_no_key()
    for backend = {'m', 'auto'}
        codeOf = @(data, key) cryptobench.digest('md5', data, 'Key', key, 'Backend', backend{1});
        % From RFC 2202, Python's hmac and RFC 1321.
        assertEqual(codeOf('what do ya want for nothing?', 'Jefe'), helpers.hex('750c783e6ab0b503eaa86e310a5db738'));
        assertEqual(codeOf('', ''), helpers.hex('74e6f7298a9c2d168935f58c001bad88'));
        assertEqual(codeOf([], uint8([])), helpers.hex('74e6f7298a9c2d168935f58c001bad88'));
        assertEqual(codeOf('', []), helpers.hex('d41d8cd98f00b204e9800998ecf8427e'));
    end
end

function test_m_code_agrees_with_the_hash_of_octave_on_many_rows_and_batches()
    helpers.requireOctave('Only Octave has the function hash');
    for name = {'md5', 'sha1', 'sha256', 'sha384', 'sha512'}
        for shape = [3, 2900; 70, 130; 2, 0]'
            messages = reshape(helpers.randomBytes(prod(shape), 1), shape');
            assertEqual(cryptobench.hashes.advance(cryptobench.hashes.start(name{1}), messages, true), ...
                        cryptobench.hashes.compute(name{1}, messages));
        end
    end
end

function test_rows_keep_their_places_in_groups()
    messages = reshape(helpers.randomBytes(258 * 80, 1), 258, []);
    digests = cryptobench.hashes.compute('sha3-512', messages);
    for row = [1, 256, 257, 258]
        assertEqual(digests(row, :), cryptobench.digest('sha3-512', messages(row, :)));
    end
end

function test_chunks_may_end_anywhere()
    message = helpers.randomBytes(300, 1);
    ends = [0, 0, 1, 63, 64, 65, 72, 128, 136, 299, 300];
    for name = hashNames()
        for backend = helpers.backends()
            cipher = helpers.described(name{1}, 'Backend', backend{1});
            state = cipher.setup(1:20, cipher.options, {'digest'});
            for k = 2:numel(ends)
                [out, state] = cipher.digest(message(ends(k - 1) + 1:ends(k)), state, k == numel(ends));
                assertEqual(isempty(out), k < numel(ends));
            end
            assertEqual(out, cryptobench.hashes.hmac(name{1}, uint8(1:20), message));
        end
    end
end

function test_a_file_has_the_digest_of_its_bytes()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    for count = [0, 2^13, 2^13 + 1]
        bytes = helpers.randomBytes(count, 1);
        path = helpers.write(folder, sprintf('file [%d]', count), bytes);
        for backend = {'m', 'auto'}
            assertEqual(cryptobench.digestFile('md5', path, 'Key', 'k', 'Backend', backend{1}, 'Quiet', true), ...
                        cryptobench.digest('md5', bytes, 'Key', 'k'));
        end
    end
end

function test_a_hash_gives_up_when_its_time_is_over()
    assertTrue(isempty(cryptobench.hashes.compute('sha3-256', zeros(1, 2^24, 'uint8'), 0.01)));
end

function test_bad_input_is_named()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    helpers.assertError(@() cryptobench.digest('sha257', 'a'), 'unknownCipher', 'sha256');
    helpers.assertError(@() cryptobench.digest('aes', 'a'), 'wrongKind', 'AES');
    helpers.assertError(@() cryptobench.digest('md5', 0.5), 'badData', 'DATA');
    helpers.assertError(@() cryptobench.digest('md5', 'a', 'Key', {1}), 'badData', 'Key');
    helpers.assertError(@() cryptobench.digest('md5', 'a', 'Mode', 'cbc'), 'unknownOption', 'Key');
    for backend = {'m', 'auto'}
        for path = {folder, fullfile(folder, 'absent')}
            helpers.assertError(@() cryptobench.digestFile('md5', path{1}, 'Backend', backend{1}), ...
                                'cannotRead', path{1});
        end
    end
end
