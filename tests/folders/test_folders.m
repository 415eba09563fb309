function test_suite = test_folders()
    % TEST_FOLDERS Each folder holds one kind of output, and no run and no file of the user's is lost.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function options = briefly()
    options = {'Repetitions', 1, 'Processes', 1, 'Quiet', true, 'Memory', false, 'Avalanche', false};
end

function results = tinyBenchmark(cipher)
    options = briefly();
    results = cryptobench.benchmark(cipher, 'Sizes', 10, options{:});
end

function results = tinyStudy(cipher, varargin)
    options = briefly();
    results = cryptobench.reproduce(struct('name', 'tiny', 'sizes', 10, 'ciphers', cipher), options{:}, varargin{:});
end

function quietly(call) %#ok<INUSD>
    evalc('call();');
end

function restore = withTinyFigures()
    restore = helpers.shadow('print', 'cryptobench.internal.writeBytes(varargin{2}, uint8(''drawn''));');
end

function writers = everyWriter(results, cipher)
    writers = {
        'a benchmark', @(folder) cryptobench.report(results, folder)
        'a study', @(folder) tinyStudy(cipher, 'Output', folder)
        'an analysis', @(folder) cryptobench.analyze(cipher, 1:9, 'Output', folder, 'Queries', 0, 'Repetitions', 0)
        'an attack', @(folder) cryptobench.attack(cipher, 1:9, 'Output', folder)
        'a comparison', @(folder) cryptobench.compare(results, results, 'Output', folder)};
end

function assertOthersRefused(folder, kind, results)
    % If this cipher ran, the error would be another one.
    neverCalled = helpers.xorCipher('never', @() error('test:tooLate', 'Work was done.'));
    writers = everyWriter(results, neverCalled);
    before = helpers.snapshot(folder);
    for k = find(~strcmp(writers(:, 1)', kind))
        helpers.assertError(@() feval(writers{k, 2}, folder), 'cannotWrite', ['holds ', kind], writers{k, 1});
    end
    assertEqual(helpers.snapshot(folder), before);
end

function test_a_folder_takes_its_own_kind_again_and_refuses_every_other()
    [root, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [~, restoreCache] = helpers.temporaryCache(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    results = tinyBenchmark('mxor');
    for writer = everyWriter(results, 'mxor')'
        folder = fullfile(root, writer{1});
        quietly(@() feval(writer{2}, folder));
        names = cryptobench.internal.listFolder(folder);
        assertOthersRefused(folder, writer{1}, results);
        helpers.assertError(@() cryptobench.report(results, fullfile(root, 'other'), 'Figures', folder), ...
                            'cannotWrite', ['holds ', writer{1}]);

        % Without its list, it is a folder as release 1.1 wrote it.
        cryptobench.internal.removePath(fullfile(folder, '.cryptobench.json'));
        assertOthersRefused(folder, writer{1}, results);
        for twice = 1:2
            quietly(@() feval(writer{2}, folder));
            assertEqual(cryptobench.internal.listFolder(folder), names);
        end
    end
end

function test_a_folder_that_was_emptied_takes_another_kind()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    cryptobench.attack('mxor', 1:9, 'Output', folder, 'Quiet', true);
    cryptobench.internal.removePath(fullfile(folder, 'report.html'));
    restore = helpers.withoutFigures(); %#ok<NASGU>
    quietly(@() cryptobench.report(tinyBenchmark('mxor'), folder));
    assertEqual(cryptobench.folders.holdings(folder), 'benchmark');
end

function test_an_edited_file_is_the_users()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    results = tinyBenchmark('mxor');
    quietly(@() cryptobench.report(results, folder));
    edited = strrep(helpers.readText(folder, 'methods.tex'), 'We', 'Ye');
    for kept = {'methods-kept.tex', 'methods-kept-2.tex'}
        helpers.write(folder, 'methods.tex', edited);
        quietly(@() cryptobench.report(results, folder));
        assertEqual(helpers.readText(folder, kept{1}), edited);
    end
end

function test_the_users_figure_survives_and_ours_are_replaced()
    helpers.requireCommand('gnuplot');
    [root, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = withTinyFigures(); %#ok<NASGU>
    figures = fullfile(root, 'figs');
    place = cryptobench.folders.prepare(figures, 'figures');
    cryptobench.folders.replace(place, cryptobench.internal.fileEntry('histograms.png', 'of an analysis'));
    helpers.write(figures, 'figure1.png', 'mine');
    results = tinyBenchmark('mxor');
    for twice = 1:2
        quietly(@() cryptobench.report(results, fullfile(root, 'o'), 'Figures', figures));
    end
    cryptobench.folders.replace(place, cryptobench.internal.fileEntry('histograms.png', 'of the next one'));
    names = cryptobench.internal.listFolder(figures);
    assertEqual(names(startsWith(names, {'figure1', 'hist'})), ...
                {'figure1-kept.png', 'figure1.pdf', 'figure1.png', 'histograms.png'});
    assertEqual({helpers.readText(figures, 'figure1-kept.png'), helpers.readText(figures, 'figure1.png')}, ...
                {'mine', 'drawn'});
end

function test_no_default_name_loses_a_run()
    [root, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = {helpers.withoutFigures(), helpers.inFolder(root)}; %#ok<NASGU>
    for cipher = {'mxor', 'chacha20', 'salsa20'}
        quietly(@() cryptobench.reproduce(tinyBenchmark(cipher{1})));
        quietly(@() tinyStudy(cipher{1}, 'KeepCiphertexts', true));
        helpers.write(fullfile(root, 'results', 'tiny'), cipher{1}, 'A note');
    end
    folders = {'benchmark_again', 'benchmark_again-2', 'benchmark_again-3', 'tiny-earlier', 'tiny-earlier-2', 'tiny'};
    runs = cellfun(@(name) cryptobench.loadResults(fullfile(root, 'results', name)), folders);
    assertEqual(arrayfun(@(results) {results.summary(1).cipher}, runs), repmat({'mxor', 'chacha20', 'salsa20'}, 1, 2));
    assertTrue(all(isfile(fullfile(root, 'results', {'tiny/mxor', 'tiny-earlier/ciphertexts/keys.mat'}))));

    % A study that names its own Output has no default name.
    options = briefly();
    study = struct('name', 'tiny', 'sizes', 10, 'ciphers', 'mxor', 'settings', struct('Output', 'paper'));
    for twice = 1:2
        quietly(@() cryptobench.reproduce(study, options{:}));
    end
    assertEqual(cryptobench.internal.listFolder(root), {'paper', 'results'});
    clear('restore');
end

function test_only_our_own_analysis_mat_makes_an_analysis()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    helpers.write(folder, 'analysis.mat', cryptobench.internal.matBytes(struct('analysis', 1)));
    assertEqual(cryptobench.folders.holdings(folder), '');
    released = fullfile(cryptobench.internal.toolboxRoot(), 'tests', 'fixtures', 'release1.1.0', 'analysis1');
    assertEqual(cryptobench.folders.holdings(released), 'analysis');
end
