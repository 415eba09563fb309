function [rows, isCut] = judge(data, cipher, input, secondsAllowed)
    % JUDGE Apply every check to the DATA from observe or observeHash, and to each channel of a colour image.
    %   ROWS is a struct row as in cryptobench.analyze, with the texts CIPHER and INPUT as its labels.
    %   ISCUT is true if checks that work through the whole image did not fit in SECONDSALLOWED.

    started = tic();
    isCut = false;
    rows = cryptobench.analysis.emptyAnalysis('rows');
    checks = cryptobench.analysis.checks();
    channels = size(data.plainImage, 3);
    if channels == 1 || ~isempty(data.values) || channels ~= size(data.cipherImage, 3)
        channels = 0;
    end
    for channel = 0:channels
        view = data;
        if channel > 0
            view = channelOf(data, channel);
            checks = checks(strcmp({checks.scope}, 'channels'));
        end
        for check = checks(cellfun(@(field) isfield(view, field) && ~isempty(view.(field)), {checks.needs}))
            isCostly = any(strcmp(check.needs, {'plainImage', 'randomImage', 'recovered'}));
            if isCostly && ~cryptobench.analysis.hasTimeForBytes(numel(data.plaintext), secondsAllowed - toc(started))
                isCut = true;
                continue
            end
            score = check.measure(view);
            if ~isempty(score)
                if ~data.hasIdeal && any(strcmp(check.needs, {'ciphertext', 'trials'}))
                    score = cryptobench.analysis.score('plaintext', score.plaintext, 'ciphertext', score.ciphertext);
                end
                rows(end + 1) = struct('cipher', cipher, 'input', input, 'channel', channel, 'metric', check.name, ...
                                       'plaintext', score.plaintext, 'ciphertext', score.ciphertext, ...
                                       'expected', score.expected, 'low', score.low, 'high', score.high, ...
                                       'verdict', verdictOf(score), 'p', score.p, 'level', score.level); %#ok<AGROW>
            end
        end
    end
end

function data = channelOf(data, channel)
    plane = @(image) image(:, :, channel);
    for name = {'plainImage', 'cipherImage', 'randomImage'}
        if ~isempty(data.(name{1}))
            data.(name{1}) = plane(data.(name{1}));
        end
    end
    for name = {'recovered', 'wronglyDecrypted'}
        if ~isempty(data.(name{1}))
            data.(name{1}) = structfun(plane, data.(name{1}), 'UniformOutput', false);
        end
    end
    data.plaintext = cryptobench.internal.asBytes(data.plainImage, 'A channel');
    data.ciphertext = cryptobench.internal.asBytes(data.cipherImage, 'A channel');
    if ~isempty(data.trials)
        for name = {'npcr', 'uaci', 'swapped', 'fixed', 'samples'}
            data.trials.(name{1}) = data.trials.(name{1})(:, 1 + channel);
        end
    end
end

function verdict = verdictOf(score)
    verdict = '';
    if score.ciphertext < score.low || score.ciphertext > score.high
        verdict = 'fails';
    elseif score.ciphertext >= score.low || score.ciphertext <= score.high  % Never true of NaN.
        verdict = 'passes';
    end
end
