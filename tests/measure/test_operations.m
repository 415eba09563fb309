function test_suite = test_operations()
    % TEST_OPERATIONS Hashes and signature schemes go through the same harness as ciphers.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function results = mixedRun()
    persistent known
    if isempty(known)
        small = @(name) cryptobench.cipher(name, 'KeyBits', 1024);
        known = cryptobench.benchmark({'chacha20', 'md5', 'sha256', small('rsa-pkcs1'), small('rsa-pss')}, ...
                                      'Sizes', 100, 'Repetitions', 6, 'Processes', 1, 'Memory', false, ...
                                      'Seed', 1, 'Quiet', true);
    end
    results = known;
end

function test_only_like_operations_are_compared()
    results = mixedRun();
    assertEqual({results.summary.operation}, ...
                {'encrypt', 'decrypt', 'digest', 'digest', 'sign', 'verify', 'sign', 'verify'});
    pairs = results.comparisons;
    assertEqual([{pairs.operation}; {pairs.first}; {pairs.second}], ...
                {'digest', 'sign', 'verify'; 'md5', 'rsa-pkcs1', 'rsa-pkcs1'; 'sha256', 'rsa-pss', 'rsa-pss'});
    helpers.assertContains(results.conclusion, 'encrypts', 'MD5', 'sign');
end

function test_sizes_and_avalanche()
    results = mixedRun();
    rows = results.summary([1, 3, 4, 5]);
    assertEqual([rows.outputBytes; rows.publicKeyBytes], [116, 16, 32, 128; 0, 0, 0, 131]);
    assertEqual([rows(1:3).privateKeyBytes], [32, 0, 0]);
    assertTrue(all(abs([rows(2:3).plaintextAvalanche] - 50) < 6));
    assertTrue(all(isnan([rows(2:4).expansion, rows(2:4).hammingPerByte])));
end

function test_they_are_reported_stored_and_compared()
    results = mixedRun();
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    evalc('cryptobench.report(results, folder);');
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'Sizes of keys and signatures', 'Hashing time');
    loaded = cryptobench.loadResults(folder);
    assertTrue(isequaln(loaded.summary, results.summary));
    comparison = cryptobench.compare(results, folder, 'Quiet', true);
    assertEqual(unique({comparison.ratios.metric}), ...
                strcat({'decrypt', 'digest', 'encrypt', 'sign', 'verify'}, '_time'));
    assertElementsAlmostEqual([comparison.ratios.ratio], ones(1, 8));
end

function test_a_study_of_own_hashes_in_workers_and_from_files()
    fold = cryptobench.cipher('Fold', 'Digest', @(bytes) uint32(sum(double(bytes))));
    unsteady = cryptobench.cipher('Unsteady', 'Digest', @(~) uint8(randi(255, 1, 8)));
    study = struct('name', 'x', 'ciphers', {{fold, 'sha1', unsteady}}, 'sizes', 2000, 'claims', ...
                   {{cryptobench.claim('Fold', 'faster', 'sha1'), ...
                     cryptobench.claim('Fold', 'more', 'sha1', 'Metric', 'output_bytes')}});
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    options = {'Output', folder, 'Quick', true, 'Timing', 'file', 'Processes', 2}; %#ok<NASGU>
    evalc('results = cryptobench.reproduce(study, options{:});');
    assertEqual({results.claims.claim, results.claims(2).verdict}, ...
                {'Fold hashes faster than SHA-1', 'Output size: higher for Fold than for SHA-1', 'fails'});
    assertEqual({results.summary.cipher, results.failures.cipher}, {'Fold', 'sha1', 'Unsteady'});
    helpers.assertContains(results.failures.message, 'same digest');
end

function test_each_kind_is_refused_where_another_is_needed()
    helpers.assertError(@() cryptobench.encrypt('sha256', 'a', []), 'wrongKind', 'cryptobench.digest');
    helpers.assertError(@() cryptobench.decryptFile('ecdsa', 'a', 'b', []), 'wrongKind', 'signMessage');
    helpers.assertError(@() cryptobench.cascade({'aes', 'md5'}), 'wrongKind', 'hash');
    helpers.assertError(@() cryptobench.hybrid('ed25519', 'aes'), 'wrongKind', 'signature');
end

function test_a_hash_has_no_key_and_matches_a_typed_table()
    results = cryptobench.benchmark({'SHA-256', 'md5'}, 'Sizes', 100, 'Repetitions', 1, 'Processes', 1, ...
                                    'Memory', false, 'Avalanche', false, 'KeyGeneration', true, 'Quiet', true);
    assertTrue(isempty(results.run.keySamples));
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = fullfile(folder, 'paper.csv');
    cryptobench.internal.writeBytes(path, uint8(sprintf('Size (bytes),SHA-256,MD5\n100,2,1\n')));
    comparison = cryptobench.compare(results, path, 'Unit', 'ms', 'Quiet', true);
    assertEqual({comparison.ratios.metric, comparison.ratios.b}, {'digest_time', 'digest_time', 0.002, 0.001});
    study = struct('name', 'x', 'ciphers', {{'md5', 'sha1'}}, 'sizes', 1, ...
                   'claims', cryptobench.claim('md5', 'fastest', 'Operation', 'keygen'));
    helpers.assertError(@() cryptobench.reproduce(study), 'badStudy', 'MD5 does not have');
    helpers.assertError(@() cryptobench.keygen('elgamal', 'KeyBits', 2560), 'badKeyBits', '2048, 3072');
end

function test_stored_results_with_these_operations()
    results = cryptobench.loadResults(fullfile(cryptobench.internal.toolboxRoot(), 'tests', 'fixtures', ...
                                               'release1.2.0', 'operations'));
    assertEqual({results.summary.operation}, {'digest', 'digest', 'sign', 'verify', 'sign', 'verify'});
    assertEqual([results.summary.outputBytes], [32, 64, 256, 256, 64, 64]);
    assertEqual({results.run.study.rules.quantity, results.claims(2).verdict}, {'', 'public_key_bytes', 'holds'});
end
