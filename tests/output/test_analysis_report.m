function test_suite = test_analysis_report()
    % TEST_ANALYSIS_REPORT The folder of an analysis: its page, tables and figures, and reading it back.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function analysis = quietly(ciphers, data, varargin)
    analysis = cryptobench.analyze(ciphers, data, 'Seed', 1, 'Quiet', true, 'BitErrorRate', 0, 'Repetitions', 0, ...
                                   'Trials', 2, ...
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
    row = cells(strcmp(cells(:, 5), 'entropy'), :);
    assertEqual(row([1, 4]), {'=<b>50%, "x"', 'fresh'});
    assertEqual(str2double(row{7}), analysis.metrics.entropy.ciphertext);
end

function test_a_topic_has_one_table_with_the_images_down_and_the_analysis_loads_again()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    label = helpers.utf8('d8b3d984d8a7d985c3a9');
    quoted = struct('cipher', 'Ref. [3]', 'input', 'Lena', 'metric', 'Entropy', 'ciphertext', 7.9993);
    analysis = quietly({'mxor', helpers.xorCipher(label)}, {uint8(reshape(1:48, 4, 4, 3)), uint8(1:8)}, ...
                       'Published', quoted); %#ok<NASGU>
    evalc('cryptobench.report(analysis, folder)');
    cells = helpers.readCsv(fullfile(folder, 'tables'), 'entropy.csv');
    assertEqual(cells(1, :), {'input', 'channel', 'cipher', 'entropy_plain', 'entropy_encrypted'});
    assertElementsAlmostEqual(str2double(cells(strcmp(cells(:, 3), label), [2, 4, 5])), ...
                              [0:3, 0; repmat([log2(48), 4, 4, 4, 3], 2, 1)]');
    assertEqual({cells{end, [1, 3]}, str2double(cells{end, 5})}, {'Lena', 'Ref. [3] (quoted)', 7.9993});
    helpers.assertContains(helpers.readText(folder, 'chapter.tex'), 'Ref. {[}3{]} (quoted)', '7.99930');
    loaded = cryptobench.loadResults(folder);
    assertTrue(isequaln(loaded, analysis));

    loaded.format = 3;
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

function test_the_chapter_has_its_figures_and_few_files_at_the_top()
    helpers.requireCommand('gnuplot');
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    analysis = quietly('mxor', uint8(magic(8)), 'Output', folder);
    assertTrue(numel(cryptobench.internal.listFolder(folder)) <= 12);
    names = {'attack'; 'correlation'; 'histograms'; 'images'; 'keys'; 'recovery'};
    assertEqual(cryptobench.internal.listFolder(fullfile(folder, 'figures')), ...
                reshape([strcat(names, '.pdf'), strcat(names, '.png')]', 1, []));
    assertEqual(numel(strfind(helpers.readText(folder, 'report.html'), '<img')), 6);

    [canvas, plotAxes] = cryptobench.chart(analysis, 'histograms');
    closer = onCleanup(@() close(canvas));
    heights = get(findobj(plotAxes(1), 'Type', 'patch'), 'YData');
    assertEqual(reshape(heights(2:2:end - 1), 1, []), double(ismember(0:255, 1:64)));
    helpers.assertError(@() cryptobench.chart(analysis, 'none'), 'noFigure', 'recovery');

    helpers.shell(folder, 'pdflatex -halt-on-error chapter.tex');
    assertTrue(isfile(fullfile(folder, 'chapter.pdf')));
end

function test_a_second_analysis_replaces_the_tables_but_keeps_the_users_files()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    quietly('mxor', uint8(magic(8)), 'Output', folder);
    tables = fullfile(folder, 'tables');
    helpers.write(tables, 'entropy.tex', 'edited');
    evalc('quietly(''mxor'', 1:9, ''Output'', folder);');
    assertEqual(helpers.readText(tables, 'entropy-kept.tex'), 'edited');
    assertEqual(cellfun(@(name) isfile(fullfile(tables, name)), {'entropy.tex', 'correlation.csv'}), [true, false]);
end

function test_the_histogram_has_its_variance_and_deviation_and_more_damage_costs_more()
    analysis = quietly('chacha20', uint8(repmat([0, 0, 0, 9], 64, 16)));
    metrics = analysis.metrics;
    counts = cryptobench.metrics.histogram(analysis.images.ciphertext);
    assertElementsAlmostEqual([metrics.histogramVariance.ciphertext, metrics.histogramDeviation.ciphertext], ...
                              [var(counts, 1), sum(abs(counts - 16)) / 4096]);
    assertElementsAlmostEqual([metrics.histogramVariance.expected, metrics.histogramDeviation.plaintext], ...
                              [16 * 255 / 256, 2 - 4 / 256]);
    assertElementsAlmostEqual(metrics.histogramDeviation.expected, sqrt(2 / pi) / 4, 'absolute', 0.003);
    psnrs = cellfun(@(name) metrics.([name, 'Psnr']).ciphertext, {'cropped6', 'cropped', 'cropped50'
                                                                  'noisy1', 'noisy', 'noisy10'});
    assertTrue(all(all(diff(psnrs, 1, 2) < -1)));
    assertEqual(analysis.images.pictures.decrypted, analysis.images.plaintext);
end

function test_a_cipher_is_timed_beside_aes_with_the_key_that_was_given()
    flip = @(x, key) bitxor(x, key.mask);
    analysis = quietly(cryptobench.cipher('mine', 'Encrypt', flip, 'Decrypt', flip), uint8(magic(8)), ...
                       'Key', struct('mask', uint8(7)), 'Repetitions', 2);
    timings = analysis.timings;
    assertEqual({timings.cipher; timings.backend}, {'mine', 'mine', 'AES-CTR', 'AES-CTR'; 'm', 'm', 'm', 'm'});
    assertElementsAlmostEqual([timings.timesAes], [timings.seconds] ./ [timings([3, 4, 3, 4]).seconds]);
end

function test_bad_published_values_are_refused()
    row = struct('cipher', 'a', 'input', 'b', 'metric', 'entropy', 'ciphertext', 7);
    cases = {rmfield(row, 'input'), 'needs the fields'; setfield(row, 'metric', 'speed'), 'row 1'
             setfield(row, 'ciphertext', '7'), 'one number'; [row, row], 'two values'};
    for each = cases'
        helpers.assertError(@() quietly('aes', 1, 'Published', each{1}), 'badOption', each{2});
    end
end

function test_the_subfolder_figures_is_no_separate_folder()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    place = cryptobench.output.prepareAnalysis(folder, fullfile(folder, 'figures'));
    assertTrue(isempty(place.figureFolder));
end
