function job = superviseRounds(job, usesWorkers, journal)
    % SUPERVISEROUNDS Share the first rounds among the processes, and run these one after another.
    %   JOB and USESWORKERS are from superviseChecks. The samples go to the JOURNAL. If a cipher hangs
    %   or crashes a worker, it fails, and the rounds of that worker are run again without it.
    %   JOB returns with the fields that further rounds need.

    roundSeconds = cellfun(@secondsOfRound, journal.checked);
    job.firstRounds = countRounds(sum(roundSeconds), job.settings.Repetitions);
    processCount = 1;
    if usesWorkers
        processCount = min(job.settings.Processes, job.firstRounds);
    end
    journal.runInfo.settings.rounds = job.firstRounds;
    journal.runInfo.settings.firstRounds = job.firstRounds;
    journal.runInfo.settings.processes = processCount;
    journal.runInfo.settings.firstProcesses = processCount;
    if usesWorkers || ~cryptobench.internal.isOctave()
        journal.runInfo.machine.blasThreads = 1;
    end
    journal.progress = cryptobench.internal.progress(job.settings.Quiet);
    job.cpuStep = cpuClockStep();
    job.controlSteps = controlSteps();
    job.furtherCalls = [];

    job.process = 1;
    while job.process <= processCount
        if job.process == 1 && strcmp(job.settings.Timing, 'memory')
            reuseSlowChecks(job, journal);
        end
        job.checked = journal.checked;
        secondsLeft = cellfun(@timeLeft, job.checked);
        % Each process needs time for a first round trip and one round.
        job.chosen = find(~isnan(secondsLeft) & (job.process == 1 | secondsLeft > 2 * roundSeconds));
        if isempty(job.chosen)
            break
        end
        job.allowances = secondsLeft / (processCount - job.process + 1);
        job.rounds = cryptobench.measure.roundsOf(job.process, journal.runInfo.settings);
        job.process = job.process + cryptobench.measure.runRounds(job, usesWorkers, journal);
    end

    samples = journal.samples;
    for c = find(roundSeconds > 0 & ~cellfun('isempty', journal.checked))
        if numel(unique([samples(strcmp({samples.cipher}, job.labels{c})).round])) < job.firstRounds
            addNotice(journal, '%s has fewer rounds, to keep within the TimeLimit.', job.labels{c});
        end
    end
end

function reuseSlowChecks(job, journal)
    % Where one timing is wanted of a slow call, the round-trip check has already taken it. A worker
    % would make the call twice more. The first input is timed again, because its check was the warm-up.
    % The check of a cipher in another language had the transfer on its clock.
    for c = find(~cellfun('isempty', journal.checked) & cellfun(@(cipher) isempty(cipher.language), job.ciphers))
        trials = journal.checked{c}.trials;
        for n = 1 + find(arrayfun(@(trial) isempty(trial.probe), trials(2:end)))
            trials(n).isDone = trials(n).isSlow & (~trials(n).isRepeated | job.firstRounds == 1);
            [input, cpuSeconds] = deal(job.inputs(trials(n).input), trials(n).cpuSeconds);
            cpuSeconds(trials(n).seconds < 10 * job.cpuStep) = NaN;
            samples = struct('cipher', job.labels{c}, 'input', input.name, 'bytes', numel(input.bytes), ...
                             'operation', job.ciphers{c}.operations, 'round', 1, ...
                             'seconds', num2cell(trials(n).seconds), 'calls', 1, ...
                             'cpuSeconds', num2cell(cpuSeconds), 'measuredJoules', NaN, 'process', 1, ...
                             'controlSeconds', NaN, 'waitedSeconds', 0);
            journal.samples(end + (1:nnz(trials(n).isDone))) = samples(trials(n).isDone);
        end
        journal.checked{c}.trials = trials;
    end
end

function seconds = secondsOfRound(checked)
    seconds = 0;
    if ~isempty(checked)
        for trial = checked.trials(arrayfun(@(trial) isempty(trial.probe), checked.trials))
            seconds = seconds + sum(trial.isRepeated .* trial.calls .* trial.seconds);
        end
    end
end

function seconds = timeLeft(checked)
    % NaN for a cipher that has nothing to time.
    seconds = NaN;
    if ~isempty(checked) && ~isempty(checked.trials)
        seconds = checked.secondsLeft;
    end
end

function rounds = countRounds(roundSeconds, rounds)
    if isempty(rounds)
        constant = @cryptobench.results.constant;
        rounds = min(constant('usualRounds'), ...
                     max(constant('fewestRounds'), floor(constant('budgetSeconds') / roundSeconds)));
    end
end

function steps = controlSteps()
    % Long enough for the clock, and short beside a sample. MATLAB's loops are far faster than Octave's.
    steps = 64;
    while min(arrayfun(@cryptobench.measure.timeControl, [steps, steps, steps])) < 2e-4
        steps = 2 * steps;
    end
end

function step = cpuClockStep()
    % The smallest rise of cputime in seconds, or Inf if it stands still.
    %   It is microseconds in Octave on Linux, but 1/64 s on Windows.

    step = Inf;
    rises = 0;
    last = cputime();
    started = tic();
    while rises < 3 && toc(started) < 1
        reading = cputime();
        if reading > last
            [step, last, rises] = deal(min(step, reading - last), reading, rises + 1);
        end
    end
end
