function test_suite = test_image_inputs()
    % TEST_IMAGE_INPUTS What the ciphers get from an image file when an image cipher takes part.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function results = quick(ciphers, inputs, varargin)
    results = cryptobench.benchmark(ciphers, inputs, 'Repetitions', 1, 'Processes', 1, 'Quiet', true, ...
                                    'Memory', false, 'Avalanche', false, varargin{:});
end

function cipher = selfInverse(step, varargin)
    cipher = cryptobench.cipher('own', 'Encrypt', step, 'Decrypt', step, varargin{:});
end

function cipher = colourCipher(varargin)
    cipher = selfInverse(@(x, ~) cat(3, x(:, :, 3), x(:, :, 2), x(:, :, 1)), varargin{:});
end

function [path, pixels] = greyFile(folder, name, channels)
    path = fullfile(folder, name);
    pixels = repmat(uint8(1:48), [48, 1, channels]);
    imwrite(pixels, path);
end

function assertTimedOn(results, bytes, read)
    assertTrue(isempty(results.failures));
    assertEqual(unique([results.summary.bytes]), unique(bytes));
    assertEqual(results.run.settings.read, read);
end

function test_an_image_cipher_makes_every_cipher_get_pixels()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = greyFile(folder, 'a.png', 1);
    helpers.write(folder, 'b.bin', uint8(200:210));
    ciphers = {selfInverse(@(x, ~) flipud(x), 'Takes', 'array'), 'mxor'};
    assertTimedOn(quick(ciphers, folder), [2304, 11], 'pixels');
    results = quick(ciphers, path, 'Read', 'bytes');
    assertTimedOn(results, cryptobench.internal.fileSize(path), 'bytes');
    helpers.assertContains(strjoin(results.run.notices), 'a.png was not decoded');
end

function test_a_cipher_without_takes_gets_pixels_only_if_it_needs_them()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = greyFile(folder, 'a.png', 1);
    swapRows = selfInverse(@(x, ~) x([2, 1, 3:end], :));
    assertTimedOn(quick({swapRows, 'mxor'}, path, 'Processes', 2), 2304, 'pixels');
    assertTimedOn(quick({selfInverse(@(x, ~) 255 - x), 'mxor'}, path), cryptobench.internal.fileSize(path), 'bytes');
end

function test_a_study_its_replacement_and_its_repeat_get_pixels()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    path = greyFile(folder, 'a.png', 1);
    mine = selfInverse(@(x, ~) flipud(x), 'Takes', 'array');
    reproduce = @(study, name, varargin) cryptobench.reproduce(study, 'Output', fullfile(folder, name), ...
                                                               'Repetitions', 1, 'Processes', 1, 'Quiet', true, ...
                                                               varargin{:});
    study = struct('name', 'mine', 'ciphers', {{mine, 'mxor'}}, 'inputs', path);
    assertTimedOn(reproduce(study, 'first'), 2304, 'pixels');
    % The repeat has no image cipher, so only the stored setting can make it decode.
    assertTimedOn(reproduce(fullfile(folder, 'first'), 'again', 'Inputs', path, 'Replace', {'own', 'rc4'}), ...
                  2304, 'pixels');
    study = struct('name', 'mine', 'ciphers', {{'rc4', 'mxor'}}, 'sizes', 100);
    assertTimedOn(reproduce(study, 'replaced', 'Inputs', path, 'Replace', {'rc4', mine}), 2304, 'pixels');
end

function test_the_images_of_a_built_in_study_are_decoded_for_an_image_cipher()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    options = {'Replace', {'aes', colourCipher('Takes', 'array')}, 'Backend', 'm', 'Repetitions', 1, ...
               'Processes', 1, 'Quiet', true};
    first = cryptobench.reproduce('images', 'Sizes', 2000, 'Output', fullfile(folder, 'first'), options{:});
    file = cryptobench.corpus.cached('image', 2000, 'jpg', @cryptobench.corpus.jpeg);
    assertTimedOn(first, numel(imread(helpers.write(folder, 'a.jpg', file.bytes))), 'pixels');
    repeat = cryptobench.studies.fromRun(first.run, options{2});
    assertEqual({repeat.settings.Sizes, repeat.settings.Read}, {2000, 'pixels'});
end

function test_a_colour_cipher_is_timed_on_three_channels_of_a_grey_rgb_file()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    cellfun(@(name) greyFile(folder, name, 3), {'a.bmp', 'a.jpg', 'a.png', 'a.tif'}, 'UniformOutput', false);
    for takes = {'array', 'auto'}
        results = quick({colourCipher('Takes', takes{1}), 'mxor'}, folder);
        assertTimedOn(results, 3 * 2304, 'pixels');
        assertSaysThreeChannels(results.run.notices, fullfile(folder, 'a.bmp'));
    end
end

function test_analyze_and_attack_give_a_colour_cipher_three_channels()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [path, pixels] = greyFile(folder, 'a.tif', 3);
    analysis = cryptobench.analyze({'mxor', colourCipher()}, path, 'Trials', 1, 'Repetitions', 0, 'Queries', 0, ...
                                   'BitErrorRate', 0, ...
                                   'Seed', 1, 'Quiet', true);
    assertEqual({analysis.images.plaintext}, {pixels, pixels});
    assertSaysThreeChannels(analysis.notes, path);
    outcome = cryptobench.attack(colourCipher('Takes', 'array'), path, 'Queries', 10, 'Seed', 1, 'Quiet', true);
    assertEqual(outcome.plaintext, pixels);
    assertSaysThreeChannels(outcome.notes, path);
end

function assertSaysThreeChannels(notes, path)
    % An imread that keeps the three channels leaves nothing to say.
    assertEqual(helpers.has(strjoin(notes), 'three equal channels'), ismatrix(imread(path)));
end

function test_a_grey_file_stays_grey_unless_three_channels_help()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = greyFile(folder, 'a.tif', 1);
    assertTimedOn(quick(selfInverse(@(x, ~) flipud(x), 'Takes', 'array'), path), 2304, 'pixels');
    results = quick({selfInverse(@(x, ~) x(:, :, 4), 'Takes', 'array'), 'mxor'}, path);
    assertEqual({results.failures.cipher, results.run.inputs.bytes}, {'own', 2304});
end
