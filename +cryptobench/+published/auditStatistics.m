function findings = auditStatistics(shape, given)
    % AUDITSTATISTICS Judge the statistics that a paper reports for a cipher image of bytes, with the size SHAPE.
    %   GIVEN has a row of values in each of the fields Entropy, NPCR, UACI and Correlation. A value fails if even the
    %   best number that rounds to it fails its test at the 5% level. It is too good to be true if random data
    %   does as well less than once in 1000 times. FINDINGS are as in cryptobench.audit.

    count = prod(shape);
    black = zeros(1, 'uint8');
    [~, uaciLimits] = cryptobench.metrics.uaci(black, black);
    pairs = count - count / min(shape(1:2));
    % The name, the mean and the deviation for random data, the coarsest rounding, and whether higher is better.
    tests = {'Entropy', cryptobench.metrics.expectedEntropy(count), sqrt(255 / 2) / (count * log(2)), 0.001, true
             'NPCR', 100 * 255 / 256, 100 * sqrt(255 / count) / 256, 0.1, true
             'UACI', mean(uaciLimits), diff(uaciLimits) / (2 * deviations(0.025) * sqrt(count)), 0.1, false
             'Correlation', 0, 1 / sqrt(pairs), 0.001, false};
    findings = cryptobench.internal.noRecords('subject', 'verdict', 'explanation');
    for test = cell2struct(tests, {'name', 'mean', 'deviation', 'coarsest', 'isOneSided'}, 2)'
        values = given.(test.name);
        halves = min(test.coarsest, cryptobench.published.lastDigit(values)) / 2;
        for k = 1:numel(values)
            findings(end + 1) = judged(test, values(k), halves(k)); %#ok<AGROW>
        end
        % One value may well hit the mean. Many do not all stay close to it.
        scatter = sum(((abs(values - test.mean) + halves) / test.deviation).^2);
        if numel(values) >= 3 && gammainc(scatter / 2, numel(values) / 2) < 0.001
            findings(end + 1) = cryptobench.published.finding( ...
                sprintf('The %d values of %s together', numel(values), test.name), false, ...
                ['They are too good to be true. For random data they would scatter by about %.2g. They may be ', ...
                 'means of many trials, or the best of many.'], test.deviation); %#ok<AGROW>
        end
    end
end

function count = deviations(chance)
    count = sqrt(2) * erfcinv(2 * chance);
end

function made = judged(test, value, half)
    distance = sign(value - test.mean) * max(0, abs(value - test.mean) - half) / test.deviation;
    limits = test.mean + test.deviation * deviations(0.025) * [-1, 1];
    range = sprintf('from %.6g to %.6g', limits);
    isPassed = abs(distance) <= deviations(0.025);
    if test.isOneSided
        range = sprintf('at least %.6g', test.mean - test.deviation * deviations(0.05));
        isPassed = distance >= -deviations(0.05);
    end
    subject = sprintf('%s %.10g', test.name, value);
    if test.isOneSided && distance > deviations(0.001)
        made = cryptobench.published.finding(subject, false, ...
            ['It is too good to be true: %.1f standard deviations above the %.7g of random data of this size. ', ...
             'That points to a mistake, or to an image of another size.'], ...
            (value - test.mean) / test.deviation, test.mean);
        return
    end
    outcomes = {'It fails its test.', 'It passes its test.'};
    made = cryptobench.published.finding(subject, isPassed, '%s Random data of this size gives %s, 19 times in 20.', ...
                                         outcomes{1 + isPassed}, range);
    if ~isPassed && strcmp(test.name, 'Correlation')
        made.explanation = [made.explanation, ' If the paper sampled only some pairs, give a Size with that many.'];
    end
end
