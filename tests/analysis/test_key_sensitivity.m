function test_suite = test_key_sensitivity()
    % TEST_KEY_SENSITIVITY Small changes of keys and messages, in every form that people give them.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function cipher = own(encrypt)
    cipher = helpers.described('mine', 'Encrypt', encrypt, 'Decrypt', encrypt);
end

function cipher = ideal(readKey)
    % Its keystream depends on every bit of the numbers that READKEY takes from the key.
    cipher = own(@(bytes, key) bitxor(bytes, keystream(readKey(key), numel(bytes))));
end

function stream = keystream(numbers, count)
    seed = 0;
    for byte = double(typecast(double(numbers(:)'), 'uint8'))
        seed = mod(257 * seed + byte, 2^31 - 1);
    end
    stream = helpers.randomBytes(count, seed);
end

function found = sensitivity(cipher, key, bytes, seed)
    if nargin < 3
        [bytes, seed] = deal(uint8(0:255), 1);
    end
    found = cryptobench.analysis.keySensitivity(cryptobench.ciphers.resolve(cipher), key, bytes, seed, @(~) true);
    found.text = strjoin(found.notes, ' ');
end

function effects = effectsOf(cipher, key, bytes, seed)
    cipher = cryptobench.ciphers.resolve(cipher);
    effects = cryptobench.analysis.diffusion(cipher, key, struct('input', struct('bytes', bytes), 'like', []), seed);
end

function assertNear(found, wanted, tolerance)
    assertTrue(~isempty(found) && all(abs(found - wanted) <= tolerance), mat2str(found, 4));
end

function out = counted(bytes, key, calls)
    calls('count') = calls('count') + 1;
    out = bitxor(bytes, keystream(key, numel(bytes)));
end

function out = logistic(bytes, key)
    states = repmat(key(1), 1, numel(bytes) + 100);
    for k = 2:numel(states)
        states(k) = key(2) * states(k - 1) * (1 - states(k - 1));
    end
    out = bitxor(bytes, uint8(mod(floor(1e10 * states(101:end)), 256)));
end

function test_chacha20_behind_any_form_of_key()
    bytes = helpers.randomBytes(16, 3);
    bits = reshape(dec2bin(bytes, 8)', 1, []);
    fromBits = @(key) bin2dec(reshape(key, 8, [])');
    forms = {bits == '1', @(key) fromBits(char(key + 48)); bits - 48, @(key) fromBits(char(key + 48)); bits, fromBits
             sprintf('%02X', bytes), @(key) sscanf(key, '%2x'); struct('secret', bytes), @(key) key.secret
             {bytes(1:8), struct('rest', double(bytes(9:16)))}, @(key) [key{1}, uint8(key{2}.rest)]};
    for form = forms'
        [key, read] = form{:};
        cipher = own(@(x, k) bitxor(x, cryptobench.arith.chachaKeystream(uint8(reshape(read(k), 1, [])), ...
                                                                         zeros(1, 12, 'uint8'), 0, 4)));
        effects = effectsOf(cipher, key, uint8(0:255), 1);
        assertNear(effects.keyAvalanche, 50, 2);
        found = sensitivity(cipher, key);
        assertNear([found.parts.avalanche], 50, 5);
        assertEqual({numel(found.parts), found.spaceBits, found.comparedBits}, {16, 128, 2048});
        assertEqual(cryptobench.metrics.hammingDistance(uint8(read(found.nearKey)), bytes), 1);
        assertEqual(class(found.nearKey), class(key));
    end
end

function test_an_unused_number_is_found_for_every_seed()
    cipher = ideal(@(key) key(1));
    for seed = 1:2
        found = sensitivity(cipher, [0.3456, 3.99], zeros(1, 5000, 'uint8'), seed);
        helpers.assertContains(found.text, 'partly unused: encryption ignores key(2).');
        assertEqual(found.parts(2), struct('name', 'key(2)', 'step', NaN, 'avalanche', 0, 'bits', 0));
        effects = effectsOf(cipher, [0.3456, 3.99], zeros(1, 5000, 'uint8'), seed);
        assertNear(effects.keyAvalanche, 25, 1);
    end
end

function test_no_unused_byte_is_missed()
    found = sensitivity(ideal(@(key) key([1:6, 8:29])), uint8(1:32));
    assertEqual({find([found.parts.avalanche] == 0), found.spaceBits}, {[7, 30:32], 224});
    helpers.assertContains(found.text, 'ignores key(7) and key(30:32).');
    found = sensitivity(own(@(x, ~) x), uint8(1:4));
    assertEqual({found.spaceBits, found.nearKey, found.notes}, {0, [], {'The key is unused: encryption ignores key.'}});
end

function test_a_rounded_key_has_a_least_step()
    cipher = ideal(@(key) round(1e8 * key));
    % The last two keys lie just beside a boundary of the rounding.
    for key = {[0.3456, 3.99], [0.12345678500001, 3.5], [0.1234567850004, -3.9000000050001]}
        found = sensitivity(cipher, key{1});
        assertNear([found.parts.step], 1e-8, 1e-20);
        assertNear([found.parts.avalanche], 50, 5);
        assertNear(found.spaceBits, log2(1e9 * 1e10), 1e-9);
        helpers.assertContains(found.text, 'sensitive to a step of 1e-8, not to 1e-9', 'at most 10 for key(2)');
        effects = effectsOf(cipher, key{1}, uint8(0:255), 1);
        assertNear(effects.keyAvalanche, 50, 3);
    end
end

function test_a_chaotic_map_at_the_top_of_its_range()
    found = sensitivity(own(@(x, key) logistic(x, [key.x0, key.r])), struct('x0', 0.3456, 'r', 3.9999));
    assertEqual({found.parts.name}, {'key.x0', 'key.r'});
    assertTrue(all([found.parts.step] < 2e-14) && ~helpers.has(found.text, 'round'));
    assertNear([found.parts.avalanche], 50, 5);
    assertNear(found.spaceBits, 110, 8);
end

function test_an_input_that_hides_the_key_does_not_shrink_the_key_space()
    black = sensitivity(own(@(x, key) circshift(x, double(key), 2)), uint8(9), zeros(1, 300, 'uint8'), 1);
    short = sensitivity(own(@(x, key) bitxor(x, key(1:numel(x)))), uint8(1:16), uint8(1:4), 1);
    assertEqual([black.spaceBits, short.spaceBits], [8, 128]);
    helpers.assertContains(black.text, 'On this input');
    helpers.assertContains(short.text, 'On this input, a small change of key(5:16)');
end

function test_parity_bits_lower_the_key_space_and_fail_nothing()
    des = sensitivity(helpers.described('des'), 11:18, zeros(1, 10000, 'uint8'), 1);
    assertEqual([des.spaceBits, des.comparedBits], [56, 8 * 4104]);
    assertNear([des.parts.avalanche], 50, 1.5);
    hex = sensitivity(ideal(@(key) floor(sscanf(key, '%2x') / 2)), '133457799bbcdff1');
    assertEqual(hex.spaceBits, 56);
    helpers.assertContains(hex.text, 'lowest bit of each byte of key is', 'hex digits');
end

function test_keys_without_a_result_say_why()
    rsa = helpers.described('rsa');
    cases = {rsa, helpers.rsaKey(512), 'can change alone'
             cryptobench.cascade({ideal(@(key) key), rsa}), {uint8(1), helpers.rsaKey(512)}, 'can change alone'
             helpers.described('atbash'), [], 'has no key'};
    for each = cases'
        found = sensitivity(each{1}, each{2}, uint8('abc'), 1);
        assertTrue(isempty(found.parts) && isempty(found.nearKey) && ~(found.spaceBits > 0));
        helpers.assertContains(found.text, each{3});
        effects = effectsOf(each{1}, each{2}, uint8('abc'), 1);
        assertEqual(effects.keyAvalanche, NaN);
    end
    calls = containers.Map('count', 0);
    found = sensitivity(own(@(x, ~) counted(x, calls('count'), calls)), uint8(1));
    assertTrue(isempty(found.parts));
    helpers.assertContains(found.text, 'different ciphertexts');
end

function test_a_mixed_key_is_changed_where_it_can_be()
    key = struct('word', 'Zebra', 'rounds', 3, 'wide', intmax('uint64'), 'map', @sin, 'index', uint8(1), 'none', []);
    found = sensitivity(ideal(@(k) [double(k.word), k.rounds(k.index), double(mod(k.wide, 256))]), key);
    assertEqual([found.parts.bits, found.spaceBits], [8, 8, 8, 8, 8, NaN, 64, NaN, 8, NaN]);
    assertNear([found.parts(1:7).avalanche], 50, 5);
    assertEqual([found.parts(8:9).avalanche], [NaN, NaN]);
    assertEqual(found.nearKey.word, 'Bebra');
    helpers.assertContains(found.text, 'refused the key after a small change of key.index.', 'so not key.map.', ...
                           'range of key.rounds and key.map is not known', 'at most 112.0 bits');
end

function test_calls_are_few_and_stay_within_the_time_limit()
    calls = containers.Map('count', 0);
    cipher = own(@(x, key) counted(x, key, calls));
    sensitivity(cipher, uint8(1:16));
    assertEqual(calls('count'), 20);
    grouped = sensitivity(cipher, reshape(helpers.randomBytes(256, 1), 16, 16));
    assertEqual({calls('count'), grouped.parts(2).name, grouped.spaceBits}, {20 + 36, 'key(9:16)', 2048});
    for limit = [2, 8]
        calls('count') = 0;
        found = cryptobench.analysis.keySensitivity(cipher, uint8(1:16), uint8(0:255), 1, ...
                                                    @(more) calls('count') + more <= limit);
        assertTrue(calls('count') <= limit);
        helpers.assertContains(found.notes{1}, 'TimeLimit');
    end
    assertEqual({find(isnan([found.parts.avalanche])), found.spaceBits}, {6:16, NaN});
    helpers.assertContains(found.notes{1}, 'key(6:16)');
end

function test_a_changed_sample_stays_valid()
    cipher = own(@(x, ~) x);
    change = @(bytes, place, cipher) cryptobench.analysis.changeSample(uint8(bytes), place, cipher);
    assertEqual(change([7, 254], 2, cipher), uint8([7, 255]));
    cipher.alphabet = uint8('A':'Z');
    assertEqual(char([change('AZ', 1, cipher), change('AZ', 2, cipher), change('AC', 2, cipher)]), 'BZAYAB');
    cipher.alphabet = uint8('A');
    helpers.assertError(@() change('AA', 1, cipher), 'badData', 'Alphabet');

    atbash = helpers.described('atbash');
    state = atbash.setup([], atbash.options, {'encrypt'});
    for letter = state.plain
        points = cryptobench.internal.codePoints(change(cryptobench.internal.fromCodePoints([97, 1548, letter]), ...
                                                        1, atbash));
        assertTrue(isequal(points(1:2), [97, 1548]) && points(3) ~= letter && any(points(3) == state.plain));
    end
    assertEqual(char(change('1 z', 1, atbash)), '1 y');
    assertEqual(change([226, 130, 172], 1, atbash), uint8([226, 130, 173]));
end

function test_the_plaintext_avalanche_keeps_to_the_alphabet()
    cipher = own(@(x, ~) x(x == 65 | x == 67));
    cipher.alphabet = uint8('AC');
    effects = effectsOf(cipher, uint8(1), repmat(uint8('AC'), 1, 50), 1);
    assertNear(effects.plaintextAvalanche, 100 / 800, 1e-12);
end

function test_a_benchmark_names_the_part_of_the_key_that_had_no_effect()
    first = @(x, key) bitxor(x, uint8(mod(floor(key(1) * 1e14), 256)));
    both = @(x, key) first(first(x, key(1)), key(2));
    make = @(name, mask) helpers.described(name, 'Encrypt', mask, 'Decrypt', mask, 'Key', [0.3456, 3.99]);
    results = cryptobench.benchmark({make('first', first), make('both', both)}, 'Sizes', 50, 'Processes', 1, ...
                                    'Repetitions', 1, 'Memory', false, 'Quiet', true, 'Seed', 1);
    notices = results.run.notices(~cellfun('isempty', strfind(results.run.notices, 'unused')));
    assertEqual(numel(notices), 1);
    helpers.assertContains(notices{1}, 'first may leave', 'change of key(2) did');
end
