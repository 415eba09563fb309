function test_suite = test_key_generation()
    % TEST_KEY_GENERATION Key generation time, from its samples to tables, claims and comparisons.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function cipher = withKeygen(name, keygen)
    cipher = cryptobench.cipher(name, 'Encrypt', @(x, ~) x, 'Decrypt', @(x, ~) x, 'Keygen', keygen);
end

function key = loggedKey(seconds)
    pause(seconds);
    key = [rand(), double(cryptobench.keygen('aes'))];
    setappdata(0, 'keysMade', [getappdata(0, 'keysMade'); key]);
end

function forget = startLog()
    setappdata(0, 'keysMade', []);
    forget = onCleanup(@() rmappdata(0, 'keysMade'));
end

function results = measured(ciphers, varargin)
    results = cryptobench.benchmark(ciphers, 'Sizes', 20, 'Repetitions', 6, 'Processes', 1, 'Memory', false, ...
                                    'Avalanche', false, 'Quiet', true, 'Seed', 1, 'KeyGeneration', true, varargin{:});
end

function test_it_is_not_measured_unless_it_is_asked_for()
    forget = startLog(); %#ok<NASGU>
    results = measured(withKeygen('mine', @() loggedKey(0)), 'KeyGeneration', false, 'Repetitions', 1);
    assertEqual(size(getappdata(0, 'keysMade'), 1), 1);
    assertFalse(isfield(results, 'keyGeneration'));
    helpers.assertError(@() measured('aes', 'KeyGeneration', 'yes'), 'badOption', 'KeyGeneration');
end

function test_each_sample_has_another_key_and_the_seed_fixes_them()
    forget = startLog(); %#ok<NASGU>
    cipher = withKeygen('mine', @() loggedKey(0.01));
    results = measured(cipher);
    keys = getappdata(0, 'keysMade');
    assertEqual([numel(unique(keys(end - 5:end, 1))), size(unique(keys(:, 2:end), 'rows'), 1)], [6, size(keys, 1)]);
    times = [results.run.keySamples.seconds];
    assertTrue(all(times > 0.009));
    row = results.keyGeneration;
    assertElementsAlmostEqual([row.rounds, row.seconds, row.meanSeconds], [6, median(times), mean(times)]);
    assertTrue(row.secondsLow < row.seconds && row.seconds < row.secondsHigh);
    assertEqual({results.summary.operation}, {'encrypt', 'decrypt'});
    measured(cipher, 'Repetitions', 5);
    again = getappdata(0, 'keysMade');
    assertEqual(again(end - 4:end, :), keys(end - 5:end - 1, :));
end

