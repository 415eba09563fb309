function test_suite = test_analysis_report()
    % TEST_ANALYSIS_REPORT The folder of an analysis: its page, tables and figures, and reading it back.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function analysis = quietly(ciphers, data, varargin)
    analysis = cryptobench.analyze(ciphers, data, 'Seed', 1, 'Quiet', true, 'BitErrorRate', 0, 'Trials', 2, ...
                                   varargin{:});
end

function test_without_graphics_the_rest_is_written_and_labels_stay_text()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    analysis = quietly(helpers.xorCipher('=<b>50%, "x"'), uint8(magic(8)), 'Output', folder, 'IVPolicy', 'fresh');
    helpers.assertContains(helpers.readText(folder, 'report.html'), '=&lt;b&gt;50%, &quot;x&quot;', ...
                           'could not be drawn', 'proves no security');
    helpers.assertContains(helpers.readText(folder, 'tables.tex'), '50\%');
    helpers.assertContains(helpers.readText(folder, 'methods.tex'), '50\%', 'different IVs');
    cells = helpers.readCsv(folder, 'metrics.csv');
    assertEqual(cells(2, [1, 4, 5]), {'=<b>50%, "x"', 'fresh', 'entropy'});
    assertEqual(str2double(cells{2, 7}), analysis.metrics.entropy.ciphertext);
end

function test_a_table_has_inputs_down_and_ciphers_across_and_the_analysis_loads_again()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    label = helpers.utf8('d8b3d984d8a7d985c3a9');
    analysis = quietly({'mxor', helpers.xorCipher(label)}, {uint8(reshape(1:48, 4, 4, 3)), uint8(1:8)}); %#ok<NASGU>
    evalc('cryptobench.report(analysis, folder)');
    cells = helpers.readCsv(folder, 'table_entropy.csv');
    assertEqual(cells(1, :), {'input', 'channel', 'plaintext', 'mxor', label});
    assertElementsAlmostEqual(str2double(cells(2:end, [2, 3, 5])), [0:3, 0; repmat([log2(48), 4, 4, 4, 3], 2, 1)]');
    loaded = cryptobench.loadResults(folder);
    assertTrue(isequaln(loaded, analysis));

    loaded.format = 2;
    helpers.write(folder, 'analysis.mat', cryptobench.internal.matBytes(struct('analysis', loaded)));
    helpers.assertError(@() cryptobench.loadResults(folder), 'newerFormat', 'analysis.mat');
    helpers.write(folder, 'analysis.mat', 'no MAT file');
    helpers.assertError(@() cryptobench.loadResults(folder), 'badResults', 'damaged');
end

function test_a_users_file_beside_an_analysis_of_the_first_version_is_kept()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    helpers.write(folder, 'metrics.csv', sprintf('cipher,mode,input,iv_policy,metric,high,verdict\n'));
    helpers.write(folder, 'methods.tex', 'my own');
    evalc('quietly(''mxor'', 1:9, ''Output'', folder)');
    assertEqual(helpers.readText(folder, 'methods-kept.tex'), 'my own');
    assertFalse(isfile(fullfile(folder, 'metrics-kept.csv')));
end

function test_figures_are_written_as_png_and_pdf()
    helpers.requireCommand('gnuplot');
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    quietly('mxor', uint8(magic(8)), 'Output', folder);
    names = cryptobench.internal.listFolder(folder);
    assertEqual(sort(names(endsWith(names, {'.png', '.pdf'}))), ...
                {'attack.pdf', 'attack.png', 'correlation.pdf', 'correlation.png', 'histograms.pdf', ...
                 'histograms.png', 'images.pdf', ...
                 'images.png', 'recovery.pdf', 'recovery.png'});
    assertEqual(numel(strfind(helpers.readText(folder, 'report.html'), '<img')), 5);
end
