function test_suite = test_figures()
    % TEST_FIGURES The figures show the right numbers, in the right panels, under the right labels.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function [figures, result] = drawnBy(work) %#ok<INUSD,STOUT>
    % Run WORK(FOLDER) with print replaced by recordFigure. FIGURES has one element per PNG file.
    if cryptobench.internal.isOctave()
        helpers.requireCommand('gnuplot');
    end
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    setappdata(0, 'figureTest', struct('record', @recordFigure, 'figures', []));
    forget = onCleanup(@() rmappdata(0, 'figureTest'));
    restore = helpers.shadow('print', 'test = getappdata(0, ''figureTest''); test.record(varargin{:});'); %#ok<NASGU>
    evalc('result = work(folder);');
    test = getappdata(0, 'figureTest');
    figures = test.figures;
end

function recordFigure(canvas, path, varargin)
    cryptobench.internal.writeBytes(path, uint8(1));
    if endsWith(path, '.png')
        % The first axes hold the labels and the legend. The panels follow, column by column.
        drawn = arrayfun(@contentsOf, flipud(get(canvas, 'Children'))');
        test = getappdata(0, 'figureTest');
        test.figures = [test.figures, struct('labels', drawn(1), 'panels', drawn(2:end))];
        setappdata(0, 'figureTest', test);
    end
end

function contents = contentsOf(plotAxes)
    contents = struct('dots', [], 'line', [], 'patch', [], 'image', [], 'text', {{}}, 'yLim', get(plotAxes, 'YLim'));
    contents.scales = {get(plotAxes, 'XScale'), get(plotAxes, 'YScale')};
    contents.intervals = cryptobench.internal.mapCells(@(bars) [get(bars, 'XData'); get(bars, 'YData')], ...
                                                       findall(plotAxes, 'Tag', 'interval'));
    for child = flipud(get(plotAxes, 'Children'))'
        kind = get(child, 'Type');
        if strcmp(kind, 'text')
            contents.text{end + 1} = char(get(child, 'String'));
        elseif strcmp(kind, 'image')
            contents.image = get(child, 'CData');
        else
            if strcmp(get(child, 'LineStyle'), 'none')
                kind = 'dots';
            end
            shape = struct('x', reshape(get(child, 'XData'), [], 1), 'y', reshape(get(child, 'YData'), [], 1), ...
                           'marker', get(child, 'Marker'));
            contents.(kind) = [contents.(kind), shape];
        end
    end
end

function results = reportOf(results, folder)
    cryptobench.report(results, folder);
end

function values = summaryOf(results, operation, field, ciphers)
    % A row per input, from the smallest to the largest, and a column per cipher.
    values = [];
    for cipher = ciphers
        rows = results.summary(strcmp({results.summary.cipher}, cipher{1}) & ...
                               strcmp({results.summary.operation}, operation));
        [~, order] = sort([rows.bytes]);
        values = [values, [rows(order).(field)]']; %#ok<AGROW>
    end
end

function assertDots(panel, expected)
    values = [panel.dots.y];
    assertElementsAlmostEqual(values ./ expected, ones(size(expected)));
    assertEqual(round([panel.dots.x]), repmat((1:size(expected, 1))', 1, size(expected, 2)));
    assertTrue(all(values(:) > panel.yLim(1) & values(:) < panel.yLim(2)));
end

function assertLines(panel, sizes, expected)
    values = [panel.line.y];
    assertElementsAlmostEqual(values ./ expected, ones(size(expected)));
    assertEqual([panel.line.x], repmat(sizes(:), 1, size(expected, 2)));
    assertTrue(all(values(:) > panel.yLim(1) & values(:) < panel.yLim(2)));
end

function test_one_input_gives_bars_from_zero()
    results = cryptobench.benchmark({'mxor', 'aes'}, 'Sizes', 50, 'Repetitions', 1, 'Memory', false, 'Quiet', true);
    figures = drawnBy(@(folder) reportOf(results, folder));
    lengths = 1000 * summaryOf(results, 'encrypt', 'seconds', {'mxor', 'aes'});
    assertElementsAlmostEqual(reshape(figures(1).panels.patch.x, 4, 2), [0; 1; 1; 0] * lengths);
end

function test_a_benchmark_draws_its_medians_and_intervals_in_order_of_size()
    ciphers = {'mxor', 'chacha20'};
    results = cryptobench.benchmark(ciphers, 'Sizes', [900, 30, 200], 'Repetitions', 6, 'Processes', 1, ...
                                    'Memory', false, 'Quiet', true);
    figures = drawnBy(@(folder) reportOf(results, folder));
    assertEqual(numel(figures), 4);
    operations = {'encrypt', 'decrypt'};
    megabyte = cryptobench.results.unitScale('MB/s', 'encrypt_throughput');
    for k = 1:2
        valuesOf = @(field) summaryOf(results, operations{k}, field, ciphers);
        panel = figures(k).panels;
        assertLines(panel, [30, 200, 900], 1000 * valuesOf('seconds'));
        assertLines(figures(k + 2).panels, [30, 200, 900], [30; 200; 900] ./ valuesOf('seconds') / megabyte);
        % Each interval is three points: low, high and a gap.
        bars = vertcat(panel.intervals{:});
        assertEqual(bars([1, 3], [1, 4, 7])', [panel.line.x]);
        assertElementsAlmostEqual(bars([2, 4], [1, 4, 7])', 1000 * valuesOf('secondsLow'));
        assertElementsAlmostEqual(bars([2, 4], [2, 5, 8])', 1000 * valuesOf('secondsHigh'));
    end
    labels = figures(1).labels;
    assertEqual(labels.text(2:end), {'Input size (bytes)', 'Encryption time (ms)', 'MXOR', 'ChaCha20 (256-bit)'});
    assertEqual({labels.dots.marker}, {figures(1).panels.line.marker});
end

function test_a_study_draws_the_published_values_beside_the_measured_ones()
    [figures, results] = drawnBy(@(folder) cryptobench.reproduce('paper2017', 'Output', folder, 'Sizes', [40, 90], ...
                                                                 'KeyBits', 512, 'Repetitions', 1, 'Quiet', true));
    ciphers = {'mxorrsa', 'rsa', 'mxor'};
    seconds = summaryOf(results, 'encrypt', 'seconds', ciphers);
    measured = {seconds, [40; 90] ./ seconds, 1.25 * 0.1 * seconds};
    typed = helpers.readCsv(fullfile(cryptobench.internal.toolboxRoot(), '+cryptobench', '+studies'), 'paper2017.csv');
    for k = 1:3
        inTable = typed(strcmp(typed(:, 1), sprintf('%d', k)), :);
        columnOf = @(cipher) str2double(inTable(strcmp(inTable(:, 4), cipher), end));
        panels = figures(k).panels;
        assertLines(panels(1), str2double(inTable(strcmp(inTable(:, 4), 'rsa'), 5)), ...
                    [columnOf('mxorrsa'), columnOf('rsa'), columnOf('mxor')]);
        assertLines(panels(2), [40, 90], measured{k});
        assertEqual(unique([panels.scales]), {'log'});
    end
    assertEqual(figures(1).panels(1).line(1).y', [14, 17.54, 22.72, 49.09, 64.74, 67.94, 607.68]);
    assertEqual(figures(1).labels.text([1, 4]), {'Published', 'Measured'});
end

function test_an_analysis_draws_the_images_their_histograms_and_their_neighbours()
    pixels = uint8([1, 2, 3; 40, 40, 250]);
    flipped = cryptobench.cipher('flip', 'Encrypt', @(x) 255 - x, 'Decrypt', @(x) 255 - x, 'Takes', 'array');
    figures = drawnBy(@(folder) cryptobench.analyze(flipped, pixels, 'Output', folder, 'BitErrorRate', 0, ...
                                                    'Repetitions', 0));
    sides = {double(pixels), 255 - double(pixels)};
    % The figures are the images, the neighbours, the recovery, the histograms, and last the attack's.
    assertEqual(round(255 * figures(end).panels(3).image), repmat(sides{1}, [1, 1, 3]));
    for k = 1:2
        side = sides{k};
        assertEqual(round(255 * figures(1).panels(k).image), repmat(side, [1, 1, 3]));
        outline = figures(end - 1).panels(k).patch;
        assertEqual([outline.x(2:2:end - 1) + 0.5, outline.y(2:2:end - 1)], [0:255; sum(side(:) == 0:255)]');
        % The elements of a 2x3 image that are horizontal, vertical and diagonal neighbours.
        neighbours = {[1, 3; 2, 4; 3, 5; 4, 6], [1, 2; 3, 4; 5, 6], [1, 4; 3, 6]};
        for direction = 1:3
            dots = figures(2).panels(2 * (direction - 1) + k).dots;
            assertEqual([dots.x, dots.y], side(neighbours{direction}));
        end
    end
end

function test_the_channel_figure_has_the_spread_of_each_mode()
    [figures, ...
     analysis] = drawnBy(@(folder) cryptobench.analyze('aes', 1:5, 'Output', folder, 'Repetitions', 0, 'Seed', 1));
    if isempty(analysis.channel)
        moxunit_throw_test_skipped_exception('There is no bsc or biterr');
    end
    assertDots(figures(2).panels, [analysis.channel.spread]');
    assertEqual(figures(2).labels.text(1:5), {'ECB', 'CBC', 'CTR', 'CFB', 'OFB'});
end
