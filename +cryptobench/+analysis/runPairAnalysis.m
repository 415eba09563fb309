function analysis = runPairAnalysis(plain, encrypted, options)
    % RUNPAIRANALYSIS Apply the checks that need no cipher to the PLAIN and ENCRYPTED images from readPairs.
    %   OPTIONS are those of cryptobench.analyze. ANALYSIS is its result, which only here has the field pairs.

    started = tic();
    secondsLeft = @() options.TimeLimit - toc(started);
    restoreSeed = cryptobench.arith.useSeed(options.Seed, 'damage'); %#ok<NASGU>
    cipher = struct('label', options.Label, 'options', struct());
    originals = originalsOf(plain, encrypted);
    names = {'', plain.name};
    analysis = cryptobench.analysis.emptyAnalysis();
    analysis.seed = options.Seed;
    analysis.published = options.Published;
    analysis.pairs = struct('input', {plain.name}, 'encrypted', {encrypted.name}, 'twinOf', names(1 + originals));
    [~, longest] = max(cellfun('length', {encrypted.bytes}));
    notes = cell(size(plain));
    progress = cryptobench.internal.progress(options.Quiet);
    for k = 1:numel(plain)
        data = observePair(plain(k), encrypted(k), encrypted(originals == k));
        notes{k} = [plain(k).notes, strcat({'The encrypted '}, encrypted(k).notes), cryptobench.analysis.caveats(data)];
        if k == longest
            [data.nist, nistNotes] = cryptobench.analysis.nistTests(data.ciphertext, secondsLeft());
            notes{k} = [notes{k}, nistNotes];
        end
        [rows, isCut] = cryptobench.analysis.judge(data, cipher.label, plain(k).name, secondsLeft());
        if isCut
            notes{k}{end + 1} = 'The TimeLimit left no time for some image checks, such as correlation or SSIM.';
        end
        analysis = cryptobench.analysis.withCase(analysis, rows, data, cipher, plain(k));
        progress = cryptobench.internal.progress(progress, k / numel(plain), ['Analysed ', plain(k).name]);
    end
    analysis.notes = cryptobench.analysis.gatherNotes(notes, {cipher.label}, {plain.name});
    isUnchanged = cellfun(@isequal, {plain.pixels}, {encrypted.pixels});
    analysis.verdicts(1) = verdictOn(analysis.rows, cipher.label, any(originals), {plain(isUnchanged).name});
    if isscalar(plain)
        analysis = cryptobench.analysis.withFieldsOfOneCase(analysis, {});
    end
end

function originals = originalsOf(plain, encrypted)
    % For each image, the first earlier one of which it is a twin, or 0. Their ciphertexts must be comparable.
    areAlike = @(a, b) isa(a.pixels, class(b.pixels)) && isequal(size(a.pixels), size(b.pixels));
    originals = zeros(size(plain));
    for k = 2:numel(plain)
        for other = 1:k - 1
            if areAlike(plain(k), plain(other)) && areAlike(encrypted(k), encrypted(other)) && ...
               nnz(plain(k).pixels ~= plain(other).pixels) == 1
                originals(k) = other;
                break
            end
        end
    end
end

function data = observePair(plain, encrypted, twins)
    % The DATA that cryptobench.analysis.observe describes. TWINS are the encrypted images of the twins of PLAIN.
    data = struct('plaintext', plain.bytes, 'plainImage', plain.pixels, 'ciphertext', encrypted.bytes, ...
                  'expansion', numel(encrypted.bytes) / numel(plain.bytes), 'reading', {{}}, 'randomImage', [], ...
                  'trials', [], 'key', [], 'wronglyDecrypted', [], 'recovered', [], 'nist', [], ...
                  'channel', cryptobench.analysis.noisyChannel(), 'pictures', struct());
    range = struct('kind', 'bytes', 'lowest', 0, 'highest', 255);
    data = cryptobench.analysis.withSamples(data, struct('range', range, 'shape', size(encrypted.pixels)));
    if isequal(size(plain.pixels), size(encrypted.pixels))
        data.randomImage = cryptobench.analysis.noiseLike(plain);
    end
    if ~isempty(twins)
        data.trials = trialsOf(encrypted.pixels, twins, data.largest);
    end
end

function trials = trialsOf(image, twins, largest)
    % As from differentialTrials: a row for each twin, and a column for all channels and then for each.
    channels = [{1:size(image, 3)}, num2cell(1:size(image, 3))];
    none = NaN(0, numel(channels));
    trials = struct('npcr', none, 'uaci', none, 'swapped', none, 'fixed', none, ...
                    'samples', cellfun(@(own) numel(image(:, :, own)), channels), 'largest', largest);
    for k = 1:numel(twins)
        byChannel = @(metric) cellfun(@(own) metric(image(:, :, own), twins(k).pixels(:, :, own)), channels);
        trials.npcr(k, :) = byChannel(@cryptobench.metrics.npcr);
        trials.uaci(k, :) = byChannel(@cryptobench.metrics.uaci);
    end
end

function overall = verdictOn(rows, label, hasTwins, unchanged)
    gaps = {'Only its images were given, so the key, attacks, decryption and speed were not judged.'};
    if ~hasTwins
        gaps{2} = ['Nor was the sensitivity to the message, which needs two plain images that differ in exactly ', ...
                   'one sample, with encrypted images of one size.'];
    end
    overall = cryptobench.analysis.overallVerdict(rows, label, gaps, []);
    if ~isempty(unchanged)
        overall.verdict = 'fails';
        overall.reason = sprintf(['It left %s unchanged. The remedy: Change every value with a key stream that is ', ...
                                  'new for each message.'], cryptobench.internal.listOf(unchanged));
    end
    if strcmp(overall.verdict, 'fails')
        overall.reason = strjoin([{overall.reason}, gaps], ' ');
    end
end
