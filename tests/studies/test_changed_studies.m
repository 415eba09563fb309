function test_suite = test_changed_studies()
    % TEST_CHANGED_STUDIES A reader changes a study, keeps its ciphertexts, and repeats a run.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function results = reproduced(study, folder, varargin) %#ok<INUSD,STOUT>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    evalc('results = cryptobench.reproduce(study, ''Output'', folder, ''Quiet'', true, varargin{:});');
end

function pairs = small()
    pairs = {'Sizes', [20, 40, 60, 80], 'KeyBits', 512, 'Repetitions', 2, 'Processes', 1, 'Backend', 'auto'};
end

function seconds = fastest(results, cipher)
    isOwn = strcmp({results.samples.cipher}, cipher) & strcmp({results.samples.operation}, 'encrypt');
    seconds = min([results.samples(isOwn).seconds]);
end

function test_a_slow_mxor_slows_mxorrsa_too_and_the_claims_are_judged()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    slow = helpers.xorCipher('Slow', @() pause(0.05));
    pairs = small();
    results = reproduced('paper2017', folder, pairs{:}, 'Repetitions', 6, 'Replace', {'MXOR', slow});
    assertTrue(fastest(results, 'mxor') > 0.045 && fastest(results, 'mxorrsa') > 0.045);
    assertTrue(fastest(results, 'rsa') < 0.045);
    assertEqual({results.claims([2, 5]).verdict}, {'fails', 'holds'});
    assertEqual({results.claims.publishedVerdict}, [repmat({'holds'}, 1, 5), {'fails'}]);
    assertEqual([results.claims([2, 5]).singleRoundShare], [0, 1]);
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'MXOR is replaced by Slow', ...
                           'MXORRSA is rebuilt as Slow + RSA', 'RSA took 5.', 'One timing');
    helpers.assertError(@() reproduced(folder, [folder, '/again']), 'missingCipher', 'the name ''mxor''');
end

function test_replace_reaches_the_encoded_forms_and_names_what_it_leaves()
    study = cryptobench.studies.resolve('symmetric2010');
    mine = cryptobench.cipher('Mine', 'Encrypt', @(x) 255 - x, 'Decrypt', @(x) 255 - x);
    settings = cryptobench.studies.chooseSettings(study, {'Replace', {'aes', mine}, 'Backend', 'm'});
    [ciphers, ~, departures] = cryptobench.studies.configureCiphers(study, settings);
    assertEqual(char(cryptobench.encrypt(ciphers(strcmp({ciphers.label}, 'aes-hex')), [1, 2], 1)), 'fefd');
    helpers.assertContains(strjoin(departures), 'AES-192 is not replaced');
    for wrong = {{'aes'}, {'rsa', mine}, {'aes', mine, 'AES', mine}, 'aes'}
        settings.Replace = wrong{1};
        helpers.assertError(@() cryptobench.studies.configureCiphers(study, settings), 'badOption', 'Replace');
    end
end

function test_kept_ciphertexts_decrypt_to_the_inputs()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    inputs = {helpers.write(folder, 'a b.txt', 'First text'), helpers.write(folder, 'a_b.txt', 'Second')};
    mine = cryptobench.cipher('Mine', 'Encrypt', @(x) double(x) + 300, 'Decrypt', @(y) y - 300);
    study = struct('name', 'kept', 'ciphers', {{'3des', mine}}, 'inputs', {inputs});
    reproduced(study, folder, 'Repetitions', 2, 'Processes', 1, 'KeepCiphertexts', true);
    kept = fullfile(folder, 'ciphertexts');
    [index, keys] = deal(helpers.readCsv(kept, 'index.csv'), load(fullfile(kept, 'keys.mat')));
    assertEqual(size(index, 1), 5);
    for row = index(2:end, :)'
        cipher = study.ciphers{strcmp(row{1}, {'3des', 'Mine'})};
        if ~isempty(row{5})
            cipher = cryptobench.cipher(cipher, 'Mode', row{5});
        end
        cryptobench.decryptFile(cipher, fullfile(kept, row{3}), fullfile(folder, 'back'), keys.(row{4}));
        assertEqual(helpers.readText(folder, 'back'), helpers.readText(folder, row{2}));
    end
    reproduced(study, folder, 'Repetitions', 1, 'Inputs', inputs(1), 'KeepCiphertexts', true);
    assertEqual(numel(cryptobench.internal.listFolder(kept)), 5);
