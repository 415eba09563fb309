function sampleFurther(job, usesWorkers, journal, findOpen, secondsAllowed)
    % SAMPLEFURTHER Take disturbed samples again, and then add rounds where a verdict is still open.
    %   JOB is from superviseRounds. CALLS = FINDOPEN(MEASURED) lists the calls of the open verdicts, as
    %   cryptobench.results.openPairs does. Each look at them doubles their rounds. The intervals
    %   allow for these looks. Taking a sample again is no look, as no cipher's time decides it.

    started = tic();
    settings = journal.runInfo.settings;
    perProcess = ceil(settings.firstRounds / settings.firstProcesses);
    isGoingOn = true;
    while isGoingOn
        measured = measuredSoFar(journal);
        [calls, missing] = disturbedCalls(measured);
        % A third of the time is kept for the open verdicts.
        isGoingOn = addRounds(withRivals(calls, measured), min(2 * missing, 2 * perProcess), ...
                              2 / 3 * secondsAllowed - toc(started), job, usesWorkers, journal);
    end
    for look = 2:settings.looks
        measured = measuredSoFar(journal);
        calls = withRivals(findOpen(measured), measured);
        for process = 1:settings.firstProcesses
            if ~addRounds(calls, perProcess * 2^(look - 2), secondsAllowed - toc(started), job, usesWorkers, journal)
                return
            end
        end
    end
end

function measured = measuredSoFar(journal)
    measured = cryptobench.results.measurements(journal.samples, journal.runInfo);
end

function [calls, missing] = disturbedCalls(measured)
    % MISSING is the most undisturbed samples that any of the CALLS lacks. A call that is timed once needs none.
    levels = byCall(measured.disturbance);
    needed = ceil(cryptobench.results.constant('undisturbedShare') * measured.run.settings.firstRounds);
    missing = (needed - sum(levels <= 1, 4)) .* (sum(~isnan(levels), 4) > 1);
    calls = listCalls(missing > 0);
    missing = max(missing(:));
end

function calls = withRivals(calls, measured)
    % The machine's speed drifts. Ciphers with nearly the same time must therefore have the same rounds,
    % or the drift could change their order.
    nearly = 1.25;
    times = byCall(measured.estimates);
    times = times(:, :, :, 1);
    isChosen = false(size(times));
    for n = 1:size(calls, 1)
        contest = times(:, calls(n, 2), calls(n, 3));
        isChosen(abs(log(contest / contest(calls(n, 1)))) < log(nearly), calls(n, 2), calls(n, 3)) = true;
    end
    calls = listCalls(isChosen);
end

function values = byCall(sources)
    % An array of ciphers by inputs by operations by rounds.
    values = cryptobench.internal.mapCells(@(operation) sources.(operation.name), cryptobench.schemes.operations());
    values = permute(cat(4, values{:}), [3, 2, 4, 1]);
end

function calls = listCalls(isChosen)
    [cipher, input, operation] = ind2sub(size(isChosen), find(isChosen(:)));
    calls = [cipher(:), input(:), operation(:)];
end

function isAdded = addRounds(calls, count, secondsLeft, job, usesWorkers, journal)
    % Up to COUNT rounds of the CALLS in one process. Preparing them takes about as long as two rounds.
    seconds = arrayfun(@(n) secondsOfSample(calls(n, :), journal.checked), (1:size(calls, 1))');
    isKept = areAffordable(calls, seconds, secondsLeft, journal.checked);
    calls = calls(isKept, :);
    seconds = seconds(isKept);
    isAdded = ~isempty(calls);
    if ~isAdded
        return
    end
    job.chosen = reshape(unique(calls(:, 1)), 1, []);
    withinLimit = arrayfun(@(c) journal.checked{c}.secondsLeft / sum(seconds(calls(:, 1) == c)), job.chosen);
    count = min(count, floor(min([secondsLeft / sum(seconds), withinLimit])) - 2);
    isAdded = count > 0;
    if ~isAdded
        return
    end
    settings = journal.runInfo.settings;
    job.rounds = settings.rounds + (1:count);
    journal.runInfo.settings.rounds = job.rounds(end);
    journal.runInfo.settings.processes = settings.processes + usesWorkers;
    % In one process this number only chooses the order of the calls.
    job.process = job.rounds(1);
    if usesWorkers
        job.process = settings.processes + 1;
    end
    job.checked = journal.checked;
    job.furtherCalls = calls;
    job.allowances(job.chosen) = cellfun(@(checked) checked.secondsLeft, job.checked(job.chosen));
    journal.progress = cryptobench.internal.progress(journal.progress, NaN, ...
                                                     sprintf('Further rounds, at most %d s left', ceil(secondsLeft)));
    cryptobench.measure.runRounds(job, usesWorkers, journal);
end

function isKept = areAffordable(calls, seconds, secondsLeft, checked)
    % Calls with no time for one more round are left out, so that they do not stop the others.
    leastRounds = 3;
    isKept = seconds > 0;
    for c = reshape(unique(calls(isKept, 1)), 1, [])
        isOwn = calls(:, 1) == c;
        isKept(isOwn) = isKept(isOwn) & leastRounds * sum(seconds(isOwn)) <= checked{c}.secondsLeft;
    end
    % Calls with nearly the same time stay or go together, as they must have the same rounds.
    while leastRounds * sum(seconds(isKept)) > max(0, secondsLeft)
        [~, slowest] = max(seconds .* isKept);
        isRival = all(calls(:, 2:3) == calls(slowest, 2:3), 2) & seconds > seconds(slowest) / 2;
        isKept(isRival) = false;
    end
end

function seconds = secondsOfSample(call, checked)
    % 0 if the cipher has failed, or if this call is timed only once. A short sample has a warm-up and a control.
    seconds = 0;
    if ~isempty(checked{call(1)})
        trial = checked{call(1)}.trials([checked{call(1)}.trials.input] == call(2));
        n = trial.operations == call(3);
        seconds = trial.isRepeated(n) * (trial.calls(n) * trial.seconds(n) + ...
                                         cryptobench.results.constant('sampleSeconds'));
    end
end
