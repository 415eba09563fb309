function test_suite = test_hash_analysis()
    % TEST_HASH_ANALYSIS cryptobench.analyze on standard hashes, and on weak ones that each have a known fault.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function analysis = analyzed(digest, varargin)
    analysis = cryptobench.analyze(cryptobench.cipher('Mine', 'Digest', digest), varargin{:}, 'Seed', 1, 'Quiet', true);
end

function bytes = ideal(message)
    % Octave's own SHA-256 is fast without a compiler.
    bytes = uint8(sscanf(hash('sha256', char(message)), '%2x')'); % Octave only
end

function bytes = wordBytes(word)
    bytes = typecast(uint32(word), 'uint8');
end

function bytes = djb2(message)
    word = 5381;
    for byte = double(message)
        word = mod(33 * word + byte, 2^32);
    end
    bytes = wordBytes(word);
end

function assertFails(analysis, metric, cause)
    assertEqual(analysis.verdicts.verdict, 'fails');
    assertTrue(analysis.rows(strcmp({analysis.rows.metric}, metric)).p < 1e-6, metric);
    helpers.assertContains(analysis.verdicts.reason, cause);
    helpers.assertContains(analysis.verdicts.reason, 'The remedy');
end

function test_a_standard_hash_passes_and_a_broken_one_fails()
    analysis = cryptobench.analyze('sha3-256', 'Seed', 1, 'Quiet', true);
    assertEqual({analysis.verdicts.verdict, analysis.verdicts.checks}, {'passes', 8});
    assertEqual(analysis.metrics.digestBits.ciphertext, 256);
    analysis = cryptobench.analyze({'md5', 'sha1'}, 'TimeLimit', 0.1, 'Seed', 1, 'Quiet', true);
    assertEqual({analysis.verdicts.verdict}, {'fails', 'fails'});
    helpers.assertContains(analysis.verdicts(2).reason, 'Collisions have been published');
end

function test_equal_messages_are_no_collisions()
    helpers.requireOctave('Only Octave has the function hash');
    analysis = analyzed(@ideal, uint8(0));
    assertEqual({analysis.verdicts.verdict, analysis.metrics.collisions.ciphertext}, {'passes', 0});
end

function test_the_avalanche_follows_its_definition()
    helpers.requireOctave('Only Octave has the function hash');
    message = uint8(1:70);
    analysis = analyzed(@ideal, message);
    flipped = [message(1:69), bitxor(message(70), 1)];
    share = 100 * mean(reshape(dec2bin(ideal(message), 8) ~= dec2bin(ideal(flipped), 8), 1, []));
    assertElementsAlmostEqual(analysis.avalanches.byInputBit(end), share);
    assertElementsAlmostEqual(analysis.metrics.avalancheMean.ciphertext, mean(analysis.avalanches.byOutputBit));
end

function test_classroom_hashes_fail()
    assertFails(analyzed(@(message) wordBytes(sum(double(message)))), 'collisions', 'same digest');
    assertFails(analyzed(@djb2), 'avalancheOutputBit', 'predicted');
end

function test_a_linear_hash_fails_although_its_avalanche_is_perfect()
    helpers.requireOctave('Only Octave has the function hash');
    matrix = reshape(double(helpers.randomBytes(256 * 561, 1) > 127), 256, []);
    bitsOf = @(message) reshape(cryptobench.arith.bitsOf(message, 8, 'lowest'), [], 1);
    linear = @(message) uint8(2.^(0:7) * reshape(mod(matrix * [1; bitsOf(message)], 2), 8, []));
    functions = {@ideal, linear};
    analysis = analyzed(@(message) feval(functions{1 + (numel(message) == 70)}, message));
    assertFails(analysis, 'nonlinearity', 'predicted');
    assertTrue(abs(analysis.metrics.avalancheMean.ciphertext - 50) < 0.5);
end

function test_one_small_fault_is_found()
    helpers.requireOctave('Only Octave has the function hash');
    assertFails(analyzed(@(message) bitor(ideal(message), uint8(1:32 == 9))), 'digestBalance', 'does not spread');
    assertFails(analyzed(@(message) ideal(message(1:min(end, 69)))), 'avalancheInputBit', 'same digest');
    assertFails(analyzed(@(message) ideal(message(1:min(end, 500)))), 'collisions', 'same digest');
end

function test_chance_collisions_of_a_short_digest_are_allowed_for()
    helpers.requireOctave('Only Octave has the function hash');
    first = @(bytes) bytes(1:2);
    analysis = analyzed(@(message) first(ideal(message)));
    assertFails(analysis, 'digestBits', 'too short');
    assertTrue(analysis.metrics.collisions.ciphertext > 0);
end

function test_the_time_limit_leaves_the_verdict_open()
    helpers.requireOctave('Only Octave has the function hash');
    analysis = analyzed(@ideal, {uint8(1:9), uint8(2:9)}, 'TimeLimit', 1e-6);
    assertEqual({analysis.verdicts.verdict, analysis.failures.input}, {'inconclusive', 'array 2'});
    helpers.assertContains(analysis.notes{1}, 'only 2 messages');
end

function test_the_report_speaks_of_a_hash_and_is_read_back()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    analysis = analyzed(@djb2, 'Output', folder);
    loaded = cryptobench.loadResults(folder);
    assertEqual({loaded.rows, loaded.avalanches}, {analysis.rows, analysis.avalanches});
    page = cryptobench.internal.readText(fullfile(folder, 'report.html'));
    helpers.assertContains(page, 'does not prove that collisions');
    assertTrue(isempty(regexpi(page, 'cipher|decrypt', 'once')));
end

function test_what_is_no_hash_is_refused()
    helpers.assertError(@() analyzed(@(message) message), 'badDigest', 'one length');
    helpers.assertError(@() analyzed(@(~) wordBytes(2^31 * rand())), 'badData', 'same digest');
    helpers.assertError(@() analyzed(@djb2, 'Trials', 3), 'badOption', 'Trials');
    helpers.assertError(@() cryptobench.analyze({'aes', 'md5'}), 'wrongKind', 'separate calls');
    helpers.assertError(@() cryptobench.analyze('ed25519'), 'wrongKind', 'signature scheme');
    helpers.assertError(@() cryptobench.attack('md5', uint8(1:9)), 'wrongKind', 'hash');
    helpers.assertError(@() cryptobench.attack('ecdsa', uint8(1:9)), 'wrongKind', 'signature scheme');
end
