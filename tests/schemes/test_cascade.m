function test_suite = test_cascade()
    % TEST_CASCADE Several ciphers, one after another.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function cipher = adding(varargin)
    % Its ciphertext is a column of doubles above 255, which no other cipher could take as it is.
    cipher = cryptobench.cipher('add', 'Encrypt', @(x, k) double(x(:)) + 300 + double(k(1)), ...
                                'Decrypt', @(y, k) y' - 300 - double(k(1)), varargin{:});
end

function test_the_first_cipher_runs_first()
    [data, keys] = deal(helpers.randomBytes(70, 1), {uint8(1:16), uint8(17:32)});
    for backend = helpers.backends()
        aes = cryptobench.cipher('aes', 'IV', 1:16);
        both = cryptobench.cascade({'mxor', aes});
        expected = cryptobench.encrypt(aes, cryptobench.encrypt('mxor', data, keys{1}), keys{2});
        assertEqual(cryptobench.encrypt(both, data, keys, 'Backend', backend{1}), expected);
        assertEqual(cryptobench.decrypt(both, expected, keys, 'Backend', backend{1}), data);
    end
end

function test_mxor_and_rsa_give_mxorrsa()
    key = struct('mxor', uint8(1:16), 'rsa', helpers.rsaKey(512));
    data = helpers.randomBytes(200, 2);
    ciphertext = cryptobench.encrypt(cryptobench.cascade({'mxor', 'rsa'}), data, {key.mxor, key.rsa});
    assertEqual(cryptobench.decrypt('mxorrsa', ciphertext, key), data);
end

function test_a_users_cipher_gets_its_own_array_back_in_any_place()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    data = helpers.randomBytes(40, 3);
    nested = cryptobench.cascade({adding(), 'chacha20'});
    for parts = {{adding(), 'aes'}, {'aes', adding()}, {adding(), adding()}, {nested, 'des'}, {'des', nested}}
        both = cryptobench.cascade(parts{1});
        key = cryptobench.keygen(both, 'Seed', 1);
        assertEqual(cryptobench.decrypt(both, cryptobench.encrypt(both, data, key), key), data);
        source = helpers.write(folder, 'plain', data);
        cryptobench.encryptFile(both, source, [source, '.enc'], key);
        cryptobench.decryptFile(both, [source, '.enc'], [source, '.back'], key);
        assertEqual(cryptobench.internal.readBytes([source, '.back']), data);
    end
end

function cases = builtInCascades()
    gcm = cryptobench.cipher('aes', 'Mode', 'gcm');
    rsa = cryptobench.cipher('rsa', 'KeyBits', 512);
    cases = cellfun(@cryptobench.cascade, ...
                    {{'aes', 'chacha20'}, {'aes', 'des'}, {'aes', gcm, 'ascon'}, {'atbash', 'firstorder', 'rc4'}, ...
                     {cryptobench.cascade({'mxor', rsa}), cryptobench.hybrid('mxor', gcm), 'hpke'}, ...
                     {rsa, 'aes', rsa}, {cryptobench.cipher('mxorrsa', 'KeyBits', 512), 'chacha20'}});
    cases(end + 1) = cryptobench.hybrid(cases(3), gcm);
end

function out = inChunks(cipher, operation, bytes, key, chunkBytes)
    restore = cryptobench.arith.useSeed(4, 'message'); %#ok<NASGU>
    cipher = cryptobench.ciphers.resolve(cipher);
    state = cipher.setup(key, cipher.options, {operation});
    out = zeros(1, 0, 'uint8');
    for first = 1:chunkBytes:max(1, numel(bytes))
        last = min(first + chunkBytes - 1, numel(bytes));
        [piece, state] = cipher.(operation)(bytes(first:last), state, last == numel(bytes));
        out = [out, piece]; %#ok<AGROW>
    end
end

function test_chunks_of_any_length_give_the_bytes_of_the_whole_message()
    data = uint8(repmat('abcd', 1, 32));
    backends = helpers.backends();
    for cipher = builtInCascades()
        key = cryptobench.keygen(cipher, 'Seed', 1);
        whole = cryptobench.encrypt(cipher, data, key, 'Seed', 4, 'Backend', 'm');
        chosen = cryptobench.cipher(cipher, 'Backend', backends{end});
        % With 16, some last chunks hold only a tag or only padding.
        for chunkBytes = [16, 61]
            assertEqual(inChunks(chosen, 'encrypt', data, key, chunkBytes), whole, cipher.label);
            assertEqual(inChunks(chosen, 'decrypt', whole, key, chunkBytes), data, cipher.label);
        end
    end
end

function cipher = recordingChunks(cipher, lengths)
    % The map LENGTHS gets the length of each chunk that the cipher is given.
    cipher = cryptobench.ciphers.resolve(cipher);
    inner = cipher;
    cipher.encrypt = @(bytes, state, isLast) inner.encrypt(recorded(bytes, lengths), state, isLast);
    cipher.decrypt = @(bytes, state, isLast) inner.decrypt(recorded(bytes, lengths), state, isLast);
end

function bytes = recorded(bytes, lengths)
    lengths(double(lengths.Count) + 1) = numel(bytes); %#ok<NASGU>
end

function test_no_part_gets_a_whole_file_and_no_other_file_is_written()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    lengths = containers.Map('KeyType', 'double', 'ValueType', 'double');
    parts = {cryptobench.cipher('aes', 'Mode', 'ctr'), cryptobench.cipher('chacha20')};
    both = cryptobench.cascade(cellfun(@(part) recordingChunks(part, lengths), parts));
    key = cryptobench.keygen(both, 'Seed', 1);
    for count = [0, 40000]
        data = helpers.randomBytes(count, 5);
        path = helpers.write(folder, 'plain', data);
        cryptobench.encryptFile(both, path, [path, '.enc'], key, 'Seed', 4);
        assertEqual(cryptobench.internal.readBytes([path, '.enc']), ...
                    cryptobench.encrypt(cryptobench.cascade(parts), data, key, 'Seed', 4));
        cryptobench.decryptFile(both, [path, '.enc'], path, key);
        assertEqual(cryptobench.internal.readBytes(path), data);
    end
    assertTrue(max(cell2mat(values(lengths))) < count / 2);
    assertEqual(sort(cryptobench.internal.listFolder(folder)), {'plain', 'plain.enc'});
end

function test_a_wrong_tag_is_named_although_an_inner_cipher_fails_first()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    both = cryptobench.cascade({'chacha20', 'chacha20-poly1305'});
    path = helpers.write(folder, 'file', cryptobench.encrypt(both, zeros(1, 20000), {1:32, 1:32}));
    helpers.assertError(@() cryptobench.decryptFile(both, path, [path, '.back'], {1:32, 2:33}), ...
                        'decryptionFailed', 'tag does not match');
    untagged = cryptobench.cascade({'chacha20', 'mxor'});
    helpers.assertError(@() cryptobench.decryptFile(untagged, path, [path, '.back'], {1:32, 1:16}), ...
                        'missingIV', 'CBv1');
    assertEqual(cryptobench.internal.listFolder(folder), {'file'});
end

function test_a_cascade_is_timed_in_workers_under_its_label()
    helpers.requireWorkers();
    ciphers = {cryptobench.cascade({adding(), 'chacha20'}, 'Label', 'Mine + C'), cryptobench.cascade({'mxor', 'aes'})};
    results = cryptobench.benchmark(ciphers, 'Sizes', 50, 'Repetitions', 2, 'Processes', 2, 'Memory', false, ...
                                    'Quiet', true);
    assertEqual(unique({results.summary.cipher}), {'Mine + C', 'mxor+aes'});
    assertEqual(unique([results.samples.process]), [1, 2]);
    assertEqual(unique({results.summary.backend}), {'m'});
end

function test_wrong_arguments_are_named()
    helpers.assertError(@() cryptobench.cascade({'aes'}), 'badOption', 'two or more');
    helpers.assertError(@() cryptobench.cascade({'aes', 'nothing'}), 'unknownCipher', 'nothing');
    helpers.assertError(@() cryptobench.encrypt(cryptobench.cascade({'aes', 'des'}), 1, 1:16), 'badKey', '2 keys');
end
