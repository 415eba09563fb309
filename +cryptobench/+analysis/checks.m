function list = checks()
    % CHECKS The table of everything that cryptobench.analyze measures, as a struct row.
    %   The rows of the result, the console, the page and its files all follow this table. To add a
    %   metric, write its function in +metrics and add a row here. The columns are:
    %     name       its name in analysis.rows and in metrics.csv
    %     title      what the reader sees
    %     decimals   how many decimal places are shown
    %     topic      the heading that it stands under
    %     scope      'whole' for all the data; 'channels' for each channel of a colour image too
    %     needs      the field of DATA without which the check is left out
    %     measure    a function of DATA that returns a score: see cryptobench.analysis.score
    %   cryptobench.analysis.observe lists the fields of DATA.

    [random, diffusion, key, damage] = deal('Does the ciphertext look random?', 'Does a small change spread?', ...
                                            'Does the whole key matter?', 'What survives damage?');
    cells = {
        'entropy', 'Entropy (bits)', 5, random, 'channels', 'ciphertext', @checkEntropy
        'chiSquare', 'Histogram chi-square', 2, random, 'channels', 'ciphertext', @checkChiSquare
        'localEntropy', 'Local entropy (bits)', 6, random, 'channels', 'cipherImage', @checkLocalEntropy
        'horizontalCorrelation', 'Horizontal correlation', 4, random, ...
             'channels', 'plainImage', neighbours('horizontal')
        'verticalCorrelation', 'Vertical correlation', 4, random, 'channels', 'plainImage', neighbours('vertical')
        'diagonalCorrelation', 'Diagonal correlation', 4, random, 'channels', 'plainImage', neighbours('diagonal')
        'mse', 'MSE from the plain image', 1, random, 'channels', 'randomImage', @checkMse
        'psnr', 'PSNR from the plain image (dB)', 3, random, 'channels', 'randomImage', @checkPsnr
        'ssim', 'SSIM with the plain image', 4, random, 'channels', 'randomImage', @checkSsim
        'expansion', 'Ciphertext size over plaintext size', 4, random, 'whole', 'ciphertext', ...
            @(data) justValue(data.expansion, NaN)
        'npcr', 'NPCR (%)', 4, diffusion, 'channels', 'trials', trials('npcr')
        'npcrMean', 'NPCR, mean of the trials (%)', 4, diffusion, 'channels', 'trials', trials('npcrMean')
        'npcrWorst', 'NPCR, worst trial (%)', 4, diffusion, 'channels', 'trials', trials('npcrWorst')
        'npcrPassed', 'NPCR, trials that pass (%)', 0, diffusion, 'channels', 'trials', trials('npcrPassed')
        'npcrSwapped', 'NPCR, two samples swapped (%)', 4, diffusion, 'channels', 'trials', trials('npcrSwapped')
        'uaci', 'UACI (%)', 4, diffusion, 'channels', 'trials', trials('uaci')
        'uaciMean', 'UACI, mean of the trials (%)', 4, diffusion, 'channels', 'trials', trials('uaciMean')
        'uaciWorst', 'UACI, worst trial (%)', 4, diffusion, 'channels', 'trials', trials('uaciWorst')
        'uaciPassed', 'UACI, trials that pass (%)', 0, diffusion, 'channels', 'trials', trials('uaciPassed')
        'npcrFixedIV', 'NPCR under a fixed IV (%)', 4, diffusion, 'channels', 'trials', @(data) underFixedIV(data, 1)
        'uaciFixedIV', 'UACI under a fixed IV (%)', 4, diffusion, 'channels', 'trials', @(data) underFixedIV(data, 2)
        'plaintextAvalanche', 'Plaintext avalanche (%)', 4, diffusion, 'whole', 'effects', ...
            @(data) justValue(data.effects.plaintextAvalanche, 50)
        'keyAvalanche', 'Key avalanche (%)', 4, key, 'whole', 'effects', ...
            @(data) justValue(data.effects.keyAvalanche, 50)
        'keySensitivity', 'Key avalanche, worst part of the key (%)', 4, key, 'whole', 'key', @checkKeyParts
        'wrongKey', 'Samples wrong under a nearly right key (%)', 4, key, 'channels', 'wronglyDecrypted', @checkWrongKey
        'keySpace', 'Key space, at most (bits)', 1, key, 'whole', 'key', @(data) justValue(data.key.spaceBits, NaN)
        'croppedPsnr', 'PSNR after cropping (dB)', 2, damage, 'channels', 'recovered', recovery('cropped')
        'noisyPsnr', 'PSNR after salt-and-pepper noise (dB)', 2, damage, 'channels', 'recovered', recovery('noisy')};
    list = cell2struct([cells; nistChecks()], {'name', 'title', 'decimals', 'topic', 'scope', 'needs', 'measure'}, 2)';
end

function cells = nistChecks()
    tests = {'frequency', 'Frequency'; 'blockFrequency', 'Block frequency'; 'cumulativeSums', 'Cumulative sums'
             'runs', 'Runs'; 'longestRun', 'Longest run'; 'rank', 'Matrix rank'; 'dft', 'Spectrum'
             'nonOverlappingTemplate', 'Non-overlapping templates'; 'overlappingTemplate', 'Overlapping template'
             'universal', 'Universal'; 'approximateEntropy', 'Approximate entropy'
             'randomExcursions', 'Random excursions'; 'randomExcursionsVariant', 'Random excursions variant'
             'serial', 'Serial'; 'linearComplexity', 'Linear complexity'};
    cells = cell(0, 7);
    for each = tests'
        [name, title] = each{:};
        cells(end + 1, :) = {['nist', upper(name(1)), name(2:end)], ['NIST: ', title, ' (p)'], 4, ...
                             'NIST SP 800-22', 'whole', 'nist', @(data) checkNist(data.nist, name)}; %#ok<AGROW>
    end
