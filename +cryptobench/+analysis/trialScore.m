function made = trialScore(trials, summary)
    % TRIALSCORE One SUMMARY of the differential TRIALS (see differentialTrials), as a score.
    %   SUMMARY is 'npcr' or 'uaci' for the first trial, which changes the middle sample, or one of those
    %   followed by 'Mean', 'Worst' or 'Passed', or 'npcrSwapped'.
    %   The limits for one trial are those of Wu, Noonan and Agaian (2011).

    [samples, largest] = deal(trials.samples(1), trials.largest);
    if strcmp(summary, 'npcrSwapped')
        made = [];
        if ~isempty(trials.swapped)
            made = npcrScores(trials.swapped(1), samples, largest);
        end
        return
    elseif startsWith(summary, 'npcr')
        values = trials.npcr(:, 1);
        [first, others] = npcrScores(values, samples, largest);
    else
        values = trials.uaci(:, 1);
        [first, others] = uaciScores(values, samples, largest);
    end
    isPassed = values(~isnan(values)) >= first.low & ~(values(~isnan(values)) > first.high);
    others.Passed = cryptobench.analysis.score('ciphertext', 100 * nnz(isPassed) / numel(isPassed), 'expected', 95);
    made = first;
    if numel(summary) > 4
        made = [];
        if nnz(~isnan(values)) > 1
            made = others.(summary(5:end));
        end
    end
end

function [first, others] = npcrScores(values, samples, largest)
    chance = largest / (largest + 1);
    deviation = 100 * sqrt(chance * (1 - chance) / samples);
    first = binomialScore(values(1), samples, chance, 1);
    first.low = 100 * chance - sqrt(2) * erfinv(0.9) * deviation;
    values = values(~isnan(values));
    others.Mean = binomialScore(sum(values) / numel(values), samples * numel(values), chance, 1);
    others.Worst = binomialScore(min([values; NaN]), samples, chance, numel(values));
end

function made = binomialScore(percent, samples, chance, count)
    made = cryptobench.analysis.score('ciphertext', percent, 'expected', 100 * chance);
    if ~isnan(percent)
        [low, made.p] = cryptobench.analysis.lowestOfBinomials(percent / 100, samples, chance, count);
        made.low = 100 * low;
    end
end

function [first, others] = uaciScores(values, samples, largest)
    expected = 100 * (largest + 2) / (3 * largest + 3);
    deviation = 100 * sqrt((largest + 2) * (largest^2 + 2 * largest + 3) / (18 * (largest + 1)^2 * largest * samples));
    first = cryptobench.analysis.normalScore(values(1), expected, deviation);
    values = values(~isnan(values));
    % All trials are compared with one ciphertext. That causes a tenth of the variance, which no mean removes.
    others.Mean = cryptobench.analysis.normalScore(sum(values) / numel(values), expected, ...
                                                   deviation * sqrt(0.1 + 0.9 / numel(values)));
    [~, worst] = max(abs([values; NaN] - expected));
    values(end + 1) = NaN;
    others.Worst = cryptobench.analysis.normalScore(values(worst), expected, deviation, numel(values) - 1);
end
