function test_suite = test_checks()
    % TEST_CHECKS Several ciphers on several inputs, the checks of each channel, and the overall verdict.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function analysis = quietly(ciphers, varargin)
    analysis = cryptobench.analyze(ciphers, varargin{:}, 'Seed', 1, 'Quiet', true, 'BitErrorRate', 0, 'Repetitions', 0);
end

function cipher = own(encrypt, decrypt)
    cipher = cryptobench.cipher('mine', 'Encrypt', encrypt, 'Decrypt', decrypt, 'Key', uint8(90));
end

function rows = rowsOf(analysis, metric)
    rows = analysis.rows(strcmp({analysis.rows.metric}, metric));
end

function out = keeping(data, isEncrypting)
    persistent kept
    if isEncrypting && isempty(kept)
        kept = data;
    end
    out = kept;
end

function out = slowly(data, ~)
    pause(0.2);
    out = data;
end

function out = masked(data, key, nonce)
    % A sound stream cipher, whose stream depends on the key and a nonce of 12 bytes.
    stream = cryptobench.encrypt('chacha20', zeros(1, numel(data)), repmat(key, 1, 32), 'IV', nonce);
    out = bitxor(data, reshape(stream(end - numel(data) + 1:end), size(data)));
end

function [out, nonce] = sealed(data, key)
    nonce = uint8(floor(256 * rand(1, 12)));
    out = masked(data, key, nonce);
end

function out = losingLongOnes(data, key, nonce)
    out = masked(data(1:min(end, 200)), key, nonce);
end

function test_a_cell_a_folder_and_an_option_that_only_some_ciphers_have()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    imwrite(uint8(magic(4)), fullfile(folder, 'a.png'));
    analysis = quietly({'des', 'mxor'}, {folder, uint8(1:20)}, 'Mode', 'ctr', 'Trials', 1);
    rows = rowsOf(analysis, 'entropy');
    assertEqual({rows.cipher; rows.input}, {'des', 'des', 'mxor', 'mxor'; 'a.png', 'array 2', 'a.png', 'array 2'});
    assertEqual([rowsOf(analysis, 'expansion').ciphertext], [1, 1, 1, 1]);
    assertEqual({analysis.images.plaintext}, {uint8(magic(4)), uint8(magic(4))});
    key = cryptobench.keygen('mxor', 'Seed', 1);
    assertEqual(analysis.images(2).ciphertext, reshape(cryptobench.encrypt('mxor', uint8(magic(4)), key), 4, 4));
end

function test_the_generated_images_are_a_grey_a_colour_a_texture_and_a_black_one()
    inputs = cryptobench.analysis.readInputs();
    assertEqual(cellfun(@numel, {inputs.pixels}), 65536 * [1, 3, 1, 1]);
    smoothness = cellfun(@(pixels) cryptobench.metrics.correlation(pixels, 'horizontal'), {inputs([1, 3]).pixels});
    assertTrue(smoothness(1) > 0.95 && smoothness(2) < 0.9 && ~any(inputs(4).bytes));
    analysis = quietly(own(@(x, ~) error('No'), @(x, ~) x));
    assertEqual({analysis.failures.input}, {inputs.name});
    assertEqual(analysis.verdicts.verdict, 'inconclusive');
end

function test_a_failure_on_one_input_keeps_the_others()
    analysis = quietly(own(@(x, ~) x([2:16, 1]), @(x, ~) x([16, 1:15])), {uint8(1:160), uint8(1:16)});
    assertEqual({analysis.failures.input, rowsOf(analysis, 'entropy').input}, {'array 1', 'array 2'});
end

function test_a_cipher_that_cannot_decrypt_one_input_does_not_pass()
    cipher = own(@sealed, @losingLongOnes);
    analysis = quietly(cipher, uint8(1:200), 'IVPolicy', 'fresh');
    assertEqual(analysis.verdicts.verdict, 'passes');
    analysis = quietly(cipher, {uint8(1:200), uint8(1:201)}, 'IVPolicy', 'fresh');
    assertEqual(analysis.verdicts.verdict, 'inconclusive');
    helpers.assertContains(analysis.verdicts.reason, 'could not be analysed on array 2');
