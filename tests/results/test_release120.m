function test_suite = test_release120()
    % TEST_RELEASE120 What users stored with version 1.2.0 opens whole. The fixtures are never written again.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function path = fixture()
    path = fullfile(cryptobench.internal.toolboxRoot(), 'tests', 'fixtures', 'release1.2.0', 'format3');
end

function test_results_of_format_3_keep_their_numbers()
    results = cryptobench.loadResults(fixture());
    assertElementsAlmostEqual([results.summary(1).seconds, results.summary(1).medianSeconds, ...
                               results.comparisons(3).ratio, results.comparisons(3).ratioLow], ...
                              [0.00029374252666126597, 0.00030718743801116943, 0.72723982118833741, ...
                               0.691778900853108]);
    assertEqual({results.run.format, numel(results.samples), results.run.ciphers(2).recipe.name}, {3, 328, 'aes'});
    helpers.assertContains(results.conclusion, 'AES (128-bit, CTR) takes 1.38 times as long');
end

function test_the_list_of_a_folder_still_names_its_kind_and_files()
    [kind, owned] = cryptobench.folders.holdings(fixture());
    assertEqual([{kind}, sort(owned)], {'benchmark', 'run.json', 'samples.csv'});
end

function test_an_analysis_of_format_2()
    stored = fullfile(fileparts(fileparts(mfilename('fullpath'))), 'fixtures', 'release1.2.0', 'analysis2');
    analysis = cryptobench.loadResults(stored);
    assertEqual({analysis.format, analysis.verdicts.verdict, analysis.published.ciphertext, ...
                 numel(analysis.timings)}, ...
                {2, 'fails', 7.9971, 4});
    assertEqual(analysis.images.pictures.decrypted, uint8(magic(8)));
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    evalc('cryptobench.report(analysis, folder);');
    helpers.assertContains(helpers.readText(folder, 'chapter.tex'), '(quoted)', 'AES-CTR');
end
