function test_suite = test_attack()
    % TEST_ATTACK Weak ciphers fall, standard ones raise no alarm, and the attack keeps to its rules and limits.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function outcome = quietly(cipher, input, varargin)
    outcome = cryptobench.attack(cipher, input, 'Seed', 1, 'Quiet', true, varargin{:});
end

function pixels = noise(varargin)
    pixels = reshape(helpers.randomBytes(prod([varargin{:}]), 5), varargin{:});
end

function cipher = weak(name)
    zoo = helpers.weakCiphers();
    cipher = zoo{cellfun(@(each) strcmp(each.label, name), zoo)};
end

function assertLeaks(outcome, varargin)
    assertEqual(outcome.verdict, 'leaks');
    assertEqual({outcome.findings.name}, varargin);
    assertTrue(isempty(outcome.recovered));
end

function out = recording(bytes, key, log)
    log(double(log.Count) + 1) = bytes; %#ok<NASGU>
    out = bitxor(bytes, key(1));
end

function out = shuffledByItsSum(bytes, key, direction)
    % 7 * 183 is 1 modulo 256.
    plain = mod(double(bytes(:)) * 183^(direction < 0), 256);
    out = uint8(mod(circshift(plain, direction * (double(key(1)) + sum(plain.^2)))' * 7^(direction > 0), 256));
end

function test_every_weak_cipher_is_broken_in_grey_and_in_colour()
    for cipher = helpers.weakCiphers()
        for pixels = {noise(6, 8), noise(4, 3, 3)}
            outcome = quietly(cipher{1}, pixels{1});
            assertEqual(outcome.verdict, 'broken', cipher{1}.label);
            assertEqual(outcome.recovered, pixels{1});
        end
    end
end

function test_the_cheapest_method_that_fits_is_named_and_needs_few_queries()
    cases = {'added mask', 'mask', 4; 'mask, permutation', 'pixelPermutation', 7
             'bit permutation, mask', 'bitPermutation', 45; 'DNA coding', 'dnaSubstitution', 70
             'permutation, mask, XOR along rows', 'pixelPermutationThenChain', 20
             'running sum, permutation', 'pixelPermutationAfterChain', 30; 'Hill, mask', 'affineBlocks', 90};
    for each = cases'
        outcome = quietly(weak(each{1}), noise(32, 24));
        assertEqual({outcome.verdict, outcome.findings.name}, {'broken', each{2}});
        assertTrue(outcome.queries <= each{3}, sprintf('%s took %d queries.', each{1}, outcome.queries));
    end
end

function test_the_reconstructed_ciphers_are_broken()
    text = cryptobench.corpus.generatedText('arabic', 200);
    for name = {'mxor', 'mod37', 'firstorder', 'atbash'}
        outcome = quietly(name{1}, text.bytes);
        assertEqual(outcome.verdict, 'broken', name{1});
        assertEqual(outcome.recovered, text.bytes);
    end
end

function test_a_chain_of_whole_blocks_is_found_for_every_seed()
    for seed = 1:8
        outcome = quietly('mxor', noise(1, 300), 'Seed', seed);
        assertEqual({outcome.verdict, outcome.findings.name}, {'broken', 'maskThenChain'});
    end
end

function test_a_new_iv_or_random_padding_raises_no_alarm()
    for call = {{'aes', 'Mode', 'cbc'}, {'aes', 'Mode', 'ctr'}, {'des', 'Mode', 'ofb'}, {'chacha20'}, ...
                {'rsa', 'Key', helpers.rsaKey(1024)}}
        for pixels = {zeros(16, 'uint8'), uint8(7)}
            outcome = quietly(call{1}{1}, pixels{1}, call{1}{2:end});
            assertEqual(outcome.verdict, 'not broken', call{1}{1});
            assertTrue(isempty(outcome.findings) && isempty(outcome.recovered));
        end
    end
end

function test_a_fixed_iv_breaks_ctr_and_makes_cbc_leak()
    outcome = quietly('aes', noise(16, 16), 'Mode', 'ctr', 'IV', 1:16);
    assertEqual(outcome.verdict, 'broken');
    assertLeaks(quietly('aes', noise(24, 24), 'Mode', 'cbc', 'IV', 1:16), 'equalMessages', 'limitedSpread');
end

function test_each_leak_is_found_where_it_is()
    assertLeaks(quietly('aes', noise(16, 16), 'Mode', 'ecb'), 'equalMessages', 'equalBlocks', 'limitedSpread');
    shuffled = cryptobench.cipher('own', 'Encrypt', @(x, key) shuffledByItsSum(x, key, 1), ...
                                  'Decrypt', @(x, key) shuffledByItsSum(x, key, -1));
    assertLeaks(quietly(shuffled, noise(1, 251)), 'seededBySum', 'equalMessages', 'equalBlocks', 'histogram');
    keyless = cryptobench.cipher('own', 'Encrypt', @(x, ~) cryptobench.encrypt('aes', x, 1:16, 'Mode', 'ctr'), ...
                                 'Decrypt', @(x, ~) cryptobench.decrypt('aes', x, 1:16, 'Mode', 'ctr'));
    assertLeaks(quietly(keyless, noise(1, 64)), 'unusedKey');
end

function test_an_affine_cipher_that_is_too_large_is_shown_on_a_small_copy()
    outcome = quietly(weak('two rounds of sums'), noise(40, 40), 'Queries', 500);
    assertLeaks(outcome, 'linearity', 'equalMessages');
    assertEqual(outcome.smaller.verdict, 'broken');
    assertEqual(size(outcome.smaller.recovered), [16, 16]);
    assertTrue(outcome.queries <= 500);
    helpers.assertContains(outcome.untried(end).reason, '1601 more queries');
end

function test_every_query_is_counted_and_the_limit_holds()
    log = containers.Map('KeyType', 'double', 'ValueType', 'any');
    cipher = cryptobench.cipher('own', 'Encrypt', @(x, key) recording(x, key, log), ...
                                'Decrypt', @(x, key) bitxor(x, key(1)));
    input = noise(1, 40);
    outcome = quietly(cipher, input);
    % The input itself is encrypted for the round trip, as the target, and when the attack tests its guess.
    assertEqual(nnz(cellfun(@(message) ~isequal(message, input), log.values())), outcome.queries - 1);

    outcome = quietly(cipher, input, 'Queries', 2);
    assertEqual({outcome.verdict, outcome.queries}, {'not broken', 2});
    helpers.assertContains(outcome.untried(1).reason, 'the option Queries');
end

function test_a_cipher_that_takes_only_letters_is_broken_with_letters()
    shift = @(x, steps) uint8(65 + mod(double(x) - 65 + steps * (1:numel(x)), 26));
    cipher = cryptobench.cipher('own', 'Encrypt', @(x, key) shift(x, key), 'Decrypt', @(x, key) shift(x, -key), ...
                                'Key', 3, 'Alphabet', 'A':'Z');
    outcome = quietly(cipher, uint8('ATTACKATDAWN'));
    assertEqual({outcome.verdict, outcome.recovered}, {'broken', uint8('ATTACKATDAWN')});
end

function test_a_seed_fixes_the_outcome_and_rand_is_left_alone()
    before = rand('twister'); %#ok<RAND>
    assertEqual(quietly(weak('permutation'), noise(8, 8)), quietly(weak('permutation'), noise(8, 8)));
    assertEqual(rand('twister'), before); %#ok<RAND>
end

function test_the_equations_are_solved_across_several_panels()
    restore = cryptobench.arith.useSeed(1, 'matrix'); %#ok<NASGU>
    draw = @(height, width) reshape(cryptobench.arith.randomIntegers(256, height * width) - 1, height, width);
    matrix = draw(330, 300);
    wanted = draw(300, 2);
    decrypt = cryptobench.attacks.solveAffine([zeros(300, 1), eye(300)], [zeros(330, 1), matrix], 8);
    assertEqual(decrypt(mod(matrix * wanted, 256), 'add'), wanted);
    matrix(:, [128, 200]) = matrix(:, [7, 9]);
    [solve, rank] = cryptobench.attacks.eliminate(matrix);
    [solution, isSolved] = solve(matrix * wanted);
    assertEqual({rank, isSolved, mod(matrix * double(solution), 2)}, {298, true, mod(matrix * wanted, 2)});
    [~, isSolved] = solve(draw(330, 1));
    assertFalse(isSolved);
end

function test_the_report_explains_and_keeps_labels_as_text()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    quietly(helpers.xorCipher('<b>x'), uint8('<i>secret'), 'Output', folder);
    helpers.assertContains(helpers.readText(folder, 'report.html'), '&lt;b&gt;x is broken', '&lt;i&gt;secret', ...
                           'A fixed mask', 'To remove the weakness', 'See: ');
    quietly('aes', uint8('secret'), 'Output', folder);
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'no proof of security', 'too short');
end

function test_analyze_fails_a_linear_cipher_that_passes_the_statistics()
    analyzed = @(varargin) cryptobench.analyze(weak('permutation, mask, running sum'), noise(8, 8), 'Seed', 1, ...
                                               'Quiet', true, 'BitErrorRate', 0, 'Repetitions', 0, varargin{:});
    analysis = analyzed();
    assertEqual({analysis.attacks.verdict, analysis.verdicts.verdict}, {'broken', 'fails'});
    assertTrue(startsWith(analysis.verdicts.reason, 'The attack recovered'));
    page = cryptobench.output.analysisPage(analysis);
    helpers.assertContains(page{1}.text, 'sum fails. The attack recovered', 'The cause: ', 'The remedy: ');
    analysis = analyzed('Queries', 0);
    assertTrue(isempty(analysis.attacks));
end

function test_a_mask_that_is_added_to_16_bit_samples_is_removed()
    pixels = uint16(noise(6, 8)) * 250;
    add = @(x, sign) uint16(mod(double(x) + sign * 1237 * reshape(1:48, 6, 8), 65536));
    for each = {@(x) x, 'mask'; @flipud, 'pixelPermutation'}'
        move = each{1};
        cipher = cryptobench.cipher('own', 'Encrypt', @(x, ~) add(move(x), 1), 'Decrypt', @(x, ~) move(add(x, -1)));
        outcome = quietly(cipher, pixels);
        assertEqual({outcome.verdict, outcome.findings.name, outcome.recovered}, {'broken', each{2}, pixels});
    end
end

function test_a_ciphertext_without_bytes_gives_no_raw_error()
    boxed = cryptobench.cipher('own', 'Encrypt', @(x, ~) struct('a', x), 'Decrypt', @(x, ~) x.a);
    helpers.assertError(@() quietly(boxed, noise(4, 4)), 'badData', 'no ciphertext bytes');
    helpers.assertError(@() cryptobench.analyze(boxed, noise(4, 4), 'Quiet', true), 'badData', 'no ciphertext bytes');
    onlySevens = cryptobench.cipher('own', 'Encrypt', @(x, ~) x(x == 7), 'Decrypt', @(x, ~) x);
    outcome = quietly(onlySevens, uint8([7, 7, 7]));
    helpers.assertContains(outcome.untried(end).reason, 'gave no ciphertext');
end

function test_files_that_no_attack_wrote_are_kept()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    cryptobench.internal.writeBytes(fullfile(folder, 'attack.png'), uint8('mine'));
    for repeat = 1:2
        quietly(helpers.xorCipher('x'), uint8('secret'), 'Output', folder);
    end
    assertEqual(helpers.readText(folder, 'attack.png'), 'mine');
end

function test_bad_calls_are_refused()
    helpers.assertError(@() cryptobench.attack('aes', {1:4, 1:4}), 'badData', 'one file or one array');
    helpers.assertError(@() cryptobench.attack('aes', []), 'missingInput', 'empty');
    helpers.assertError(@() cryptobench.attack('aes', 1:4, 'Queries', 0), 'badOption', 'Queries');
end
