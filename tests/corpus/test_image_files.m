function test_suite = test_image_files()
    % TEST_IMAGE_FILES The samples that image files give, and the notes on what is left out.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function [pixels, notes] = decoded(name, header, data)
    [pixels, notes] = cryptobench.corpus.decodeImage(cryptobench.corpus.item(name, [uint8(sprintf(header)), data]));
    notes = strjoin(notes, ' ');
end

function bytes = tiff(bits, data, photometric, palette)
    % An image of 2 by 2 pixels, grey by default, with the high byte of each number first.
    if nargin < 3
        photometric = 1;
    end
    if nargin < 4
        palette = [];
    end
    words = @(values) reshape([floor(values(:)' / 256); mod(values(:)', 256)], 1, []);
    tags = [256, 2; 257, 2; 258, bits; 259, 1; 262, photometric; 273, 8; 277, 2 * numel(data) / bits; 278, 2
            279, numel(data)];
    entries = [tags(:, 1), repmat([3, 0, 1], 9, 1), tags(:, 2), zeros(9, 1)];
    if ~isempty(palette)
        entries(end + 1, :) = [320, 3, 0, numel(palette), 0, 8 + numel(data)];
    end
    body = [data, words(palette)];
    directory = words([size(entries, 1), reshape(entries', 1, []), 0, 0]);
    bytes = uint8([77, 77, words([42, 0, 8 + numel(body)]), body, directory]);
end

function test_a_pgm_of_16_levels_has_entropy_4_and_a_note()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = helpers.write(folder, 'low.pgm', [uint8(sprintf('P5 32 24 15\n')), uint8(mod(0:767, 16))]);
    analysis = cryptobench.analyze('mxor', path, 'BitErrorRate', 0, 'Repetitions', 0, 'Quiet', true);
    assertElementsAlmostEqual(analysis.metrics.entropy.plaintext, 4);
    helpers.assertContains(analysis.notes{1}, 'low.pgm', '0 to 15', 'kept as stored');
    results = cryptobench.benchmark('mxor', path, 'Read', 'samples', 'Repetitions', 1, 'Quiet', true, ...
                                    'Memory', false, 'Avalanche', false);
    assertEqual(results.run.notices, analysis.notes(1));
    assertEqual(results.run.inputs.bytes, 768);
end

function test_grey_and_colour_netpbm_samples_stay_as_stored_at_every_depth()
    for largest = [1, 2, 15, 100, 255, 256, 1023, 65535]
        for channels = [1, 3]
            samples = [largest, mod(10 * (1:6 * channels - 1) + 1, largest + 1)];
            expected = permute(reshape(samples, channels, 3, 2), [3, 2, 1]);
            if largest > 255
                [expected, raw] = deal(uint16(expected), reshape([floor(samples / 256); mod(samples, 256)], 1, []));
            else
                [expected, raw] = deal(uint8(expected), samples);
            end
            header = @(kind) sprintf('P%d\n# 9 9\n3 # wide\n2\n%d\n', kind + (channels == 3), largest);
            assertEqual(decoded('a.pnm', header(2), uint8(sprintf('%d ', samples))), expected);
            [pixels, notes] = decoded('a.pnm', header(5), uint8(raw));
            assertEqual(pixels, expected);
            assertEqual(isempty(notes), any(largest == [255, 65535]));
        end
    end
end

function test_a_bitmap_has_black_0_and_white_255()
    expected = uint8([0, 255, 0; 255, 255, 0]);
    assertEqual(decoded('a.pbm', 'P1 3 2\n', uint8('101 0 0 1')), expected);
    assertEqual(decoded('a.pbm', 'P4 3 2\n', uint8([160, 63])), expected);
end

function test_samples_that_look_like_header_text_are_kept()
    for header = {'P5 2 2 255\n', 'P5\r\n2 2\r\n255\r\n', 'P5 2 2 255\r', 'P5 2 2 255# note\n'}
        assertEqual(decoded('a.pgm', header{1}, uint8([10, 35, 32, 200])), uint8([10, 35; 32, 200]));
    end
    [~, notes] = decoded('a.pgm', 'P5 1 1 255\nAP5 1 1 255\nB', uint8([]));
    helpers.assertContains(notes, 'first image');
end

function test_a_damaged_netpbm_file_is_refused()
    cases = {'P5 2 2 255\nabc', 'cut short'; 'P5 1 1 15\na', 'at most 15'; 'P2 2 2 9\n1 2 x 4', '4 whole numbers'
             'P5 1 1 65536\nab', '65535'; 'P6 2\n', 'header'; 'P2 1 1 9\n', '1 whole'
             'P7\nWIDTH 1\nHEIGHT 1\nDEPTH 1\nMAXVAL 99\nENDHDR\na', 'PAM'};
    for each = cases'
        helpers.assertError(@() decoded('bad.pnm', each{1}, uint8([])), 'cannotDecode', 'bad.pnm', each{2});
    end
end

function test_a_tiff_of_few_bits_gets_a_note_and_one_of_32_is_refused()
    [pixels, notes] = decoded('a.tif', '', tiff(4, [1, 47]));
    assertEqual(pixels, uint8([0, 1; 2, 15]));
    helpers.assertContains(notes, '4-bit', 'kept as stored');
    helpers.assertError(@() decoded('a.tif', '', tiff(32, 1:16)), 'cannotDecode', '32 bits');
end

function test_an_alpha_channel_and_further_pages_get_a_note()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    page = uint8(magic(4));
    imwrite(page, fullfile(folder, 'alpha.png'), 'Alpha', page);
    imwrite(page, fullfile(folder, 'plain.png'));
    imwrite(page, fullfile(folder, 'pages.tif'));
    imwrite(page + 1, fullfile(folder, 'pages.tif'), 'WriteMode', 'append');
    inputs = cryptobench.corpus.collect(folder, 'samples');
    assertEqual({inputs.bytes}, repmat({page(:)'}, 1, 3));
    assertEqual([inputs.notes], {'alpha.png has an alpha channel (transparency), which is left out.', ...
                                 'pages.tif has 2 pages or frames. Only the first is used.'});
end

function test_a_palette_tiff_has_white_255_at_either_scale()
    levels = [0, 127, 128, 255];
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    scales = 257;
    % A build of Octave that keeps only 8 bits a sample has lost the scale before the toolbox sees the palette.
    if isa(imread(helpers.write(folder, 'deep.tif', tiff(16, uint8(1:8)))), 'uint16')
        scales = [256, 257];
    end
    for scale = scales
        palette = zeros(256, 3);
        palette(1:4, :) = scale * [levels; fliplr(levels); levels]';
        pixels = decoded('a.tif', '', tiff(8, 0:3, 3, palette(:)'));
        assertEqual(pixels, uint8(cat(3, [0, 127; 128, 255], [255, 128; 127, 0], [0, 127; 128, 255])));
        blackAndWhite = repmat([0, 255 * scale, zeros(1, 254)], 1, 3);
        assertEqual(decoded('a.tif', '', tiff(8, [0, 1, 1, 0], 3, blackAndWhite)), uint8([0, 255; 255, 0]));
    end
end

function test_other_image_names_are_decoded_or_refused_but_never_bytes()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = fullfile(folder, 'a.jpg');
    imwrite(uint8(reshape(1:192, 8, 8, 3)), path);
    for name = {'a.jfif', 'a.JPE'}
        input = cryptobench.analysis.readInputs(helpers.write(folder, name{1}, cryptobench.internal.readBytes(path)));
        assertEqual(input.pixels, imread(path));
    end
    for name = {'a.webp', 'a.heic', 'a.avif', 'a.jp2'}
        path = helpers.write(folder, name{1}, uint8(200:255));
        helpers.assertError(@() cryptobench.analyze('mxor', path), 'cannotDecode', name{1});
    end
end

function test_a_webp_file_is_decoded_if_imread_can()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    % A lossless image of 2 by 2 pixels, all of the colour (10, 20, 30).
    bytes = helpers.hex('524946461e000000574542505650384c110000002f0140000007508a2ad4a3ff8188e87f0000');
    path = helpers.write(folder, 'a.webp', bytes);
    try
        imread(path);
    catch
        helpers.assertError(@() cryptobench.analysis.readInputs(path), 'cannotDecode', 'a.webp');
        return
    end
    input = cryptobench.analysis.readInputs(path);
    assertEqual(input.pixels, repmat(uint8(cat(3, 10, 20, 30)), 2, 2));
end

function test_cmyk_and_lab_files_are_refused()
    helpers.assertError(@() decoded('a.tif', '', tiff(8, 1:16, 5)), 'cannotDecode', 'a.tif', 'CMYK');
    helpers.assertError(@() decoded('a.tif', '', tiff(8, 1:12, 8)), 'cannotDecode', 'a.tif', 'Lab');
    jpeg = cryptobench.toBytes(['/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB', ...
                                'AQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB/8AAFAgAAgACBEMRAE0RAFkRAEsRAP/EABUA', ...
                                'AQEAAAAAAAAAAAAAAAAAAAoJ/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAA4EQwBNAFkASwAAPwB1', ...
                                'ClBhB6D/2Q=='], 'base64');
    helpers.assertError(@() decoded('a.jpg', '', jpeg), 'cannotDecode', 'a.jpg', 'CMYK');
end

function test_alpha_as_the_last_channel_is_left_out()
    for channels = [1, 3]
        % This is how MATLAB's imread returns a TIFF with alpha.
        body = sprintf('varargout = {uint8(reshape(1:%d, 2, 2, [])), [], []};', 4 * channels + 4);
        restore = helpers.shadow('imread', body); %#ok<NASGU>
        [pixels, notes] = decoded('a.tif', '', tiff(8, 1:12, 2));
        clear('restore');
        assertEqual(pixels, uint8(reshape(1:4 * channels, 2, 2, [])));
        helpers.assertContains(notes, 'alpha');
    end
end
