function test_suite = test_conformance()
    % TEST_CONFORMANCE What every built-in cipher must do. A new cipher is covered by being listed.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_round_trips_at_block_edges_and_random_lengths()
    lengths = [0, 1, 7, 8, 16, 17, 64, 256, 2 * double(helpers.randomBytes(1, 1))];
    for each = onEveryBackend()
        cipher = helpers.described(each.name, each.options{:});
        state = cipher.setup(each.key, cipher.options, {'encrypt', 'decrypt'});
        for count = lengths
            message = helpers.sampleData(each.listed, count);
            ciphertext = cipher.encrypt(message, state, true);
            assertEqual(cipher.decrypt(ciphertext, state, true), message, each.name);
            assertTrue(count < 8 || ~helpers.has(char(ciphertext), char(message)), each.name);
        end
    end
end

function cases = onEveryBackend()
    cases = [];
    for backend = helpers.backends()
        for each = helpers.everyCase()
            each.options = [each.options, {'Backend', backend{1}}];
            cases = [cases, each]; %#ok<AGROW>
        end
    end
end

function test_known_answers_that_ship_with_the_toolbox()
    listed = cryptobench.list();
    assertEqual(setdiff({listed.name}, cryptobench.schemes.checkKnownAnswers(cryptobench.ciphers.catalog(), 'm')), ...
                {'mxorrsa'});
end

function test_chunks_of_any_length_give_the_same_bytes()
    for each = onEveryBackend()
        message = helpers.sampleData(each.listed, 150);
        cipher = helpers.described(each.name, each.options{:});
        state = cipher.setup(each.key, cipher.options, {'encrypt', 'decrypt'});
        whole = inChunks(cipher, 'encrypt', message, state, Inf);
        for chunkBytes = [3, 64]
            assertEqual(inChunks(cipher, 'encrypt', message, state, chunkBytes), whole, each.name);
            assertEqual(inChunks(cipher, 'decrypt', whole, state, chunkBytes), message, each.name);
        end
    end
end

function out = inChunks(cipher, operation, bytes, state, chunkBytes)
    restore = cryptobench.arith.useSeed(1, 'message'); %#ok<NASGU>
    cipher.chunkBytes = chunkBytes;
    out = cryptobench.schemes.transform(cipher, operation, bytes, state);
end

function test_bad_keys_are_refused_by_name()
    for listed = helpers.listedCiphers()
        helpers.assertError(@() cryptobench.encrypt(listed.name, 'a', ones(1, 300)), 'badKey', 'KEY');
    end
end

function test_shared_vectors()
    % A new cipher need not have a file there, so the names are listed.
    for name = {'aes', 'des', '3des', 'rc2', 'rc6', 'blowfish', 'twofish', 'salsa20', 'chacha20'}
        for known = helpers.vectors(name{1})
            helpers.assertVector(name{1}, helpers.hex(known.key), known, helpers.vectorOptions(known));
        end
    end
end

function test_shared_vectors_of_further_ciphers()
    for known = helpers.vectors('more-ciphers')
        [key, iv, associated] = deal(helpers.hex(known.key), helpers.hex(known.iv), helpers.hex(known.associated));
        if strcmp(known.cipher, 'hpke')
            key = struct('private', key(1:32), 'public', key(33:64));
            for backend = helpers.backends()
                assertEqual(cryptobench.decrypt('hpke', helpers.hex(known.ciphertext), key, 'Backend', backend{1}, ...
                                                'AssociatedData', associated), helpers.hex(known.plaintext));
            end
            continue
        end
        options = {'Mode', 'BlockBits', 'IV', 'AssociatedData', 'Padding'
                   known.mode, nonzeros(known.block_bits), iv, associated, 'none'};
        options = options(:, ~cellfun('isempty', options(2, :)));
        helpers.assertVector(known.cipher, key, known, options(:)');
    end
end

function test_shared_vectors_of_reconstructed_ciphers()
    for known = helpers.vectors('reconstructed')
        key = [double(helpers.hex(known.key)), known.numbers'];
        options = {};
        if ~isempty(known.alphabet)
            options = {'Alphabet', known.alphabet};
        end
        helpers.assertVector(known.cipher, key, known, options);
    end
end

function test_the_listed_key_sizes_work()
    for listed = cryptobench.list()
        if ~isempty(listed.modes)
            sizes = listed.keyBits;
            if any(strcmp(listed.name, {'simon', 'speck'}))
                sizes = setdiff(sizes, 96);  % That size goes with BlockBits 64.
            end
            for bits = sizes([1, end])
                key = cryptobench.keygen(listed.name, 'KeyBits', bits, 'Seed', 1);
                assertEqual(cryptobench.decrypt(listed.name, cryptobench.encrypt(listed.name, 7, key), key), uint8(7));
            end
        end
    end
end
