function test_suite = test_paper2017()
    % TEST_PAPER2017 The 2017 study: its published tables, its claims, and a whole run.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_published_tables_2_and_3_follow_from_table_1()
    study = cryptobench.studies.paper2017();
    published = study.published;
    sizes = study.settings.Sizes;
    publishedValues = @(metric) cryptobench.published.valuesOf(published, metric, study.ciphers, sizes);
    seconds = publishedValues('encrypt_time');
    assertEqual(sum(seconds(:)) > 2588 && sum(seconds(:)) < 2590, true);
    assertElementsAlmostEqual(publishedValues('encrypt_throughput'), sizes' ./ seconds, 'absolute', 0.00501);
    assertElementsAlmostEqual(publishedValues('energy'), cryptobench.energy(seconds), 'absolute', 0.00501);
end

function test_verdicts_on_a_cascade_and_on_the_papers_numbers()
    study = cryptobench.studies.paper2017();
    cost = struct('mxor', 1, 'rsa', 4, 'mxorrsa', 5);
    found = helpers.verdicts(study, @(cipher, bytes, ~) cost.(cipher) * (500 + bytes), study.settings.Sizes);
    assertEqual(found.ids, {'time_grows', 'large_vs_rsa', 'large_vs_mxor', 'small_mxor', ...
                            'small_rsa', 'throughput_peaks'});
    assertEqual(found.measured, {'holds', 'fails', 'fails', 'holds', 'holds', 'fails'});
    assertEqual(found.published, {'holds', 'holds', 'holds', 'holds', 'holds', 'fails'});
    sentence = ['On 82,040 bytes MXORRSA takes (4.9|5.0)\d times as long as MXOR to encrypt ', ...
                '\(95% interval 4.9\d to 5.0\d\).'];
    assertEqual(regexp(found.sentences{3}, sentence), 1);
end

function test_every_verdict_can_go_the_other_way()
    study = cryptobench.studies.paper2017();
    cost = struct('mxor', 2, 'rsa', 2, 'mxorrsa', 1);
    found = helpers.verdicts(study, @(cipher, bytes, ~) cost.(cipher) * (1 + 99 * (bytes > 5e4)), study.settings.Sizes);
    assertEqual(found.measured, {'fails', 'holds', 'holds', 'fails', 'fails', 'holds'});
end

function test_a_whole_run_writes_what_it_measured()
    [scratch, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    folder = fullfile(scratch, helpers.awkwardName());
    figures = fullfile(folder, 'figures');
    quiet = cryptobench.internal.silenceWarning('Octave:gnuplot-graphics'); %#ok<NASGU>
    mine = figure('Visible', 'off');
    closer = onCleanup(@() delete(mine));
    printed = evalc(['results = cryptobench.reproduce(''paper2017'', ''Output'', folder, ', ...
                     '''Figures'', figures, ''KeyBits'', 512, ''Quick'', true, ''Seed'', 2);']);
    assertEqual(findall(groot(), 'Type', 'figure'), mine);
    helpers.assertContains(printed, 'Table 3', '607.68', '42 of its values follow');
    assertTrue(startsWith(printed, 'The 2017 finding') && nnz(printed == newline) <= 70);
    helpers.assertContains(results.conclusion, 'does not replicate', 'times as long as MXOR');
    assertEqual(regexp(printed, '(?<=Bytes  MXORRSA) +\w+', 'match'), {'     RSA', '    MXOR', '  MXOR'});

    cells = helpers.readCsv(folder, 'table1.csv');
    assertEqual(cells(1, :), {'size_bytes', 'mxorrsa', 'rsa', 'mxor'});
    encrypted = results.summary(strcmp({results.summary.operation}, 'encrypt'));
    seconds = reshape([encrypted.seconds], 7, 3);
    assertEqual(str2double(cells(2:end, 2:end)), seconds);
    cells = helpers.readCsv(folder, 'table3.csv');
    assertElementsAlmostEqual(str2double(cells(2:end, 2:end)), 0.125 * seconds);
    assertEqual(size(helpers.readCsv(folder, 'samples.csv'), 1), 1 + 21 * 6 + 21);
    assertEqual(size(helpers.readCsv(folder, 'comparison.csv'), 1), 1 + 63);
    cells = helpers.readCsv(folder, 'claims.csv');
    assertEqual(cells(:, 3)', {'verdict', results.claims.verdict});

    helpers.assertContains(helpers.readText(folder, 'report.html'), 'MXOR is a reconstruction', ...
                           'MXOR, as we reconstructed it, is broken', ['class="conclusion">', results.conclusion], ...
                           'Energy is modelled', '42 of its values follow', 'KeyBits is 512', 'data:image/png');
    assertEqual(size(imread(fullfile(figures, 'figure3.png')), 2), 1800);
    assertTrue(isfile(fullfile(figures, 'figure1.pdf')));
end

function test_claims_that_the_inputs_cannot_test_are_inconclusive()
    found = helpers.verdicts(cryptobench.studies.paper2017(), @(cipher, ~, ~) numel(cipher), [100, 100]);
    assertEqual(found.measured([1, 4, 5, 6]), repmat({'inconclusive'}, 1, 4));
end

function test_own_inputs_keep_their_names()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = helpers.write(folder, 'mine.txt', 'abc'); %#ok<NASGU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    evalc(['cryptobench.reproduce(''paper2017'', ''Inputs'', path, ''Output'', folder, ', ...
           '''KeyBits'', 512, ''Repetitions'', 2, ''Processes'', 1, ''Quick'', true);']);
    cells = helpers.readCsv(folder, 'table1.csv');
    assertEqual(cells(:, 1:2), {'input', 'size_bytes'; 'mine.txt', '3'});
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'user''s own', 'in 2 rounds', 'too few rounds');
end

function test_the_script_shows_the_protocol_and_leaves_no_variable()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    pairs = helpers.argumentsOfScript('paper2017', folder);
    [settings, departures] = cryptobench.studies.chooseSettings(cryptobench.studies.resolve('paper2017'), pairs(2:end));
    assertTrue(isempty(departures));
    assertEqual(settings.Output, fullfile(folder, 'results', 'paper2017'));
end

function test_bad_settings_fail_before_any_measuring()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    blocked = fullfile(helpers.write(folder, 'file', 'x'), 'results');
    helpers.assertError(@() cryptobench.reproduce('paper2017', 'Output', blocked), 'cannotWrite', blocked);
    helpers.assertError(@() cryptobench.reproduce('paper2018'), 'unknownStudy', 'paper2017');
    helpers.assertError(@() cryptobench.reproduce('paper2017', 'Output', folder, 'KeyBits', 7), 'badKeyBits');
end

function test_the_per_character_reading_gives_the_bytes_of_the_textbook_reading()
    [key, message] = deal(uint8(1:16), helpers.randomBytes(40, 1));
    encrypt = @(reading, label) double(cryptobench.encrypt(cryptobench.ciphers.readings2017(reading, label), ...
                                                           message, key));
    assertEqual(encrypt('per_character', 'mxor'), double(cryptobench.encrypt('mxor', message, key)));
    assertEqual(encrypt('per_character', 'mxorrsa'), encrypt('textbook', 'mxorrsa'));
    message(1) = 65;  % The worked example of RSA with n = 3233 encrypts 65 to 2790.
    ciphertext = cryptobench.encrypt(cryptobench.ciphers.readings2017('textbook', 'rsa'), message, key);
    assertEqual(ciphertext(1), uint16(2790));
end
