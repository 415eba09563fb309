function test_suite = test_repeats()
    % TEST_REPEATS The repeat of a stored run has the same ciphers, or says what is missing.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function results = measured(ciphers)
    results = cryptobench.benchmark(ciphers, 'Sizes', 40, 'Repetitions', 1, 'Processes', 1, 'Memory', false, ...
                                    'Avalanche', false, 'Quiet', true);
end

function runInfo = described(ciphers)
    % The description of a run that has been through run.json. Nothing is measured.
    settings = cryptobench.measure.checkSettings(cryptobench.measure.defaultSettings());
    settings.Read = 'bytes';
    runInfo = cryptobench.measure.describeRun(cryptobench.measure.chooseCiphers(ciphers, 'auto'), ...
                                              cryptobench.corpus.texts('english', 40, []), settings);
    runInfo.machine.energyNote = '';
    runInfo.sampleCount = 0;
    runInfo.files = {};
    runInfo = readAgain(runInfo);
end

function runInfo = readAgain(runInfo)
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    json = cryptobench.internal.toJson(runInfo, cryptobench.results.schema('run'));
    runInfo = cryptobench.results.stored.readRun(helpers.write(folder, 'run.json', json));
end

function runInfo = withoutRecipes(runInfo, format, toolboxVersion)
    [runInfo.ciphers.recipe] = deal(repmat(cryptobench.results.schema('step'), 1, 0));
    runInfo.format = format;
    runInfo.settings.estimate = 'median';
    % Those versions stored no mode for several block ciphers together.
    for k = find(~cellfun('isempty', regexp({runInfo.ciphers.name}, '\+.*(aes|des)$', 'once')))
        runInfo.ciphers(k).mode = '';
    end
    runInfo.toolboxVersion = toolboxVersion;
end

function ciphers = repeated(runInfo, varargin)
    study = cryptobench.studies.fromRun(runInfo, varargin);
    settings = cryptobench.studies.chooseSettings(study, {'Replace', varargin});
    ciphers = num2cell(cryptobench.studies.configureCiphers(study, settings));
end

function assertSameCiphers(actual, expected)
    assertEqual(numel(actual), numel(expected));
    text = helpers.hex('d8b3d984d8a7d985d8aad8ac');
    for k = 1:numel(expected)
        outputs = cellfun(@(cipher) cryptobench.encrypt(cipher, text, cryptobench.keygen(cipher, 'Seed', 1), ...
                                                        'Seed', 2), [actual(k), expected(k)], 'UniformOutput', false);
        assertEqual(outputs{:});
    end
end

function ciphers = withOptions()
    ciphers = {cryptobench.cipher('rc2', 'EffectiveBits', 40), cryptobench.cipher('chacha20', 'Counter', 7), ...
               cryptobench.cipher('atbash', 'Alphabet', 'abjadi'), ...
               cryptobench.cipher('salsa20', 'Counter', intmax('uint64') - 4), ...
               cryptobench.cipher('aes', 'IV', 1:16, 'KeyBits', 256), ...
               cryptobench.cipher('ascon', 'AssociatedData', 'a "header"')};
end

function cipher = rsa()
    cipher = cryptobench.cipher('rsa', 'KeyBits', 512);
end

function test_a_folder_and_results_repeat_with_the_same_options()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    first = measured({cryptobench.cipher('rc2', 'EffectiveBits', 40), cryptobench.hybrid(rsa(), 'aes')});
    evalc('cryptobench.report(first, folder);');
    for source = {folder, first}
        evalc('again = cryptobench.reproduce(source{1}, ''Output'', fullfile(folder, ''again''), ''Quiet'', true);');
        assertEqual({again.run.ciphers.label; again.run.ciphers.details}, {'rc2', 'rsa-aes'; 'EffectiveBits 40', ''});
        assertEqual([again.summary.expansion], [first.summary.expansion]);
    end
end

function test_every_option_is_restored()
    assertSameCiphers(repeated(described(withOptions())), withOptions());
end

