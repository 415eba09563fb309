function [trials, notes] = differentialTrials(cipher, key, data, options, hasTime)
    % DIFFERENTIALTRIALS NPCR and UACI for a smallest change of the input, at OPTIONS.Trials positions.
    %   A chained cipher spreads a change only forward, so one position says little. The positions are
    %   the middle sample, the first, the last, and then random ones. DATA is from observe, and
    %   HASTIME(CALLS) says whether more calls fit in the time limit. TRIALS has the fields:
    %     npcr, uaci   a row for each trial, NaN if the cipher refused the changed input. The first
    %                  column is for all samples, and then comes one for each channel of the cipher image
    %     swapped      one such row of NPCR for a swap of two samples, which keeps the sum and the histogram
    %     fixed        such rows of NPCR and of UACI for the first trial under the first IV, if it had another
    %     samples      row of the number of samples behind each column
    %     largest      the largest value of a sample

    before = data.toSamples(data.ciphertext);
    [height, width, channels] = size(data.cipherImage);
    none = NaN(0, 1 + channels);
    trials = struct('npcr', none, 'uaci', none, 'swapped', none, 'fixed', none, ...
                    'samples', [numel(before), repmat(height * width, 1, channels)], 'largest', data.largest);
    restore = cryptobench.arith.useSeed(options.Seed, 'second message'); %#ok<NASGU>
    bytes = cipher.recovered(data.plaintext);
    isFresh = strcmp(options.IVPolicy, 'fresh');
    inTrial = @(k, message) encrypt(cipher, key, message, options.Seed, k * isFresh);
    sampleBytes = 1 + isa(data.plainImage, 'uint16');
    places = positions(numel(bytes), sampleBytes, options.Trials);
    notes = {};
    for k = 1:numel(places)
        if k > 1 && ~hasTime(1)
            notes{end + 1} = sprintf('The TimeLimit allowed only %d of %d trials of NPCR and UACI.', k - 1, ...
                                     numel(places)); %#ok<AGROW>
            break
        end
        try
            changed = cryptobench.analysis.changeSample(bytes, places(k), cipher);
            after = inTrial(k, changed);
            [trials.npcr(k, :), trials.uaci(k, :)] = compare(before, after, data, trials);
            if k == 1 && hasTime(2)
                underFirstIV = after;
                if isFresh
                    underFirstIV = inTrial(0, changed);
                end
                if ~isequal(underFirstIV, after)
                    [trials.fixed(1, :), trials.fixed(2, :)] = compare(before, underFirstIV, data, trials);
                end
                swapped = withSwap(bytes, sampleBytes, height * width);
                if ~cipher.takesText && ~isequal(swapped, bytes)
                    trials.swapped = compare(before, inTrial(numel(places) + 1, swapped), data, trials);
                end
            elseif k == 1
                notes = {'The TimeLimit left no time for the trial that swaps two samples.'};
            end
        catch cause
            [trials.npcr(k, :), trials.uaci(k, :)] = deal(NaN);
            notes = {['Trials of NPCR and UACI are missing, because the cipher refused the changed input: ', ...
                      cause.message]};
        end
    end
end

function places = positions(byteCount, sampleBytes, trialCount)
    % The place of the lowest byte of each sample to change. No sample is taken twice.
    count = floor(byteCount / sampleBytes);
    samples = [floor(count / 2) + 1, 1, count, cryptobench.arith.randomIntegers(count, 4 * trialCount)];
    samples = unique(samples, 'stable');
    places = sampleBytes * (samples(1:min(end, trialCount)) - 1) + 1;
end

function ciphertext = encrypt(cipher, key, message, seed, number)
    % The NUMBER 0 gives the IV and the random numbers of the first ciphertext, and each other number its own.
    if number > 0
        seed = mod(seed, 2^32) + number;
    end
    transform = cryptobench.schemes.repeatable(cipher, key, seed);
    ciphertext = transform.encrypt(message);
end

function bytes = withSwap(bytes, sampleBytes, channelSize)
    % Two unequal neighbours of one channel, near the middle.
    samples = reshape(bytes, sampleBytes, []);
    firsts = find(any(samples(:, 1:end - 1) ~= samples(:, 2:end), 1));
    firsts = firsts(mod(firsts, channelSize) > 0);
    if ~isempty(firsts)
        [~, nearest] = min(abs(firsts - size(samples, 2) / 2));
        samples(:, firsts(nearest) + [0, 1]) = samples(:, firsts(nearest) + [1, 0]);
    end
    bytes = reshape(samples, 1, []);
end

function [npcr, uaci] = compare(before, after, data, trials)
    after = data.toSamples(after);
    common = min(numel(before), numel(after));
    % Doubles would take eight times the memory, and on a large image far longer than the cipher.
    distances = max(before(1:common), after(1:common)) - min(before(1:common), after(1:common));
    changed = [nnz(distances), NaN(1, size(data.cipherImage, 3))];
    total = [sum(distances, 'double'), changed(2:end)];
    if ~isempty(data.cipherImage) && common >= numel(data.cipherImage)
        byChannel = reshape(distances(1:numel(data.cipherImage)), trials.samples(2), []);
        changed(2:end) = sum(byChannel > 0, 1);
        total(2:end) = sum(byChannel, 1, 'double');
    end
    counts = [common, trials.samples(2:end)];
    npcr = 100 * changed ./ counts;
    uaci = 100 * total ./ (trials.largest * counts);
end