end

function test_a_cipher_whose_attack_was_cut_short_does_not_pass()
    analysis = quietly(own(@sealed, @masked), uint8(1:200), 'IVPolicy', 'fresh', 'Queries', 2);
    assertEqual(analysis.verdicts.verdict, 'inconclusive');
    helpers.assertContains(analysis.verdicts.reason, 'could not try every method');
    helpers.assertContains(cryptobench.analysis.attackSummary(analysis.attacks), 'Not every method');
end

function [out, nonce] = onlyOneMessage(data, key)
    assertEqual(data, uint8(1:200));
    [out, nonce] = sealed(data, key);
end

function [out, nonce] = withCounter(data, key)
    persistent count
    count = sum([count, 1]);
    nonce = uint8(mod(floor(count ./ 256.^(0:11)), 256));
    out = masked(data, key, nonce);
end

function test_a_cipher_does_not_pass_if_its_diffusion_or_its_key_cannot_be_tested()
    for each = {@onlyOneMessage, @withCounter; 'whether a change spreads', 'key could not be tested'}
        analysis = quietly(own(each{1}, @masked), uint8(1:200), 'IVPolicy', 'fresh', 'Queries', 0);
        assertEqual(analysis.verdicts.verdict, 'inconclusive');
        helpers.assertContains(analysis.verdicts.reason, each{2});
    end
end

function test_a_cipher_whose_key_was_never_tested_does_not_pass()
    analysis = quietly(own(@sealed, @masked), uint8(1:200), 'IVPolicy', 'fresh', 'TimeLimit', 1e-3);
    assertEqual(analysis.verdicts.verdict, 'inconclusive');
    helpers.assertContains(analysis.verdicts.reason, 'no time to test the whole key');
end

function test_the_nist_tests_run_even_if_the_longest_input_fails()
    analysis = quietly(own(@(x, ~) x, @(x, ~) x(1:65536)), {helpers.randomBytes(65536, 1), zeros(1, 65537)}, ...
                       'Trials', 1);
    assertEqual({analysis.failures.input, rowsOf(analysis, 'nistFrequency').input}, {'array 2', 'array 1'});
    assertEqual(numel(rowsOf(analysis, 'entropy')), 1);
end

function test_a_report_is_written_if_every_case_failed()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    quietly(own(@(x, ~) error('Not <this>'), @(x, ~) x), {uint8(1:9), uint8(1:8)}, 'Output', folder);
    helpers.assertContains(fileread(fullfile(folder, 'report.html')), 'Not &lt;this&gt;', 'inconclusive');
    loaded = cryptobench.loadResults(folder);
    assertEqual(numel(loaded.failures), 2);
end

function test_each_channel_has_its_own_correlation()
    a = [0, 9, 0; 9, 0, 9];
    rows = rowsOf(quietly('mxor', uint8(cat(3, a, a + 100, a + 200))), 'horizontalCorrelation');
    assertEqual([rows.channel], 0:3);
    assertElementsAlmostEqual([rows.plaintext], [0.994, -1, -1, -1], 'absolute', 5e-4);
end

function test_a_cipher_that_also_runs_on_a_row_gets_the_image()
    analysis = quietly(own(@(x, ~) x.', @(x, ~) x.'), cumsum(reshape(helpers.randomBytes(400, 1) / 32, 20, 20)));
    [across, down] = deal(analysis.metrics.horizontalCorrelation, analysis.metrics.verticalCorrelation);
    assertTrue(abs(across.plaintext - down.plaintext) > 0.01);
    assertElementsAlmostEqual([across.ciphertext, down.ciphertext], [down.plaintext, across.plaintext]);
end

function test_the_worst_position_of_a_chained_cipher_is_the_last()
    % A running sum changes every sample from the changed one on: the 51st, the first and the last.
    chained = own(@(x, ~) mod(cumsum(double(x)), 256), @(x, ~) mod(diff([0, x]), 256));
    analysis = quietly(chained, uint8(1:100), 'Trials', 3);
    values = cellfun(@(name) analysis.metrics.(name).ciphertext, {'npcr', 'npcrMean', 'npcrWorst', 'npcrPassed'});
    assertElementsAlmostEqual(values, [50, 151 / 3, 1, 100 / 3]);
