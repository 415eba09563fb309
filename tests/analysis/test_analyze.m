function test_suite = test_analyze()
    % TEST_ANALYZE The analysis of a ciphertext, its noisy channel and its files.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function analysis = quietly(cipher, data, varargin)
    analysis = cryptobench.analyze(cipher, data, 'Seed', 1, 'Quiet', true, 'BitErrorRate', 0, 'Repetitions', 0, ...
                                   varargin{:});
end

function pixels = ramp(side)
    pixels = uint8(floor(((1:side) + (1:side)') * 127 / side));
end

function cipher = own(encrypt, decrypt)
    cipher = cryptobench.cipher('mine', 'Encrypt', encrypt, 'Decrypt', decrypt, 'Keygen', @() uint8(90));
end

function requireChannel()
    [isAvailable, restore] = cryptobench.analysis.useCommunications(); %#ok<ASGLU>
    if ~isAvailable
        moxunit_throw_test_skipped_exception('There is no bsc or biterr');
    end
end

function out = chatty(bytes, key)
    disp('encrypting');
    rng(double(key));
    out = double(bitxor(uint8(bytes(:)), uint8(floor(256 * rand(numel(bytes), 1)))));
end

function bytes = checkedHalf(bytes)
    bytes = reshape(bytes, [], 2);
    assert(isequal(bytes(:, 1), bytes(:, 2)), 'The copies differ');
    bytes = bytes(:, 1);
end

function test_the_iv_decides_npcr_and_its_header_does_not_count()
    fixed = quietly('chacha20', ramp(256), 'IVPolicy', 'fixed');
    assertEqual(fixed.ciphertextBytes, 65536);
    assertEqual(fixed.metrics.npcr.ciphertext, 100 / 65536);
    assertEqual({fixed.ivPolicy, fixed.metrics.npcr.verdict}, {'fixed', 'fails'});
    assertElementsAlmostEqual([fixed.metrics.npcr.low, fixed.metrics.entropy.expected], [99.5693, 7.99719], ...
                              'absolute', 5e-5);
    assertTrue(fixed.metrics.verticalCorrelation.plaintext > 0.99);
    assertTrue(abs(fixed.metrics.verticalCorrelation.ciphertext) < 0.02);
    assertTrue(abs(fixed.metrics.keyAvalanche.ciphertext - 50) < 1);
    fresh = quietly('chacha20', ramp(72));
    given = quietly('chacha20', ramp(72), 'IV', 1:8);
    assertTrue(fresh.metrics.npcr.ciphertext > 99 && given.metrics.npcr.ciphertext < 1);
    ecb = quietly('aes', zeros(72), 'Mode', 'ecb', 'IVPolicy', 'fresh');
    assertEqual({ecb.metrics.npcr.verdict, ecb.metrics.chiSquare.verdict}, {'fails', 'fails'});
end

function test_a_given_key_is_used()
    analysis = quietly('mxor', 1:200, 'Key', 0:15);
    assertEqual(analysis.metrics.entropy.ciphertext, ...
                cryptobench.metrics.entropy(cryptobench.encrypt('mxor', 1:200, 0:15)));
end

function test_a_careless_cipher_neither_prints_nor_moves_rand()
    before = rng();
    cipher = own(@chatty, @chatty); %#ok<NASGU>
    assertEqual(evalc('analysis = quietly(cipher, ramp(16), ''BitErrorRate'', 0.01);'), '');
    assertEqual(rng(), before);
    assertEqual(analysis.metrics.npcr.ciphertext, 100 / 256);
    assertEqual(quietly(own(@chatty, @chatty), ramp(16), 'BitErrorRate', 0.01), analysis);
end

function test_ciphers_may_want_a_matrix_or_return_hex()
    rolled = quietly(own(@(x, ~) x([2:8, 1], :), @(x, ~) x([8, 1:7], :)), ramp(8));
    assertEqual(rolled.metrics.entropy.ciphertext, rolled.metrics.entropy.plaintext);
    spelt = quietly(own(@(x, ~) sprintf('%02x', x), @(x, ~) sscanf(x, '%2x')), ramp(8));
    assertEqual([spelt.ciphertextBytes, spelt.metrics.expansion.ciphertext], [64, 1]);
end

function test_image_files_are_decoded_and_text_has_no_correlation()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    % Some builds of Octave read only 8 bits a sample, so the deep image is an array.
    imwrite(ramp(8), fullfile(folder, 'ramp.png'));
    file = quietly('mxor', fullfile(folder, 'ramp.png'));
    deep = quietly('mxor', 257 * uint16(ramp(8)) + 1);
    assertEqual({file.input, file.bytes, deep.metrics.npcr.expected}, {'ramp.png', 64, 100 * 65535 / 65536});
    prose = quietly('atbash', helpers.write(folder, 'a.txt', helpers.utf8('d8b3d984d8a7d985')));
    assertFalse(isfield(prose.metrics, 'verticalCorrelation'));
    assertEqual(prose.metrics.chiSquare.verdict, '');
    helpers.assertContains([prose.notes{:}], 'no pixel correlation', '1280');
    assertEqual(numel(cryptobench.internal.listFolder(folder)), 2);
end

function test_a_palette_gives_the_colours_of_the_image_or_an_error()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = fullfile(folder, 'palette.bmp');
    cases = {ramp(32), gray(256), ramp(32)
             uint8([0, 255; 255, 0]), gray(256), uint8([0, 255; 255, 0])
             uint8([0, 1; 2, 0]), [0, 0.2, 0.4; 0.6, 0.8, 1; 1, 0, 0], ...
             uint8(cat(3, [0, 153; 255, 0], [51, 204; 0, 51], [102, 255; 0, 102]))};
    for each = cases'
        imwrite(each{1}, each{2}, path);
        assertEqual(cryptobench.corpus.decodeImage(cryptobench.corpus.collect(path)), each{3});
    end
    restore = helpers.shadow('imread', 'varargout = {logical([0 1; 1 1]), eye(3)};'); %#ok<NASGU>
    helpers.assertError(@() quietly('mxor', path), 'cannotDecode', 'without a palette');
end

function test_the_class_that_a_cipher_computes_in_does_not_count()
    for kind = {'double', 'uint16', 'int32'}
        analysis = quietly(own(@(x, ~) cast(x, kind{1}), @(x, ~) x), reshape(0:255, 16, 16));
        assertEqual([analysis.ciphertextBytes, analysis.metrics.entropy.ciphertext], [256, 8]);
    end
    for kind = {'double', 'uint16'}
        cipher = cryptobench.cipher('mine', 'Encrypt', @(x) cast(x, kind{1}), 'Decrypt', @(x) x, 'Takes', 'array');
        analysis = quietly(cipher, uint16(257 * reshape(0:255, 16, 16)));
        assertEqual([analysis.ciphertextBytes, analysis.metrics.entropy.ciphertext], [512, 8]);
    end
    analysis = quietly(own(@(x, ~) double(x) + 1, @(x, ~) x - 1), [1, 254, 3]);
    assertElementsAlmostEqual(analysis.metrics.entropy.ciphertext, log2(3));
end

function test_a_cipher_image_keeps_the_shape_that_it_was_given()
    pixels = repmat(helpers.randomBytes(20, 1), 12, 1);
    turn = cryptobench.cipher('turn', 'Encrypt', @(x) x', 'Decrypt', @(x) x', 'Takes', 'array');
    analysis = quietly(turn, pixels);
    assertElementsAlmostEqual(analysis.metrics.horizontalCorrelation.ciphertext, 1);
end

function test_keys_of_doubles_have_a_key_avalanche()
    mask = @(x, key) bitxor(x, uint8(mod(floor(2^52 * (key + 0.5)), 256)));
    analyses = [quietly('des', 1:200, 'Key', 1:8, 'Mode', 'ctr'), quietly(own(mask, mask), 1:200, 'Key', 0.1)];
    assertTrue(all(arrayfun(@(analysis) analysis.metrics.keyAvalanche.ciphertext, analyses) > 10));
end

function test_each_mode_spreads_errors_in_its_own_way()
    requireChannel();
    before = path();
    analysis = quietly('aes', 1:5, 'BitErrorRate', 0.001);
    assertEqual(path(), before);
    assertEqual({analysis.channel.mode}, {'ecb', 'cbc', 'ctr', 'cfb', 'ofb'});
    spread = [analysis.channel.spread];
    assertEqual(spread([3, 5]), [1, 1]);
    assertTrue(all(abs(spread([1, 2, 4]) - 60) < 12));
end

function test_a_refusal_is_reported_and_a_loaded_package_stays_loaded()
    requireChannel();
    [~, restore] = cryptobench.analysis.useCommunications(); %#ok<ASGLU>
    before = path();
    cipher = own(@(x, ~) [x, x], @(x, ~) checkedHalf(x)); %#ok<NASGU>
    printed = evalc('analysis = quietly(cipher, 1:99, ''BitErrorRate'', 0.1, ''Quiet'', false);');
    assertEqual(path(), before);
    assertEqual(analysis.channel.wrongBits, NaN);
    helpers.assertContains(printed, 'refused', 'The copies differ', 'proves no security');
end

function test_damage_that_decrypts_to_fractions_is_counted()
    requireChannel();
    analysis = quietly(own(@(x, ~) 1000 * double(x), @(x, ~) x / 1000), 1:99, 'BitErrorRate', 0.5);
    assertEqual(analysis.channel.wrongBits, 8 * 99);
    helpers.assertContains([analysis.notes{:}], 'different values');
end

function test_without_the_package_only_the_channel_is_missing()
    if exist('bsc', 'file')
        moxunit_throw_test_skipped_exception('bsc is on the path already');
    end
    restore = helpers.shadow('pkg', 'assert(strcmp(varargin{1}, ''list'')); varargout = {{}};'); %#ok<NASGU>
    analysis = quietly('mxor', 1:99, 'BitErrorRate', 0.01);
    assertTrue(isempty(analysis.channel) && analysis.metrics.entropy.ciphertext > 5);
    helpers.assertContains([analysis.notes{:}], 'octave-communications');
end

function test_bad_calls_are_refused()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    helpers.assertError(@() quietly(own(@(x, ~) x, @(x, ~) 0 * x), 1:9), 'roundTrip', 'byte 1');
    helpers.assertError(@() quietly('aes', []), 'missingInput', 'empty');
    helpers.assertError(@() quietly('aes', folder), 'missingInput', 'no files');
    helpers.assertError(@() quietly('aes', {}), 'missingInput', 'generated');
    helpers.assertError(@() quietly({'aes', 'des'}, 1, 'Key', 1:16), 'badOption', 'one cipher');
    helpers.assertError(@() quietly('mxor', 1, 'Mode', 'ctr'), 'unknownOption', 'Mode');
    helpers.assertError(@() quietly('aes', 1, 'Trials', 0), 'badOption', 'Trials');
    helpers.assertError(@() quietly('aes', helpers.write(folder, 'a.png', 'no image')), 'cannotDecode', 'a.png');
    helpers.assertError(@() quietly('aes', 0.5), 'badData', 'INPUT');
    helpers.assertError(@() quietly('aes', 1, 'IVPolicy', 'new'), 'badOption', 'fixed, fresh');
    helpers.assertError(@() quietly('aes', 1, 'BitErrorRate', 2), 'badOption', 'BitErrorRate');
end
