function test_suite = test_user_ciphers()
    % TEST_USER_CIPHERS Ciphers as people write them: digits, single blocks, letters, floats and further outputs.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function results = quick(varargin)
    results = cryptobench.benchmark(varargin{:}, 'Repetitions', 1, 'Processes', 1, 'Quiet', true, 'Memory', false, ...
                                    'Seed', 1);
end

function cipher = own(varargin)
    cipher = cryptobench.cipher('own', 'Encrypt', varargin{1}, 'Decrypt', varargin{2:end});
end

function [encrypt, decrypt] = aesBlock()
    encrypt = @(x, key) cryptobench.encrypt('aes', x, key, 'Mode', 'ecb', 'Padding', 'none');
    decrypt = @(x, key) cryptobench.decrypt('aes', x, key, 'Mode', 'ecb', 'Padding', 'none');
end

function pairs = spellings()
    % Each column has a function from bytes to digits, and its inverse.
    pairs = {@(x) reshape(dec2bin(x, 8)' - '0', 1, []), @(x) dec2bin(x, 8), @(x) dec2bin(x, 8) == '1', ...
             @(x) sprintf('%02x', x), @(x) dec2hex(x, 2)
             @(y) 2.^(7:-1:0) * reshape(y, 8, []), @bin2dec, @(y) y * 2.^(7:-1:0)', @(y) sscanf(y, '%2x'), @hex2dec};
end

function cipher = spelt(pair, varargin)
    [encrypt, decrypt] = aesBlock();
    [write, read] = pair{:};
    cipher = own(@(x, key) write(encrypt(x, key)), @(y, key) decrypt(read(y), key), varargin{:});
end

function [transform, reading, fitted] = fit(cipher, data, key)
    input = cryptobench.corpus.item('data', data);
    input.pixels = cryptobench.pixels.fromInput(input);
    [fitted, reading] = cryptobench.schemes.user.onBytes(cryptobench.ciphers.resolve(cipher), key, input);
    transform = cryptobench.schemes.repeatable(fitted, key, 1);
end

function bytes = throughFiles(cipher, bytes, key)
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = helpers.write(folder, 'file', bytes);
    cryptobench.encryptFile(cipher, path, path, key);
    cryptobench.decryptFile(cipher, path, [path, '.back'], key);
    bytes = cryptobench.internal.readBytes([path, '.back']);
end

function [ciphertext, order] = shuffle(bytes, key)
    [~, order] = sort(rand(size(bytes)));
    ciphertext = bitxor(bytes(order), key(1));
end

function bytes = unshuffle(ciphertext, key, order)
    bytes(order) = bitxor(ciphertext, key(1));
end

function bytes = flipped(bytes, ~, mask)
    if nargin < 3
        mask = 255;
    end
    bytes = bitxor(bytes, mask);
end

function bytes = shiftLetters(bytes, direction)
    letters = double(bytes(bytes >= 65 & bytes <= 90));
    bytes = char(65 + mod(letters - 65 + direction * (1:numel(letters)), 26));
end

function test_bits_and_hex_are_read_as_the_bytes_that_they_spell()
    key = uint8(0:15);
    expected = cryptobench.encrypt('aes', 0:15, key, 'Mode', 'ecb', 'Padding', 'none');
    for pair = spellings()
        assertEqual(cryptobench.encrypt(spelt(pair), 0:15, key), feval(pair{1}, expected));
        transform = fit(spelt(pair), uint8(0:15), key);
        assertEqual({transform.encrypt(uint8(0:15)), transform.decrypt(expected)}, {expected, uint8(0:15)});
    end
    pairs = spellings();
    results = quick({spelt(pairs(:, 1)), spelt(pairs(:, 4))}, uint8(0:15));
    assertEqual([results.summary.expansion], [1, 1, 1, 1]);
    assertTrue(all(abs([results.summary.plaintextAvalanche] - 50) < 5));
    helpers.assertContains(evalc('cryptobench.output.showResults(results)'), 'as bits', 'as hex', 'row of bytes');
end

function test_what_only_looks_like_bits_or_hex_is_read_as_bytes()
    twice = own(@(x) [x(:); x(:)], @(y) y(1:end / 2));
    cases = {own(@(x) flipud(x), @(x) flipud(x)), zeros(8, 'uint8'), 64
             own(@(x) flipud(x), @(x) flipud(x)), uint8(eye(8)), 64
             twice, uint8(eye(8)), 128
             own(@(x) [x, zeros(1, 15)], @(y) y(1)), uint8(1), 16
             own(@(x) char([x, x]), @(y) y(1:end / 2)), '0123456789abcdef', 32
             own(@(x) sprintf('%03d', x), @(y) sscanf(y, '%3d')), uint8(0:255), 768
             own(@(x) dec2bin(x, 8), @(y) bin2dec(y), 'Returns', 'bytes'), uint8(0:15), 128
             own(@(x) dec2bin(x, 8), @(y) bin2dec(y)), zeros(8, 'uint8'), 64
             own(@(x) dec2bin(x, 7), @(y) bin2dec(y)), 'abc', 3
             own(@(x) dec2hex(x, 2), @(y) hex2dec(y)), zeros(8, 'uint8'), 64};
    for k = 1:size(cases, 1)
        transform = fit(cases{k, 1:2}, []);
        bytes = uint8(cases{k, 2}(:)');
        assertEqual(numel(transform.encrypt(bytes)), cases{k, 3}, sprintf('Case %d', k));
        assertEqual(transform.decrypt(transform.encrypt(bytes)), bytes);
    end
    helpers.assertError(@() fit(own(@(x) x, @(x) x, 'Returns', 'bits'), 1:9, []), 'badData', 'only 0 and 1');
end

function test_digits_are_packed_in_files_and_cascades()
    data = helpers.randomBytes(160, 1);
    [pairs, key] = deal(spellings(), uint8(0:15));
    for k = [1, 2, 4, 5]
        kinds = {'bits', 'hex'};
        assertEqual(throughFiles(spelt(pairs(:, k), 'Returns', kinds{1 + (k > 3)}), data, key), data);
        both = cryptobench.cascade({spelt(pairs(:, k)), 'mxor'});
        ciphertext = cryptobench.encrypt(both, data, {key, key});
        assertTrue(numel(ciphertext) < 160 + 30);
        assertEqual(cryptobench.decrypt(both, ciphertext, {key, key}), data);
    end
end

function test_functions_of_one_block_get_the_modes()
    [encrypt, decrypt] = aesBlock();
    [pairs, key, data] = deal(spellings(), uint8(0:15), helpers.randomBytes(37, 2));
    mine = own(encrypt, decrypt, 'BlockBytes', 16);
    assertEqual(cryptobench.encrypt(mine, [65, 0, 0], key, 'IV', 16:31), ...
                helpers.hex('382be0cdb1b460d15d96644d36033bcb'));
    modes = {'ecb', 'cbc', 'ctr', 'cfb', 'ofb'};
    for k = 1:5
        cipher = spelt(pairs(:, k), 'BlockBytes', 16, 'Mode', modes{k});
        ciphertext = cryptobench.encrypt(cipher, data, key, 'Seed', 1);
        assertEqual(ciphertext, cryptobench.encrypt('aes', data, key, 'Mode', modes{k}, 'Seed', 1));
        assertEqual(cryptobench.decrypt(cipher, double(ciphertext), key), data);
    end
    assertEqual(throughFiles(cryptobench.cascade({mine, mine}), data, {key, key}), data);
    [transform, reading] = fit(cryptobench.cipher(mine, 'Mode', 'ctr'), data, key);
    assertEqual(transform.decrypt(transform.encrypt(data)), data);
    helpers.assertContains([reading.sentences{:}], 'one block of 16', 'CTR', 'never calls Decrypt');
    overflowing = own(@(x) double(x) + 100, @(y) y - 100, 'BlockBytes', 4, 'Mode', 'ctr');
    helpers.assertError(@() cryptobench.encrypt(overflowing, data, key), 'badData', 'one block');
end

function test_a_failure_on_one_input_keeps_the_others()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    turn = @(x, ~) reshape(reshape(x, 4, 4)', 1, 16);
    blocks = cryptobench.cipher('blocks', 'Encrypt', turn, 'Decrypt', turn, 'BlockBytes', 16);
    results = quick({own(turn, turn), blocks}, 'Sizes', [16, 160], 'Avalanche', false);
    assertEqual({results.summary(1:2:end).cipher; results.summary(1:2:end).bytes}, ...
                {'own', 'blocks', 'blocks'; 16, 16, 160});
    assertEqual({results.failures.cipher, results.failures.input}, {'own', 'english_160.txt'});
    assertEqual([results.comparisons.bytes, numel(results.rankings)], [16, 16, 0]);
    evalc('cryptobench.report(results, folder);');
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'own failed on one input', 'one block of 16');
    helpers.assertContains(cryptobench.output.methodParagraph(results), 'own failed on english_160.txt');
    loaded = cryptobench.loadResults(folder);
    assertEqual({loaded.failures, loaded.run.ciphers.reading}, {results.failures, results.run.ciphers.reading});

    % With the larger input left out, the total of the failing cipher would be the smaller one.
    judge = cryptobench.studies.Judge(cryptobench.results.measurements(results.samples, results.run));
    judge.onlyRound = 1;
    findings = [judge.order('encrypt_time', 'own', 'blocks'), judge.order('encrypt_time', 'blocks', 'own')];
    assertEqual({findings.verdict}, {'unavailable', 'unavailable'});
end

function test_a_cipher_of_letters_gets_only_letters()
    letters = own(@(x) shiftLetters(x, 1), @(x) shiftLetters(x, -1), 'Alphabet', 'A':'Z');
    results = quick({cryptobench.cascade({letters, 'mxor'}), letters}, 'Sizes', 100, 'Avalanche', false);
    assertTrue(isempty(results.failures));
    assertEqual([results.summary.bytes], [100, 100, 100, 100]);
    [transform, ~, fitted] = fit(letters, repmat('AB', 1, 50), []);
    [message, changed] = deal(uint8(repmat('AB', 1, 50)));
    changed(51) = fitted.alphabet(2);
    assertEqual(cryptobench.metrics.npcr(transform.encrypt(message), transform.encrypt(changed)), 1);
    helpers.assertError(@() transform.encrypt(bitxor(message, 1)), 'notInAlphabet', 'Byte 1', '64');
    helpers.assertError(@() cryptobench.encrypt(letters, 'A B', []), 'notInAlphabet', 'Byte 2');
    helpers.assertError(@() throughFiles(letters, 'A B', []), 'notInAlphabet');
    helpers.assertError(@() cryptobench.encrypt(cryptobench.cascade({own(@(x) x + 32, @(x) x - 32), letters}), ...
                                                'A', {1, 1}), 'notInAlphabet');
    helpers.assertError(@() quick({letters, own(@(x) x, @(x) x, 'Alphabet', '01')}, 'Sizes', 9), 'badOption', 'none');
end

function test_a_tolerance_allows_so_much_and_no_more()
    data = uint8(150:199);
    nearly = @(offset, varargin) own(@(x) x, @(y) double(y) + offset, varargin{:});
    helpers.assertError(@() fit(nearly(6e-14), data, []), 'roundTrip', '150.00000000000006', 'Tolerance');
    fit(nearly(-1, 'Tolerance', 1), data, []);
    for offset = [1.2, NaN, 2i]
        helpers.assertError(@() fit(nearly(offset, 'Tolerance', 1), data, []), 'roundTrip', 'byte 1');
    end
    deep = repmat(uint16(255), 2, 2);
    fit(nearly(1, 'Tolerance', 1, 'Takes', 'array'), deep, []);
    helpers.assertError(@() fit(nearly(256, 'Tolerance', 1, 'Takes', 'array'), deep, []), 'roundTrip', 'sample 1');
    helpers.assertError(@() throughFiles(nearly(1, 'Tolerance', 1), data, []), 'roundTrip', 'not replaced');
end

function test_a_complex_ciphertext_is_stored_and_comes_back()
    data = helpers.randomBytes(50, 3);
    fourier = own(@(x) fft(double(x)) * exp(1i), @(y) ifft(y / exp(1i)), 'Tolerance', 1e-9);
    results = quick(fourier, data, 'Timing', 'file');
    assertEqual([results.summary.expansion], [16, 16]);
    transform = fit(fourier, data, []);
    assertEqual(transform.decrypt(transform.encrypt(fliplr(data))), fliplr(data));
    assertEqual(cryptobench.decrypt(fourier, cryptobench.encrypt(fourier, data, []), []), data);
    assertEqual(throughFiles(cryptobench.cascade({fourier, fourier}), data, {[], []}), data);
end

function test_further_outputs_go_to_decrypt_and_count_only_in_the_expansion()
    [mine, data, key] = deal(own(@shuffle, @unshuffle), uint8(1:100), uint8(7));
    [ciphertext, extras] = cryptobench.encrypt(mine, data, key);
    assertEqual(sort(bitxor(ciphertext, key)), data);
    assertEqual(cryptobench.decrypt(mine, ciphertext, key, 'Extras', extras), data);
    helpers.assertError(@() cryptobench.decrypt(mine, ciphertext, key), 'missingExtras', 'Extras');
    results = quick(mine, data);
    assertEqual([results.summary(1).expansion, results.summary(1).plaintextAvalanche], [2, 100 / 800]);

    [transform, reading, fitted] = fit(mine, data, key);
    ciphertext = transform.encrypt(data);
    assertEqual([numel(ciphertext), reading.extraBytes], [100, 100]);
    reseeded = cryptobench.schemes.repeatable(fitted, key, 2);
    other = reseeded.encrypt(fliplr(data));
    wrong = cryptobench.schemes.repeatable(fitted, uint8(6), 3);
    wrong.encrypt(data);
    assertEqual({transform.decrypt(other), wrong.decrypt(ciphertext)}, {fliplr(data), bitxor(data, 1)});
    ciphertext(5) = 255;
    assertEqual(nnz(transform.decrypt(ciphertext) ~= data), 1);
end

function test_further_outputs_of_any_kind_go_through_files_and_cascades()
    notes = struct('text', {'', 'two'}, 'list', {{}, {pi, 1i; true, int8(-3)}});
    mine = own(@(x, ~) deal(x, notes, 300), @(y, ~, a, b) y * double(isequal({a, b}, {notes, 300})));
    for cipher = {mine, cryptobench.cascade({mine, 'mxor'}), cryptobench.cascade({'mxor', mine})}
        assertEqual(throughFiles(cipher{1}, uint8(1:9), cryptobench.keygen(cipher{1}, 'Seed', 1)), uint8(1:9));
    end
end

function test_an_optional_argument_of_decrypt_needs_no_further_output()
    for encrypt = {@flipped, @(x, ~) 255 - x}
        mine = own(encrypt{1}, @flipped);
        assertEqual(cryptobench.decrypt(mine, cryptobench.encrypt(mine, 1:3, []), []), uint8(1:3));
        [~, reading] = fit(mine, 1:3, []);
        assertEqual(reading.extraBytes, 0);
    end
end

function test_an_image_is_given_in_its_own_shape_if_the_cipher_takes_that()
    pixels = reshape(uint8(1:12), 3, 4);
    [transform, reading] = fit(own(@(x) x.', @(x) x.'), pixels, []);
    assertEqual(reshape(transform.encrypt(pixels(:)'), reading.shape), pixels.');
    [~, reading] = fit(own(@(x) [0, x], @(y) y(2:end)), pixels, []);
    helpers.assertContains(reading.sentences{1}, 'row of bytes');
    [~, reading] = fit(cryptobench.cipher('mxor'), pixels, 1:16);
    assertEqual({reading.shape, reading.extraBytes, reading.sentences}, {[], 0, cell(1, 0)});
end

function test_wide_samples_come_back_as_the_array_that_was_given()
    cipher = own(@(x) x.', @(x) x.', 'Takes', 'array');
    for pixels = {uint16([1, 2, 3; 300, 40000, 6]), int16([-5, 7])}
        ciphertext = cryptobench.encrypt(cipher, pixels{1}, []);
        assertEqual(cryptobench.decrypt(cipher, ciphertext, [], 'Like', pixels{1}), pixels{1});
    end
end

function test_a_seed_fixes_what_a_users_functions_draw_from_rand()
    cipher = own(@(x) [uint8(255 * rand(1, 8)), x], @(y) y(9:end), 'Keygen', @() rand(1, 4));
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [source, target] = deal(helpers.write(folder, 'plain', uint8(1:3)), fullfile(folder, 'cipher'));
    before = rng();
    key = cryptobench.keygen(cipher, 'Seed', 5);
    ciphertext = cryptobench.encrypt(cipher, uint8(1:3), key, 'Seed', 5);
    assertEqual(rng(), before);
    [~] = rand();
    assertEqual(cryptobench.keygen(cipher, 'Seed', 5), key);
    assertEqual(cryptobench.schemes.seededKey(cryptobench.ciphers.resolve(cipher), 5), key);
    assertFalse(isequal(cryptobench.keygen(cipher, 'Seed', 6), key));
    cryptobench.encryptFile(cipher, source, target, key, 'Seed', 5);
    assertEqual(cryptobench.internal.readBytes(target), ciphertext);
end

function test_a_key_can_be_given_and_is_suggested()
    mask = @(x, key) bitxor(x, uint8(floor(255 * mod([1, 1] * key(:), 1))));
    results = quick({own(mask, mask), own(mask, mask, 'Key', [0.3456, 3.99])}, uint8(1:9), 'Avalanche', false);
    assertEqual({results.failures.cipher, results.failures.input}, {'own', ''});
    helpers.assertContains(results.failures.message, 'Key or Keygen');
    helpers.assertError(@() fit(own(mask, mask), 1:9, uint8(1:16)), 'roundTrip', 'Key or Keygen');
    assertEqual(cryptobench.keygen(own(mask, mask, 'Key', {1, 'a'})), {1, 'a'});
end

function test_all_kinds_run_in_workers()
    helpers.requireWorkers();
    ciphers = {own(@(x, k) dec2bin(bitxor(x, k), 8), @(y, k) bitxor(bin2dec(y), k), 'Key', 7), ...
               own(@(x) fliplr(x), @(x) fliplr(x), 'BlockBytes', 8, 'Mode', 'ecb'), ...
               own(@(x, ~) sort(x), @(y, ~, order) accumarray(order(:), double(y(:))), 'Alphabet', 'A':'Z'), ...
               own(@(x) fft(double(x)), @(y) ifft(y), 'Tolerance', 1e-9)};
    results = cryptobench.benchmark(ciphers, 'Sizes', 32, 'Repetitions', 2, 'Processes', 2, 'Memory', false, ...
                                    'Quiet', true);
    assertEqual(unique([results.samples.process]), [1, 2]);
    assertEqual([results.summary(1:2:end).expansion], [1, 40 / 32, 2, 16]);
end

function test_wrong_options_are_named()
    cases = {{'Key', 1, 'Keygen', @() 1}, {'Mode', 'cbc'}, {'BlockBytes', 256}, {'Tolerance', 1, 'BlockBytes', 8}, ...
             {'Mode', 'xts', 'BlockBytes', 8}, {'Returns', 'octal'}, {'Alphabet', 'AA'}, {'Tolerance', -1}, ...
             {'Alphabet', helpers.utf8('d8b3d984')}};
    for options = cases
        helpers.assertError(@() own(@(x) x, @(x) x, options{1}{:}), 'badOption', options{1}{1});
    end
end