end

function test_decryption_that_ignores_the_key_fails_the_wrong_key_check()
    encrypt = @(x, key) bitxor(x, key) + 0 * keeping(uint8(1:200), true);
    analysis = quietly(own(encrypt, @(x, ~) keeping(x, false)), uint8(1:200));
    assertEqual({analysis.metrics.wrongKey.ciphertext, analysis.metrics.wrongKey.verdict}, {0, 'fails'});
    helpers.assertContains([analysis.notes{:}], 'may ignore the key');
end

function test_a_stream_cipher_loses_only_the_damaged_pixels()
    analysis = quietly('chacha20', repmat(uint8(100), 40, 40), 'Trials', 1);
    isLost = analysis.images.cropped ~= 100;
    assertTrue(nnz(isLost(1:20, 1:20)) > 390 && nnz(isLost) == nnz(isLost(1:20, 1:20)));
    assertTrue(abs(nnz(analysis.images.noisy ~= 100) - 80) < 30);
    assertEqual(analysis.metrics.wrongKey.verdict, 'passes');
end

function test_the_iv_decides_the_verdict_on_a_stream_cipher()
    fixed = quietly('chacha20', zeros(40, 'uint8'), 'Trials', 2, 'IVPolicy', 'fixed');
    assertEqual(fixed.verdicts.verdict, 'fails');
    helpers.assertContains(fixed.verdicts.reason, '(NPCR; UACI).');
    fresh = quietly('chacha20', zeros(40, 'uint8'), 'Trials', 2);
    assertEqual(fresh.verdicts.verdict, 'passes');
end

function test_the_verdict_allows_for_the_number_of_checks()
    rows = repmat(struct('metric', 'chiSquare', 'verdict', 'passes', 'p', 0.5, 'level', 0.05, 'ciphertext', 1), 1, 100);
    [rows(1).verdict, rows(1).p] = deal('fails', 0.0001);
    many = cryptobench.analysis.overallVerdict(rows, 'a', {}, []);
    few = cryptobench.analysis.overallVerdict(rows(1:5), 'a', {}, []);
    assertEqual({many.verdict, few.verdict, many.failed}, {'passes', 'fails', 1});
    assertElementsAlmostEqual([many.failedByChance, many.p], [5, 0.01]);
end

function test_the_lowest_of_several_shares_follows_the_binomial_distribution()
    % At most 2 heads in 10 tosses has the chance 56 / 1024, and at most 1 has 11 / 1024.
    [limit, p] = cryptobench.analysis.lowestOfBinomials(0.2, 10, 0.5, 3);
    assertElementsAlmostEqual([limit, p], [0.15, 1 - (1 - 56 / 1024)^3]);
end

function test_the_notes_say_what_the_time_limit_cut()
    analysis = quietly(own(@slowly, @slowly), {uint8(1:9), uint8(1:99)}, 'TimeLimit', 0.1);
    helpers.assertContains([analysis.notes{:}], 'only 1 of 9 trials', 'no time for the avalanche');
    helpers.assertContains(analysis.failures.message, 'TimeLimit');
end

function test_the_time_limit_cuts_the_work_on_a_large_image()
    analysis = quietly(own(@(x, ~) 255 - x, @(x, ~) 255 - x), zeros(1500, 'uint8'), 'TimeLimit', 0.1, 'Queries', 600);
    assertEqual(isfield(analysis.metrics, {'entropy', 'npcr', 'horizontalCorrelation', 'ssim', 'noisyPsnr'}), ...
                [true, true, false, false, false]);
    assertTrue(isempty(analysis.attacks));
    helpers.assertContains([analysis.notes{:}], 'no time for MSE', 'no time for some image checks', ...
                           'no time for the attack');
    assertFalse(helpers.has([analysis.notes{:}], 'another size'));
end