end

function test_a_reading_runs_under_its_name_and_again_from_its_folder()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    first = reproduced('paper2017', folder, 'Reading', 'textbook', 'Sizes', 30, 'Repetitions', 1, 'Processes', 1);
    again = reproduced(folder, fullfile(folder, 'again'));
    assertEqual([first.summary(1).expansion, again.summary(1).expansion], [2, 2]);
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'the reading textbook');
    full = cryptobench.studies.resolve('paper2017', {'Reading', 'per_character_full'});
    assertEqual({max(full.settings.Sizes), full.settings.Repetitions}, {82040, 1});
    helpers.assertError(@() reproduced('paper2017', folder, 'Reading', 'other'), 'badOption', 'hybrid');
    helpers.assertError(@() reproduced('arabic', folder, 'Reading', 'hybrid'), 'badOption', 'paper2017');
end

function test_one_timing_of_a_slow_call_is_the_one_of_its_check()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    setappdata(0, 'slowCalls', 0);
    forget = onCleanup(@() rmappdata(0, 'slowCalls'));
    study = struct('name', 'once', 'ciphers', cryptobench.cipher('Slow', 'Encrypt', @slowOn99, 'Decrypt', @slowOn99));
    results = reproduced(study, folder, 'Sizes', [10, 99], 'Repetitions', 1, 'Processes', 1);
    assertEqual(getappdata(0, 'slowCalls'), 2);
    assertTrue(results.summary(3).seconds > 0.5);
    assertEqual(getfield(cryptobench.loadResults(folder), 'samples'), results.samples); %#ok<GFLD>
end

function bytes = slowOn99(bytes)
    if numel(bytes) == 99
        setappdata(0, 'slowCalls', getappdata(0, 'slowCalls') + 1);
        pause(0.55);
    end
end

function test_a_built_in_study_is_repeated_with_its_settings_and_seed()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    pairs = small();
    first = reproduced('paper2017', folder, pairs{:}, 'Sizes', [20, 40], 'Voltage', 2);
    again = reproduced(folder, fullfile(folder, 'again'));
    comparison = cryptobench.compare(first, again, 'Quiet', true);
    assertEqual(again.run.settings, first.run.settings);
    orderOf = @(results) {results.samples(strcmp({results.samples.operation}, 'encrypt')).cipher};
    assertEqual(orderOf(again), orderOf(first));
    assertTrue(isempty(comparison.unmatched) && ~any(endsWith({comparison.setup.item}, {'rsa', '.txt'})));
    helpers.assertError(@() reproduced(folder, folder), 'badOption', 'another Output');
end

function test_the_sizes_of_every_study_follow_from_its_inputs()
    for name = {'arabic', 'symmetric2010'}
        [~, restore] = helpers.temporaryCache(); %#ok<ASGLU>
        study = cryptobench.studies.resolve(name{1});
        for sizes = {[40000, 50000], 40000 + (1:10)}
            inputs = study.generate(sizes{1});
            records = struct('group', {inputs.group}, 'bytes', num2cell(cellfun('length', {inputs.bytes})));
            assertEqual(study.sizesOf(records), sizes{1});
        end
        clear('restore');
    end
end

