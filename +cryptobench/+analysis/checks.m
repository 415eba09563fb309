function list = checks()
    % CHECKS The table of everything that cryptobench.analyze measures, as a struct row.
    %   The rows of the result, the console, the page and its files all follow this table. To add a
    %   metric, write its function in +metrics and add a row here. The columns are:
    %     name       its name in analysis.rows and in metrics.csv
    %     title      what the reader sees
    %     heading    its column in the table of its topic
    %     decimals   how many decimal places are shown
    %     topic      the name of one of cryptobench.analysis.topics
    %     scope      'whole' for all the data; 'channels' for each channel of a colour image too
    %     needs      the field of DATA without which the check is left out
    %     measure    a function of DATA that returns a score: see cryptobench.analysis.score
    %   cryptobench.analysis.observe lists the fields of DATA. The rows for a hash are in hashChecks.

    cells = {
        'histogramVariance', 'Histogram variance', 'Variance', 1, 'histogram', 'channels', 'ciphertext', @checkVariance
        'histogramDeviation', 'Histogram deviation', 'Deviation', 4, 'histogram', 'channels', 'ciphertext', ...
            @checkDeviation
        'chiSquare', 'Histogram chi-square', 'Chi-square', 2, 'histogram', 'channels', 'ciphertext', @checkChiSquare
        'entropy', 'Entropy (bits)', 'Entropy', 5, 'entropy', 'channels', 'ciphertext', @checkEntropy
        'localEntropy', 'Local entropy (bits)', 'Local entropy', 6, 'entropy', 'channels', 'cipherImage', ...
            @checkLocalEntropy
        'horizontalCorrelation', 'Horizontal correlation', 'Horizontal', 4, 'correlation', 'channels', 'plainImage', ...
            neighbours('horizontal')
        'verticalCorrelation', 'Vertical correlation', 'Vertical', 4, 'correlation', 'channels', 'plainImage', ...
            neighbours('vertical')
        'diagonalCorrelation', 'Diagonal correlation', 'Diagonal', 4, 'correlation', 'channels', 'plainImage', ...
            neighbours('diagonal')
        'mse', 'MSE from the plain image', 'MSE', 1, 'distance', 'channels', 'randomImage', @checkMse
        'psnr', 'PSNR from the plain image (dB)', 'PSNR (dB)', 3, 'distance', 'channels', 'randomImage', @checkPsnr
        'ssim', 'SSIM with the plain image', 'SSIM', 4, 'distance', 'channels', 'randomImage', @checkSsim
        'expansion', 'Ciphertext size over plaintext size', 'Size ratio', 4, 'distance', 'whole', 'ciphertext', ...
            @(data) justValue(data.expansion, NaN)
        'npcr', 'NPCR (%)', 'Middle', 4, 'npcr', 'channels', 'trials', trials('npcr')
        'npcrMean', 'NPCR, mean of the trials (%)', 'Mean', 4, 'npcr', 'channels', 'trials', trials('npcrMean')
        'npcrWorst', 'NPCR, worst trial (%)', 'Worst', 4, 'npcr', 'channels', 'trials', trials('npcrWorst')
        'npcrPassed', 'NPCR, trials that pass (%)', 'Passed', 0, 'npcr', 'channels', 'trials', trials('npcrPassed')
        'npcrSwapped', 'NPCR, two samples swapped (%)', 'Swap', 4, 'npcr', 'channels', 'trials', trials('npcrSwapped')
        'npcrFixedIV', 'NPCR under a fixed IV (%)', 'Fixed IV', 4, 'npcr', 'channels', 'trials', ...
            @(data) underFixedIV(data, 1)
        'uaci', 'UACI (%)', 'Middle', 4, 'uaci', 'channels', 'trials', trials('uaci')
        'uaciMean', 'UACI, mean of the trials (%)', 'Mean', 4, 'uaci', 'channels', 'trials', trials('uaciMean')
        'uaciWorst', 'UACI, worst trial (%)', 'Worst', 4, 'uaci', 'channels', 'trials', trials('uaciWorst')
        'uaciPassed', 'UACI, trials that pass (%)', 'Passed', 0, 'uaci', 'channels', 'trials', trials('uaciPassed')
        'uaciFixedIV', 'UACI under a fixed IV (%)', 'Fixed IV', 4, 'uaci', 'channels', 'trials', ...
            @(data) underFixedIV(data, 2)
        'plaintextAvalanche', 'Plaintext avalanche (%)', 'Avalanche', 4, 'uaci', 'whole', 'effects', ...
            @(data) justValue(data.effects.plaintextAvalanche, 50)
        'keyAvalanche', 'Key avalanche (%)', 'Avalanche (%)', 4, 'key', 'whole', 'effects', ...
            @(data) justValue(data.effects.keyAvalanche, 50)
        'keySensitivity', 'Key avalanche, worst part of the key (%)', 'Worst part (%)', 4, 'key', 'whole', 'key', ...
            @checkKeyParts
        'wrongKey', 'Samples wrong under a nearly right key (%)', 'Wrong samples (%)', 4, 'key', 'channels', ...
            'wronglyDecrypted', @checkWrongKey
        'keySpace', 'Key space, at most (bits)', 'Key space (bits)', 1, 'key', 'whole', 'key', ...
            @(data) justValue(data.key.spaceBits, NaN)};
    columns = {'name', 'title', 'heading', 'decimals', 'topic', 'scope', 'needs', 'measure'};
    list = cell2struct([cells; damageChecks(); nistChecks(); cryptobench.analysis.hashChecks()], columns, 2)';