function test_every_built_in_cipher_gets_its_options_back()
    listed = cryptobench.ciphers.catalog();
    again = repeated(described(listed));
    for k = 1:numel(listed)
        expected = listed(k).checkOptions(listed(k).options);
        assertEqual(rmfield(again{k}.options, 'Backend'), rmfield(expected, 'Backend'));
    end
end

function test_nested_cascades_and_hybrids_keep_the_options_of_their_parts()
    parts = withOptions();
    inner = cryptobench.hybrid(cryptobench.cascade(parts(1:2), 'Label', 'Wrap'), parts{5});
    ciphers = {cryptobench.cipher(cryptobench.hybrid('rsa', 'aes'), 'KeyBits', 640), ...
               cryptobench.cascade([parts(3), {inner}, parts([4, 6])]), cryptobench.hybrid(inner, 'des', 'Label', 'H')};
    again = repeated(described(ciphers));
    assertSameCiphers(again, ciphers);
    ciphers = cryptobench.internal.mapCells(@cryptobench.ciphers.resolve, ciphers);
    assertEqual(cellfun(@(a, b) isequal({a.name, a.label, a.title}, {b.name, b.label, b.title}), again, ciphers), ...
                true(1, 3));
end

function test_a_part_in_m_code_stays_there()
    again = repeated(described({cryptobench.cascade({cryptobench.cipher('aes', 'Backend', 'm'), 'chacha20'})}));
    parts = again{1}.parts(again{1}.options);
    assertEqual(cellfun(@cryptobench.schemes.chooseBackend, parts, 'UniformOutput', false), ...
                {'m', cryptobench.schemes.chooseBackend(cryptobench.ciphers.resolve('chacha20'))});
end

function test_a_users_part_needs_replace_and_its_key_is_not_stored()
    mine = cryptobench.cipher('Mine', 'Encrypt', @(x, k) bitxor(x, uint8(k(1))), ...
                              'Decrypt', @(x, k) bitxor(x, uint8(k(1))), 'Key', 'SECRET');
    both = cryptobench.cascade({mine, cryptobench.cipher('rc2', 'EffectiveBits', 40, 'Mode', 'cbc')});
    runInfo = described({both});
    assertEqual({runInfo.ciphers.recipe(2).kind, numel(runInfo.ciphers.recipe(2).options)}, {'own', 0});
    assertFalse(helpers.has(cryptobench.internal.toJson(runInfo, cryptobench.results.schema('run')), 'SECRET'));
    helpers.assertError(@() repeated(runInfo), 'missingCipher', 'part of Mine + RC2');
    helpers.assertError(@() repeated(runInfo), 'missingCipher', 'Replace with the name ''Mine''');
    assertSameCiphers(repeated(runInfo, 'Mine', mine), {both});
    assertSameCiphers(repeated(runInfo, 'Mine+rc2', both), {both});
    other = repeated(runInfo, 'Mine', 'des');
    assertEqual(other{1}.title, 'DES + RC2 as Mine + RC2');
end

function test_a_built_in_study_repeats_its_replacements()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    weak = cryptobench.cipher('rc2', 'EffectiveBits', 40);
    pairs = {'Sizes', 20, 'KeyBits', 512, 'Repetitions', 1, 'Processes', 1, 'Replace', {'mxor', weak}}; %#ok<NASGU>
    evalc('first = cryptobench.reproduce(''paper2017'', ''Output'', folder, ''Quiet'', true, pairs{:});');
    for runInfo = {first.run, withoutRecipes(first.run, 2, '1.1.0')}
        again = repeated(runInfo{1});
        assertSameCiphers(again, {cryptobench.cascade({weak, rsa()}), rsa(), weak});
        assertEqual({again{1}.title, again{3}.title}, {first.run.ciphers([1, 3]).title});
    end
end

function test_format_2_repeats_what_its_details_state()
    parts = withOptions();
    ciphers = [parts(1:3), {cryptobench.hybrid(rsa(), cryptobench.cipher('aes', 'Mode', 'ctr', 'KeyBits', 256)), ...
                            cryptobench.cascade([parts(1:2), {'chacha20-poly1305', 'des'}]), ...
                            cryptobench.hybrid('chacha20-poly1305', 'chacha20')}];
    assertSameCiphers(repeated(withoutRecipes(described(ciphers), 2, '1.1.0')), ciphers);
