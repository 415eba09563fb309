function test_suite = test_pairs()
    % TEST_PAIRS cryptobench.analyze on images that were encrypted elsewhere.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function analysis = analyzed(plain, encrypted, varargin)
    analysis = cryptobench.analyze('Plain', plain, 'Encrypted', encrypted, 'Seed', 1, 'Quiet', true, varargin{:});
end

function image = noise(seed, varargin)
    restore = cryptobench.arith.useSeed(seed, 'test'); %#ok<NASGU>
    image = reshape(cryptobench.arith.randomBytes(prod([varargin{:}])), varargin{:});
end

function [image, twin] = ramp(channels)
    image = repmat(uint8(0:5:235), [40, 1, channels]);
    twin = image;
    twin(3, 4) = 200;
end

function values = valuesOf(analysis, metric)
    values = [analysis.rows(strcmp({analysis.rows.metric}, metric)).ciphertext];
end

function test_values_are_those_of_the_cipher_itself()
    mask = @(x, key) bitxor(x, noise(double(key), size(x)));
    mine = cryptobench.cipher('Mine', 'Encrypt', mask, 'Decrypt', mask, 'Key', uint8(5));
    whole = cryptobench.analyze(mine, ramp(1), 'Key', uint8(5), 'Queries', 0, 'Repetitions', 0, 'Trials', 1, ...
                                'BitErrorRate', 0, 'Seed', 1, 'Quiet', true);
    pair = analyzed(ramp(1), whole.images.ciphertext);
    for name = {'entropy', 'chiSquare', 'diagonalCorrelation', 'psnr', 'ssim'}
        assertEqual(pair.metrics.(name{1}), whole.metrics.(name{1}));
    end
    assertEqual(pair.verdicts.verdict, 'inconclusive');
    helpers.assertContains(pair.verdicts.reason, 'key, attacks, decryption and speed', 'sensitivity to the message');
end

function test_twins_give_npcr_and_expose_a_fixed_mask()
    [image, twin] = ramp(3);
    mask = noise(1, size(image));
    weak = analyzed({image, twin}, {bitxor(image, mask), bitxor(twin, mask)});
    assertElementsAlmostEqual(valuesOf(weak, 'npcr'), 100 * [1 / 3, 1, 0, 0] / (40 * 48));
    assertEqual({weak.verdicts.verdict, weak.pairs.twinOf}, {'fails', '', 'array 1'});
    helpers.assertContains(weak.verdicts.reason, 'NPCR', 'were not judged');
    twin(1) = 9;
    assertTrue(isempty(valuesOf(analyzed({image, twin}, {mask, noise(2, 40, 48)}), 'npcr')));
end

function test_16_bits_other_sizes_and_an_unchanged_image()
    [image, twin] = ramp(1);
    wide = @(seed) 256 * uint16(noise(seed, 42, 50)) + uint16(noise(seed + 9, 42, 50));
    analysis = analyzed({uint16(image), uint16(twin)}, {wide(1), wide(2)});
    distances = abs(double(wide(1)) - double(wide(2)));
    assertElementsAlmostEqual(valuesOf(analysis, 'uaci'), 100 * mean(distances(:)) / 65535);
    assertEqual({analysis.verdicts.verdict, analysis.images(1).ciphertext}, {'inconclusive', wide(1)});
    helpers.assertContains(strjoin(analysis.notes), 'There is no MSE');
    analysis = analyzed({image, noise(1, 40, 48)}, {noise(2, 40, 48), noise(1, 40, 48)});
    assertEqual(analysis.verdicts.verdict, 'fails');
    helpers.assertContains(analysis.verdicts.reason, 'left array 2 unchanged');
end

function test_folders_are_matched_by_name_and_the_report_claims_no_more()
    [folder, remove] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    at = @(varargin) fullfile(folder, varargin{:});
    cellfun(@mkdir, {at('p'), at('e')});
    [image, twin] = ramp(1);
    imwrite(image, at('p', 'a.tif'));
    imwrite(twin, at('p', 'a.k.png'));
    imwrite(noise(1, 40, 48), at('e', 'a.bmp'));
    helpers.assertError(@() analyzed(at('p'), at('e')), 'badPairs', 'a.k', 'Encrypted has 0');
    imwrite(noise(2, 40, 48), at('e', 'a.k.png'));
    quoted = struct('cipher', 'Ref', 'input', 'Lena', 'metric', 'npcr', 'ciphertext', 99.61);
    analysis = analyzed(at('p'), at('e'), 'Label', 'Mine', 'Output', at('out'), 'Published', quoted);
    assertEqual({analysis.images.ciphertext}, {noise(2, 40, 48), noise(1, 40, 48)});
    loaded = cryptobench.loadResults(at('out'));
    assertEqual(loaded.pairs, analysis.pairs);
    chapter = helpers.readText(at('out'), 'chapter.tex');
    helpers.assertContains(chapter, 'Ref (quoted)', 'nothing was decrypted', 'First twin');
    claims = 'first decrypted|Decryption gave|attacked|No attack|middle|avalanche';
    assertTrue(isempty(regexpi(chapter, claims, 'once')));
    imwrite(noise(1, 40, 48), at('lossy.png'), 'jpg');
    helpers.assertError(@() analyzed(image, at('lossy.png')), 'badPairs', 'lossy.png', 'JPEG');
    imwrite(noise(1, 40, 48), at('lossy.tif'), 'Compression', 'jpeg');
    helpers.assertError(@() analyzed(image, at('lossy.tif')), 'badPairs', 'lossy.tif', 'JPEG');
    helpers.assertError(@() analyzed(at('p'), image), 'badPairs', 'Only one');
end

function test_bad_pairs_are_refused()
    image = ramp(1);
    helpers.assertError(@() analyzed(image, image), 'badPairs', 'same images');
    helpers.assertError(@() analyzed({image, image}, image), 'badPairs', '2 and 1');
    helpers.assertError(@() analyzed(image, uint16(image)), 'badPairs', 'uint8', 'uint16');
    helpers.assertError(@() analyzed(image, image(:)), 'badPairs', 'Encrypted (array 1) is no image');
    helpers.assertError(@() cryptobench.analyze('Plain', image), 'missingInput', 'Encrypted');
    helpers.assertError(@() analyzed(image, image', 'Queries', 5), 'unknownOption', 'Queries');
end
