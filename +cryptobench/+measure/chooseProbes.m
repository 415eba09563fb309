function probes = chooseProbes(trials, job, cipher, tryMessage)
    % CHOOSEPROBES The extra messages that separate a cipher's fixed cost from its cost per byte.
    %   One is the shortest message that the cipher takes. The other is long enough to hide the fixed
    %   cost, and is needed only if no input is. Both are made from the largest input, because a cipher
    %   may take only some values. A cipher that needs the input's own shape gets none.
    %   TRIALS are those of the inputs, smallest first. TRIAL = TRYMESSAGE(INPUT, NEEDS) checks and
    %   calibrates one message, or throws. PROBES is a struct row of such trials.

    probes = [];
    largest = trials(end);
    source = job.inputs(largest.input).bytes;
    if ~isempty(largest.like) || isempty(source)
        return
    end
    needs = cipher.operations(any(vertcat(trials.isRepeated), 1));
    probe = @(count) tryProbe(tryMessage, source, count, cipher.takesText, needs);
    shortCounts = [1, 16, 64];
    if ~cipher.isTested && ~job.isInWorker
        % A user's loop over blocks may never end on part of a block, and here nothing could stop it.
        shortCounts = min(64, max(1, numel(job.inputs(trials(1).input).bytes)));
    end
    for count = shortCounts
        probes = probe(count);
        if ~isempty(probes)
            break
        end
    end
    if isempty(probes)
        return
    end

    % Probes must not take time from the rounds, so they are not counted in the TimeLimit, and are kept small.
    enoughSeconds = min(0.25, job.settings.TimeLimit / 400);
    isLongEnough = @(trial) all(trial.seconds >= 5 * probes(1).seconds) || any(trial.seconds > enoughSeconds);
    longest = largest;
    counts = 2.^[10, 13, 16, 18];
    for count = counts(counts > 2 * numel(source))
        if isLongEnough(longest)
            break
        end
        longest = probe(count);
        if isempty(longest)
            break
        end
        probes(2) = longest;
    end
end

function bytes = messageOf(source, count, takesText)
    if takesText
        % Whole characters only. In UTF-8 a character starts with a byte below 128 or from 192 on.
        source = cryptobench.internal.normalizeMarked(source);
        bytes = source(mod(0:count + 3, numel(source)) + 1);
        bytes = bytes(1:count - 1 + find(bytes(count + 1:end) < 128 | bytes(count + 1:end) >= 192, 1));
    else
        bytes = source(mod(0:count - 1, numel(source)) + 1);
    end
end

function trial = tryProbe(tryMessage, source, count, takesText, needs)
    try
        bytes = messageOf(source, count, takesText);
        input = cryptobench.corpus.item(sprintf('a message of %d bytes', numel(bytes)), bytes);
        trial = tryMessage(input, needs);
        trial.probe = input;
    catch
        trial = [];  % Not every cipher takes every length.
    end
end