function test_the_interval_holds_when_keys_vary_as_much_as_the_search_for_two_primes()
    % The sum of two exponential waits has the median 1.6783.
    uniform = (double(helpers.randomBytes(2 * 21 * 1000, 1)) + 0.5) / 256;
    times = reshape(-sum(log(reshape(uniform, 2, [])), 1), 21, []);
    [~, low, high] = cryptobench.results.medianInterval(times, ceil((1:21)' / 3));
    assertElementsAlmostEqual(mean(low < 1.6783 & 1.6783 < high), 0.95, 'absolute', 0.02);
end

function test_slow_keys_stop_at_the_time_limit()
    forget = startLog(); %#ok<NASGU>
    results = measured(withKeygen('slow', @() loggedKey(0.3)), 'TimeLimit', 1.5);
    count = numel(results.run.keySamples);
    assertTrue(count < 5 && size(getappdata(0, 'keysMade'), 1) <= 5);
    helpers.assertContains(strjoin(results.run.notices), sprintf('slow was timed in %d of 6', count), 'TimeLimit');
end

function test_a_key_that_ends_its_worker_costs_no_other_time()
    helpers.requireWorkers();
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    helpers.write(folder, 'secondKeyQuits.m', sprintf( ...
        'function key = secondKeyQuits()\npersistent key1\nif key1\nexit(1);\nend\n[key, key1] = deal(1);\nend\n'));
    addpath(folder);
    restore = onCleanup(@() rmpath(folder));
    results = measured({withKeygen('quits', @secondKeyQuits), 'mxor', 'atbash'}, 'Processes', 2, 'Repetitions', 2);
    assertEqual({results.keyGeneration.cipher; results.keyGeneration.rounds}, {'mxor', 'atbash'; 2, 2});
    assertEqual(unique([results.run.keySamples.process]), [1, 2]);
    assertEqual({results.summary(1).cipher, results.summary(1).rounds}, {'quits', 2});
    helpers.assertContains(strjoin(results.run.notices), 'quits was timed in 0 of 2', 'atbash always has the same key');
end

function test_a_study_tabulates_judges_stores_and_compares_it()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    forget = startLog(); %#ok<NASGU>
    paper = helpers.write(folder, 'paper.csv', sprintf('Algorithm,Key generation time (ms)\nSlow,2\nAES-128,8\n'));
    study = struct('name', 'keys', 'ciphers', {{withKeygen('Slow', @() loggedKey(0.05)), 'aes'}}, 'sizes', [16, 32], ...
                   'tables', {{'keygen_time', 'ms'}}, 'published', paper);
    study.claims = {cryptobench.claim('Slow', 'faster', 'aes', 'Operation', 'keygen'), ...
                    cryptobench.claim('Slow', 'fastest')};
    restore = helpers.withoutFigures(); %#ok<NASGU>
    output = fullfile(folder, 'out');
    evalc('results = cryptobench.reproduce(study, ''Output'', output, ''Quick'', true, ''Processes'', 1);');
    assertEqual({results.claims(1).verdict, results.claims.publishedVerdict}, {'fails', 'holds', 'unavailable'});
    helpers.assertContains(helpers.readText(output, 'report.html'), 'Slow generates keys faster than AES', ...
                           'as long as AES to generate a key', 'Each sample made other keys');
    seconds = [results.keyGeneration.seconds];
    cells = helpers.readCsv(output, 'table1.csv');
    assertEqual(cells(2:end, 1:2), {'keygen_time', 'ms'});
    assertElementsAlmostEqual(str2double(cells(2, 3:4)), 1000 * seconds);
    loaded = cryptobench.loadResults(output);
    assertTrue(isequaln(loaded.keyGeneration, results.keyGeneration));

    comparison = cryptobench.compare(output, paper, 'Quiet', true);
    assertElementsAlmostEqual([comparison.ratios.ratio], seconds ./ [0.002, 0.008]);
    assertEqual({comparison.ranks.tau, numel(comparison.verdicts), numel(comparison.unmatched)}, {-1, 1, 0});
    comparison = cryptobench.compare(results, loaded, 'Metric', 'keygen_time', 'Quiet', true);
    assertEqual([comparison.ratios.ratio], [1, 1]);

    json = regexprep(helpers.readText(output, 'run.json'), '"round": 6', '"round": 7');
    helpers.write(output, 'run.json', json);
    helpers.assertError(@() cryptobench.loadResults(output), 'damagedResults', 'key sample');
end

function test_older_results_say_that_they_lack_it()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    old = cryptobench.loadResults(fullfile(cryptobench.internal.toolboxRoot(), 'tests', 'fixtures', 'format1'));
    old = rmfield(old, 'conclusion');
    old.run = rmfield(old.run, 'keySamples');
    old.run.settings = rmfield(old.run.settings, 'keyGeneration');
    paper = helpers.write(folder, 'paper.csv', sprintf('Cipher,Keygen (ms)\nMXOR,2\n'));
    comparison = cryptobench.compare(paper, old, 'Quiet', true);
    assertTrue(isempty(comparison.ratios));
    helpers.assertContains(strjoin(comparison.notes), 'KeyGeneration');
end

function test_a_claim_on_key_generation_names_no_input()
    helpers.assertError(@() cryptobench.claim('rsa', 'slowest', 'Operation', 'keygen', 'On', 'largest'), ...
                        'badOption', 'On');
end