end

function cells = damageChecks()
    cells = cell(0, 8);
    for damage = cryptobench.analysis.damages()
        cells(end + 1, :) = {[damage.name, 'Psnr'], ['PSNR after ', damage.title, ' (dB)'], damage.title, 2, ...
                             'damage', 'channels', 'recovered', recovery(damage.name)}; %#ok<AGROW>
    end
end

function cells = nistChecks()
    tests = {'frequency', 'Frequency'; 'blockFrequency', 'Block frequency'; 'cumulativeSums', 'Cumulative sums'
             'runs', 'Runs'; 'longestRun', 'Longest run'; 'rank', 'Matrix rank'; 'dft', 'Spectrum'
             'nonOverlappingTemplate', 'Non-overlapping templates'; 'overlappingTemplate', 'Overlapping template'
             'universal', 'Universal'; 'approximateEntropy', 'Approximate entropy'
             'randomExcursions', 'Random excursions'; 'randomExcursionsVariant', 'Random excursions variant'
             'serial', 'Serial'; 'linearComplexity', 'Linear complexity'};
    cells = cell(0, 8);
    for each = tests'
        [name, title] = each{:};
        cells(end + 1, :) = {['nist', upper(name(1)), name(2:end)], ['NIST: ', title, ' (p)'], title, 4, ...
                             'nist', 'whole', 'nist', @(data) checkNist(data.nist, name)}; %#ok<AGROW>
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

function made = checkVariance(data)
    [counts, levels] = valueCounts(data);
    variance = @(counts, levels) sum(counts.^2) / levels - (sum(counts) / levels)^2;
    made = justValue(variance(counts, levels), sum(counts) * (levels - 1) / levels^2);
    made.plaintext = variance(cryptobench.metrics.histogram(data.plaintext), 256);
end

function made = checkDeviation(data)
    % The distances of the shares from equal shares, summed. Values that never occur count too.
    [counts, levels] = valueCounts(data);
    deviation = @(counts, levels) sum(abs(counts / sum(counts) - 1 / levels)) + 1 - numel(counts) / levels;
    % De Moivre's formula for the mean absolute deviation of a binomial count.
    total = sum(counts);
    k = floor(total / levels) + 1;
    logChance = gammaln(total + 1) - gammaln(k + 1) - gammaln(total - k + 1) - k * log(levels) + ...
        (total - k + 1) * log1p(-1 / levels);
    made = justValue(deviation(counts, levels), 2 * k * exp(logChance) * levels / total);
    made.plaintext = deviation(cryptobench.metrics.histogram(data.plaintext), 256);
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