function test_a_users_study_is_repeated_with_its_claims_and_published_values()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    study = struct('name', 'mine', 'sizes', [100, 200], ...
                   'ciphers', {{cryptobench.cipher('aes', 'Mode', 'ctr', 'KeyBits', 256, 'Label', 'A'), 'mxor'}});
    study.published = {helpers.write(folder, 'e.csv', sprintf('Size,A,MXOR\n100,4,1\n200,8,1\n')), ...
                       helpers.write(folder, 'd.csv', sprintf('Size,A,MXOR\n100,1,3\n200,1,6\n'))};
    study.claims = {cryptobench.claim('mxor', 'faster', 'A', 'On', 200, 'By', 8), ...
                    cryptobench.claim('A', 'fastest', 'Operation', 'decrypt', 'On', 'each')};
    first = reproduced(study, fullfile(folder, 'first'), 'Repetitions', 1, 'Processes', 1);
    again = reproduced(fullfile(folder, 'first'), fullfile(folder, 'again'));
    assertEqual({again.claims.claim; again.claims.publishedVerdict}, {first.claims.claim; 'holds', 'holds'});
    assertEqual({again.summary(1).cipher, again.summary(1).mode, again.summary(1).keyBits}, {'A', 'ctr', 256});
    cells = helpers.readCsv(fullfile(folder, 'again'), 'comparison.csv');
    assertEqual(str2double(cells(2:end, 5))', [4, 8, 1, 1, 1, 1, 3, 6]);
end

function test_a_benchmark_says_what_it_lacks_and_runs_once_it_has_that()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [mine, data] = deal(helpers.xorCipher('Mine'), uint8(1:50));
    first = cryptobench.benchmark({mine, 'mxor'}, data, 'Repetitions', 2, 'Processes', 1, 'Memory', false, ...
                                  'Quiet', true);
    helpers.assertError(@() reproduced(first, folder), 'missingCipher', 'Mine');
    helpers.assertError(@() reproduced(first, folder, 'Replace', {'Mine', mine}), 'missingInput', 'array 1');
    again = reproduced(first, folder, 'Replace', {'Mine', mine}, 'Inputs', data);
    assertEqual([again.summary.keyAvalanche], [first.summary.keyAvalanche]);
    assertEqual(numel(again.comparisons), 2);
    reproduced(first, folder, 'Replace', {'Mine', mine}, 'Inputs', data + 1);
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'changed or left out: array 1');
    first.run.inputs.sha256 = 'unavailable';
    reproduced(first, folder, 'Replace', {'Mine', mine}, 'Inputs', data + 1);
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'only names and sizes were compared');
end

function test_a_study_makes_inputs_in_its_ciphers_alphabet_and_makes_them_again()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    mine = cryptobench.cipher('Az', 'Encrypt', @(x) fliplr(x), 'Decrypt', @(x) fliplr(x), 'Alphabet', 'A':'Z');
    study = struct('name', 'letters', 'ciphers', {{mine}}, 'sizes', 100, ...
                   'settings', struct('Repetitions', 2, 'Processes', 1));
    first = reproduced(study, fullfile(folder, 'first'));
    assertTrue(isempty(first.failures));
    % A study's own input may differ on another machine, as a JPEG file does.
    first.run.inputs.sha256 = repmat('0', 1, 64);
    again = reproduced(first, fullfile(folder, 'again'), 'Replace', {'Az', mine});
    helpers.assertContains(strjoin(again.run.study.notices), 'changed or left out: alphabet_100.txt');
end

function test_rounds_and_processes_depart_only_from_a_protocol_that_fixes_them()
    study = struct('name', 'fixed', 'ciphers', {{'mxor'}}, 'sizes', 100);
    pairs = {'Repetitions', 21, 'Processes', 1};
    [~, departures] = cryptobench.studies.chooseSettings(cryptobench.studies.resolve(study), pairs);
    assertTrue(isempty(departures));
    study.settings = struct('Repetitions', 100, 'Processes', 7);
    [~, departures] = cryptobench.studies.chooseSettings(cryptobench.studies.resolve(study), pairs);
    assertEqual(departures, {'Repetitions is 21, where the protocol has 100.', ...
                             'Processes is 1, where the protocol has 7.'});
end

function test_options_for_one_study_are_refused_before_several_are_measured()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    for option = {'KeyBits', 'KeepCiphertexts'; 512, true}
        helpers.assertError(@() cryptobench.reproduce('all', 'Output', folder, option{:}), 'badOption', 'one study');
    end
    assertTrue(isempty(cryptobench.internal.listFolder(folder)));
end

