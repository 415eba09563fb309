function test_suite = test_verdicts()
    % TEST_VERDICTS The ciphers of public projects fall, and analyze gives each cipher its one true verdict.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function pixels = picture(side)
    restore = cryptobench.arith.useSeed(1, 'picture'); %#ok<NASGU>
    pixels = cryptobench.corpus.landscape(side, side, 8);
    pixels = pixels(:, :, 2);
end

function outcome = attacked(cipher, input, varargin)
    outcome = cryptobench.attack(cipher, input, 'Seed', 1, 'Quiet', true, varargin{:});
end

function analysis = analyzed(cipher, input, varargin)
    analysis = cryptobench.analyze(cipher, input, 'Seed', 1, 'Quiet', true, 'BitErrorRate', 0, 'Repetitions', 0, ...
                                   'Trials', 2, ...
                                   varargin{:});
end

function cipher = named(label, varargin)
    ciphers = helpers.fieldCiphers(varargin{:});
    cipher = ciphers{cellfun(@(each) strcmp(each.label, label), ciphers)};
end

function cipher = own(encrypt, decrypt, varargin)
    cipher = cryptobench.cipher('mine', 'Encrypt', encrypt, 'Decrypt', decrypt, varargin{:});
end

function out = streamed(data, key, seed)
    nonce = cryptobench.hashes.compute('sha256', uint8(seed));
    out = reshape(cryptobench.encrypt('chacha20', uint8(data(:)'), [key, key], 'IV', nonce(1:12)), size(data));
end

function [out, digest] = hashSeeded(data, key)
    digest = cryptobench.hashes.compute('sha256', data(:)');
    out = streamed(data, key, digest);
end

function [out, total] = strongButForItsSeed(data, key)
    % CBC, under a key that only the sum changes.
    total = sum(data(:), 'double');
    out = cryptobench.encrypt('aes', data, streamed(key, key, sprintf('%d', total)), 'Mode', 'cbc', 'IV', 1:16);
end

function test_every_kind_of_public_cipher_is_broken()
    [ciphers, methods] = helpers.fieldCiphers();
    for k = 1:numel(ciphers)
        pixels = picture(12);
        if strcmp(ciphers{k}.label, '16 bits')
            pixels = 251 * uint16(pixels);
        end
        outcome = attacked(ciphers{k}, pixels);
        assertEqual({outcome.verdict, outcome.findings.name}, {'broken', methods{k}}, ciphers{k}.label);
        assertEqual(outcome.recovered, pixels);
    end
end

function test_a_seeded_cipher_gives_up_flat_and_dark_images_too()
    for pixels = {zeros(16, 'uint8'), repmat(uint8(255), 16, 16), picture(16) / 40}
        outcome = attacked(named('sum as an output'), pixels{1});
        assertEqual(outcome.recovered, pixels{1});
    end
end

function [out, totals] = byChannelSums(data, key)
    totals = sum(sum(data, 1, 'double'), 2);
    out = streamed(data, key, sprintf('%d ', totals));
end

function test_a_sum_for_each_channel_and_a_chain_that_widens_are_broken()
    pixels = cat(3, picture(10), 255 - picture(10), picture(10) / 2);
    order = [2:2:300, 1:2:300];
    widened = own(@(x, key) uint16(mod(cumsum(double(x(order)) + 997 * double(key(1)) * (1:300)), 65536)), ...
                  @(c, key) accumarray(order', mod(diff([0, double(c)]) - 997 * double(key(1)) * (1:300), 65536)'));
    for cipher = {own(@byChannelSums, @(c, key, totals) streamed(c, key, sprintf('%d ', totals))), widened}
        outcome = attacked(cipher{1}, pixels);
        assertEqual(outcome.recovered, pixels);
    end
end

function test_a_cipher_with_complex_values_has_no_key_space_and_no_false_note()
    analysis = analyzed(named('phase masks'), picture(8));
    assertEqual({analysis.verdicts.verdict, analysis.metrics.keySpace.ciphertext}, {'fails', NaN});
    assertFalse(helpers.has([analysis.notes{:}], 'ignore'));
end

function test_a_few_queries_show_the_weakness_of_a_cipher_that_takes_one_size()
    cases = {'sums and XOR', 'linearity', 8; 'products', 'linearity', 50; 'sum, two rounds', 'seededBySum', 40
             'phase masks', 'linearity', 30};
    for each = cases'
        outcome = attacked(named(each{1}, 32), picture(32), 'Queries', each{3});
        assertEqual(outcome.findings(1).name, each{2}, each{1});
    end
end

function test_a_slow_cipher_is_solved_on_a_small_copy_first()
    sizes = containers.Map('KeyType', 'double', 'ValueType', 'double');
    inner = named('sums and XOR');
    slow = own(@(x, key) slowly(inner, x, key, sizes), ...
               @(c, key) cryptobench.decrypt(inner, c, key, 'Like', uint8(c)), ...
               'Key', 0.3, 'Takes', 'array');
    outcome = attacked(slow, picture(80));
    seen = cell2mat(sizes.values());
    assertEqual({outcome.smaller.verdict, seen(10:200), seen(end)}, {'broken', repmat(16, 1, 191), 80});
end

function out = slowly(cipher, data, key, sizes)
    sizes(double(sizes.Count) + 1) = size(data, 1); %#ok<NASGU>
    pause(0.25 * (size(data, 1) > 16 && sizes.Count < 8));
    out = cryptobench.encrypt(cipher, data, key);
end

function test_standard_ciphers_pass_and_ecb_fails_on_a_flat_image()
    analysis = analyzed({'aes', 'chacha20', cryptobench.cipher('aes', 'Mode', 'ecb')}, zeros(24, 'uint8'));
    assertEqual({analysis.verdicts.verdict}, {'passes', 'passes', 'fails'});
    helpers.assertContains(analysis.verdicts(3).reason, 'Equal blocks', 'CTR or GCM');
    fixed = analysis.rows(strcmp({analysis.rows.metric}, 'npcrFixedIV'));
    assertEqual({fixed.cipher, fixed(2).ciphertext, fixed.verdict}, {'aes', 'chacha20', 100 / 576, '', ''});
end

function test_a_stream_that_is_seeded_by_a_hash_passes_and_its_lack_of_an_iv_is_said_once()
    analysis = analyzed(own(@hashSeeded, @streamed), picture(16));
    assertEqual({analysis.verdicts.verdict, analysis.attacks.recovered}, {'passes', []});
    text = cryptobench.output.toConsole(cryptobench.output.analysisPage(analysis));
    assertTrue(startsWith(strtrim(text), 'mine passes.'));
    assertEqual(numel(strfind(text, ' IV,')), 1);
    assertTrue(isempty(regexp(text, 'leaks|IV ?[Pp]olicy|channel', 'once')));
end

function test_swapping_two_pixels_shows_a_seed_that_is_a_sum()
    decrypt = @(c, key, total) cryptobench.decrypt('aes', c, streamed(key, key, sprintf('%d', total)), 'IV', 1:16);
    analysis = analyzed(own(@strongButForItsSeed, decrypt), picture(16), 'Queries', 0);
    assertEqual({analysis.verdicts.verdict, analysis.metrics.npcrSwapped.verdict}, {'fails', 'fails'});
    assertTrue(analysis.metrics.npcrWorst.ciphertext > 95);
end

function test_no_cipher_passes_unless_the_attack_has_run()
    analysis = analyzed('chacha20', picture(16), 'Queries', 0);
    assertEqual(analysis.verdicts.verdict, 'inconclusive');
    helpers.assertContains(analysis.verdicts.reason, 'Queries is 0');
end

function test_a_cipher_without_a_key_fails_and_has_no_key_space()
    fixedKey = @(direction) @(x) feval(direction, 'chacha20', x, 1:32);
    for limit = [600, 1e-3]
        analysis = analyzed(own(fixedKey(@cryptobench.encrypt), fixedKey(@cryptobench.decrypt)), picture(16), ...
                            'TimeLimit', limit);
        assertEqual({analysis.verdicts.verdict, analysis.metrics.keySpace.ciphertext}, {'fails', 0});
        helpers.assertContains(analysis.verdicts.reason, 'no key');
    end
end

function values = raised(values, exponent, modulus)
    table = ones(modulus, 1);
    for k = 1:exponent
        table = mod(table .* (0:modulus - 1)', modulus);
    end
    values = reshape(table(min(double(values), modulus - 1) + 1), size(values));
end

function test_values_are_scored_and_a_key_may_have_a_part_for_decrypting()
    cipher = own(@(x, key) raised(x, key(1), key(3)), @(c, key) raised(c, key(2), key(3)), 'Key', [5, 173, 323]);
    analysis = analyzed(cipher, picture(48), 'Queries', 0);
    entropy = analysis.metrics.entropy;
    assertElementsAlmostEqual(entropy.ciphertext, cryptobench.metrics.entropy(picture(48)));
    assertTrue(entropy.expected > 8.1 && entropy.expected < log2(323));
    helpers.assertContains([analysis.notes{:}], 'Only Decrypt uses key(2)');
    assertFalse(helpers.has([analysis.notes{:}], 'ignore'));
    black = analyzed(cipher, zeros(16, 'uint8'), 'Queries', 0);
    assertEqual(black.metrics.npcr.ciphertext, 100 / 256);
end

function test_a_sound_cipher_passes_in_any_writing()
    encrypt = @(x, key) double(cryptobench.encrypt('chacha20', x, [key, key]));
    decrypt = @(bytes, key) cryptobench.decrypt('chacha20', uint8(bytes), [key, key]);
    toBases = @(bytes) reshape(mod(floor(bytes ./ 4.^(0:3)'), 4), 1, []);
    writings = {@(b) cryptobench.fromBytes(b, 'base64'), @(c) cryptobench.toBytes(c, 'base64')
                @(b) char(65 + 2 * toBases(b)), @(c) 4.^(0:3) * reshape((double(c) - 65) / 2, 4, [])
                @(b) b + 1000, @(c) c - 1000
                @(b) {b}, @(c) c{1}};
    for each = writings'
        [write, read] = each{:};
        analysis = analyzed(own(@(x, key) write(encrypt(x, key)), @(c, key) decrypt(read(c), key)), picture(64));
        assertEqual(analysis.verdicts.verdict, 'passes', analysis.verdicts.reason);
    end
end

function test_the_key_space_has_only_steps_that_exist()
    mask = @(x, key) streamed(x, uint8(1:16), sprintf('%.17g ', key));
    spaceOf = @(varargin) getfield(analyzed(own(mask, mask, 'Key', [0.3456, 3.99], varargin{:}), picture(8), ...
                                            'Queries', 0), 'metrics', 'keySpace', 'ciphertext');
    assertElementsAlmostEqual(spaceOf(), 53 + log2(10 * 2^49));
    assertElementsAlmostEqual(spaceOf('KeyRange', {[0, 3.57], [1, 4]}), 53 + log2(0.43 * 2^51));
    helpers.assertError(@() spaceOf('KeyRange', {[0, 3], [1, 3.5]}), 'badOption', 'key(2)');
    helpers.assertError(@() spaceOf('KeyRange', [0, 1]), 'badOption', 'two keys');
end

function test_the_error_of_a_cipher_that_loses_the_lowest_bit_names_tolerance()
    lossy = own(@(x, ~) bitor(x, uint8(rand(size(x)) > 0.5)), @(x, ~) x);
    helpers.assertError(@() analyzed(lossy, picture(8)), 'roundTrip', 'Tolerance');
end