end

function test_format_2_names_what_it_lacks()
    parts = withOptions();
    wide = cryptobench.cipher('aes', 'KeyBits', 256);
    cases = {parts{4}, 'Counter'; parts{5}, 'IV'; cryptobench.hybrid(rsa(), parts{6}), 'AssociatedData'
             cryptobench.cascade({'aes', wide}), 'options for each AES'; cryptobench.hybrid('hpke', wide), 'KeyBits'
             cryptobench.cascade({'des', cryptobench.cipher('des', 'Label', 'aes')}), 'parts'
             cryptobench.cascade({'des', cryptobench.hybrid('aes', 'aes')}), 'parts'};
    for each = cases'
        runInfo = withoutRecipes(described(each(1)), 2, '1.1.0');
        helpers.assertError(@() repeated(runInfo), 'missingCipher', ['did not store its ', each{2}]);
        assertSameCiphers(repeated(runInfo, each{1}.label, each{1}), each(1));
    end
end

function test_format_1_repeats_only_ciphers_without_unrecorded_options()
    parts = withOptions();
    certain = {cryptobench.cipher('aes', 'Mode', 'ctr'), cryptobench.cipher('des', 'Mode', 'cbc'), ...
               cryptobench.cipher('mxor')};
    results = measured([certain, parts(1:3), {cryptobench.cipher('rc6', 'IV', 1:16)}]);
    [results.run.ciphers.details] = deal('');
    missing = {'EffectiveBits.', 'Counter.', 'Alphabet.', 'IV.'};
    % Results that are saved again have the newest format, but know no more.
    for format = [1, 3]
        runInfo = withoutRecipes(results.run, format, '1.0.0');
        assertSameCiphers(repeated(setfield(runInfo, 'ciphers', runInfo.ciphers(1:3))), certain); %#ok<SFLD>
        for k = 1:4
            alone = setfield(runInfo, 'ciphers', runInfo.ciphers(3 + k)); %#ok<SFLD>
            helpers.assertError(@() repeated(alone), 'missingCipher', ['did not store its ', missing{k}]);
        end
    end
end

function test_the_stored_folders_ask_only_for_what_they_lack()
    fixtures = fullfile(cryptobench.internal.toolboxRoot(), 'tests', 'fixtures');
    mine = helpers.xorCipher('Mine');
    old = cryptobench.loadResults(fullfile(fixtures, 'format1'));
    assertSameCiphers(repeated(old.run, '=a,"b"', mine, 'broken', mine), {'mxor', mine, mine});
    old = cryptobench.loadResults(fullfile(fixtures, 'release1.1.0', 'format2'));
    helpers.assertError(@() repeated(old.run, '=a,"b"', mine), 'missingCipher', ...
                        'AssociatedData. Give the option Replace with the name ''ascon''');
    assertSameCiphers(repeated(old.run, '=a,"b"', mine, 'ascon', 'ascon'), ...
                      {mine, cryptobench.cipher('simon', 'BlockBits', 64, 'Mode', 'ctr'), 'ascon'});
    % The same results, as version 1.1.0 kept them in a MAT file.
    kept = old;
    kept.run.ciphers = rmfield(kept.run.ciphers, 'recipe');
    kept = cryptobench.results.requireResults(kept, 'RESULTS');
    assertTrue(isequaln(kept.run, old.run));
end

function test_a_damaged_or_unknown_recipe_is_refused()
    runInfo = described({cryptobench.cascade({'aes', 'des'})});
    short = runInfo;
    short.ciphers.recipe(3) = [];
    helpers.assertError(@() readAgain(short), 'damagedResults', 'lacks a part');
    rounded = runInfo;
    rounded.ciphers.recipe(2).options(1).value = '1.28e2';
    helpers.assertError(@() repeated(rounded), 'damagedResults', 'KeyBits');
    runInfo.ciphers.recipe(2).name = 'newer';
    helpers.assertError(@() repeated(runInfo), 'missingCipher', 'There is no cipher ''newer''');
end