function test_the_reference_run_is_the_protocol_of_the_2017_study()
    reference = cryptobench.loadResults(fullfile(cryptobench.internal.toolboxRoot(), 'figures', 'reference'));
    study = cryptobench.studies.resolve('paper2017');
    inputs = study.generate(study.settings.Sizes);
    described = cryptobench.measure.describeRun([study.ciphers{:}], inputs, ...
                                                cryptobench.studies.chooseSettings(study, {}));
    assertEqual(rmfield(reference.run.inputs, 'sha256'), rmfield(described.inputs, 'sha256'));
    % MATLAB may have no time for any checksum, so the first input is also hashed without a time limit.
    isHashed = ~strcmp({described.inputs.sha256}, 'unavailable');
    assertEqual({reference.run.inputs(isHashed).sha256}, {described.inputs(isHashed).sha256});
    assertEqual(reference.run.inputs(1).sha256, ...
                cryptobench.internal.toHex(cryptobench.hashes.compute('sha256', inputs(1).bytes)));
    assertTrue(isempty(reference.run.study.departures));
end

function test_a_repeat_names_a_new_cipher_and_asks_for_every_missing_one()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    first = cryptobench.benchmark('mxor', 'Sizes', 50, 'Repetitions', 1, 'Processes', 1, 'Memory', false, ...
                                  'Quiet', true);
    again = reproduced(first, fullfile(folder, 'again'), 'Replace', {'mxor', 'chacha20'});
    assertEqual(again.run.ciphers.title, 'ChaCha20 as MXOR');
    pairs = small();
    first = reproduced('paper2017', folder, pairs{:}, 'Sizes', 20, 'Replace', {'mxor', helpers.xorCipher('mxor')});
    helpers.assertError(@() reproduced(first, folder, 'Replace', {'rsa', 'aes'}), 'missingCipher', 'name ''mxor''');
    helpers.assertError(@() reproduced('paper2017', folder, 'Reading', 'hybrid', 'Replace', {'mxor', 'aes'}), ...
                        'badOption', 'rebuilt');
end

function test_claims_use_throughput_tables_and_tables_of_other_rows()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    study = struct('name', 'mine', 'sizes', 100, 'ciphers', {{'mxor', 'chacha20'}}, ...
                   'tables', {{'encrypt_throughput', 'MB/s'; 'decrypt_time', 'ms'}});
    study.published = {helpers.write(folder, 'e.csv', sprintf('Size,MXOR,ChaCha20\n100,4,1\n')), ...
                       helpers.write(folder, 'd.csv', sprintf('Size,MXOR,ChaCha20\n100,3,1\n200,6,1\n'))};
    study.claims = {cryptobench.claim('mxor', 'faster', 'chacha20', 'On', 'each', 'By', 4), ...
                    cryptobench.claim('mxor', 'fastest', 'Operation', 'total'), ...
                    cryptobench.claim('mxor', 'fastest', 'Operation', 'decrypt', 'On', 'largest')};
    results = reproduced(study, folder, 'Repetitions', 1, 'Processes', 1);
    assertEqual({results.claims.publishedVerdict}, {'holds', 'fails', 'fails'});
end

function test_the_block_length_is_recorded_repeated_and_matched()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    narrow = cryptobench.cipher('speck', 'BlockBits', 64, 'Mode', 'ctr');
    results = cryptobench.benchmark(narrow, 'Sizes', 100, 'Repetitions', 1, 'Processes', 1, 'Memory', false, ...
                                    'Avalanche', false, 'Quiet', true);
    evalc('again = cryptobench.reproduce(results, ''Output'', fullfile(folder, ''again''), ''Quiet'', true);');
    assertEqual(again.run.ciphers.blockBits, 64);
    helpers.assertContains(helpers.readText(fullfile(folder, 'again'), 'methods.md'), '64-bit block, 128-bit key');
    table = sprintf('Time (s)\nBytes,Speck128/128,Speck128,Speck64/96,Speck64/128\n100,1,2,3,4\n');
    compared = cryptobench.compare(results, helpers.write(folder, 'paper.csv', table), 'Quiet', true);
    assertEqual([compared.ratios.b], 4);
end

function test_key_bits_as_papers_write_them_reach_a_study_and_a_hybrid()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    study = struct('name', 'old', 'ciphers', 'des', 'sizes', 8);
    results = reproduced(study, folder, 'KeyBits', 56, 'Repetitions', 1, 'Processes', 1);
    assertEqual(results.summary(1).keyBits, 64);
    helpers.assertError(@() reproduced(study, folder, 'KeyBits', 128), 'badOption', 'KeyBits');
    assertEqual(numel(cryptobench.keygen(cryptobench.hybrid('3des', 'aes'), 'KeyBits', 112)), 16);
end