end

function measure = neighbours(direction)
    measure = @(data) checkCorrelation(data, direction);
end

function measure = trials(summary)
    measure = @(data) cryptobench.analysis.trialScore(data.trials, summary);
end

function measure = recovery(damage)
    measure = @(data) justValue(cryptobench.metrics.psnr(data.plainImage, data.recovered.(damage)), NaN);
end

function made = justValue(value, expected)
    made = cryptobench.analysis.score('ciphertext', value, 'expected', expected);
end

function made = checkEntropy(data)
    [counts, levels] = valueCounts(data);
    made = cryptobench.analysis.score('plaintext', cryptobench.metrics.entropy(data.plaintext), ...
                                      'ciphertext', sum(counts .* log2(sum(counts) ./ counts)) / sum(counts), ...
                                      'expected', cryptobench.metrics.expectedEntropy(sum(counts), levels));
end

function made = checkChiSquare(data)
    [counts, levels] = valueCounts(data);
    expected = sum(counts) / levels;
    statistic = sum((counts - expected).^2) / expected + (levels - numel(counts)) * expected;
    made = cryptobench.analysis.score('plaintext', cryptobench.metrics.chiSquare(data.plaintext), ...
                                      'ciphertext', statistic, 'expected', levels - 1);
    % Pearson's approximation needs an expected count of five for each value.
    if expected >= 5 && levels > 1
        made.high = 2 * gammaincinv(0.95, (levels - 1) / 2);
        made.p = cryptobench.nist.chiSquareTail(statistic, levels - 1);
    end
end

function [counts, levels] = valueCounts(data)
    % How often each value of the ciphertext occurs, if it does, and how many values it could have.
    if isempty(data.values)
        counts = nonzeros(cryptobench.metrics.histogram(data.ciphertext));
        levels = 256;
    else
        [~, ~, ranks] = unique(data.values);
        counts = accumarray(ranks(:), 1);
        levels = data.largest + 1;
    end
end

function made = underFixedIV(data, row)
    made = [];
    if ~isempty(data.trials.fixed)
        made = justValue(data.trials.fixed(row, 1), NaN);
    end
end

function made = checkLocalEntropy(data)
    made = [];
    if isa(data.cipherImage, 'uint8') && isempty(data.values)
        [value, limits] = cryptobench.metrics.localEntropy(data.cipherImage);
        if ~isnan(value)
            made = cryptobench.analysis.normalScore(value, mean(limits), diff(limits) / (2 * sqrt(2) * erfinv(0.95)));
            made.plaintext = cryptobench.metrics.localEntropy(data.plainImage);
        end
    end
end

function made = checkCorrelation(data, direction)
    % For 30 or more independent pairs, the coefficient is close to normal, with variance 1 / pairs.
    [height, width, channels] = size(data.cipherImage);
    pairs = (height - ~strcmp(direction, 'horizontal')) * (width - ~strcmp(direction, 'vertical')) * channels;
    deviation = NaN;
    if pairs >= 30
        deviation = 1 / sqrt(pairs);
    end
    made = cryptobench.analysis.normalScore(cryptobench.metrics.correlation(data.cipherImage, direction), 0, deviation);
    made.plaintext = cryptobench.metrics.correlation(data.plainImage, direction);
end

function made = checkMse(data)
    made = besideRandom(@cryptobench.metrics.mse, data);
end

function made = checkPsnr(data)
    made = besideRandom(@cryptobench.metrics.psnr, data);
end

function made = checkSsim(data)
    made = [];
    if min(size(data.plainImage, 1), size(data.plainImage, 2)) >= 11
        made = besideRandom(@cryptobench.metrics.ssim, data);
    end
end

function made = besideRandom(distance, data)
    % What random data gives depends on the plain image, so it is measured too.
    made = justValue(distance(data.plainImage, data.cipherImage), distance(data.plainImage, data.randomImage));
end

function made = checkKeyParts(data)
    made = [];
    changes = [data.key.parts.avalanche];
    changes = changes(~isnan(changes));
    if ~isempty(changes)
        % Each changed bit is the toss of a coin, and the worst of several parts is allowed to be worse.
        bits = data.key.comparedBits;
        [low, p] = cryptobench.analysis.lowestOfBinomials(min(changes) / 100, bits, 0.5, numel(changes));
        made = cryptobench.analysis.score('ciphertext', min(changes), 'expected', 50, 'low', 100 * low, 'p', p);
    end
end

function made = checkWrongKey(data)
    [original, decrypted] = deal(data.wronglyDecrypted.original, data.wronglyDecrypted.decrypted);
    chance = 1 - 1 / (double(intmax(class(original))) + 1);
    share = nnz(original ~= decrypted) / numel(original);
    [low, p] = cryptobench.analysis.lowestOfBinomials(share, numel(original), chance, 1);
    made = cryptobench.analysis.score('ciphertext', 100 * share, 'expected', 100 * chance, 'low', 100 * low, 'p', p);
end

function made = checkNist(tests, name)
    % Some tests give many p-values, and the smallest of those is small by chance (Bonferroni's correction).
    made = [];
    found = tests(strcmp({tests.test}, name)).p;
    if any(~isnan(found))
        p = min(1, min(found) * nnz(~isnan(found)));
        made = cryptobench.analysis.score('ciphertext', p, 'low', 0.01, 'p', p);
        made.level = 0.01;
    end
end
