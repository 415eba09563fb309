function timeRounds(job, link)
    % TIMEROUNDS The task that times the ciphers JOB.chosen in the rounds JOB.rounds. See supervise for LINK.
    %   The process first sets up the keys and checks its own round trips, which also warms it up.
    %   Then it takes one sample of each call in each round, in an order drawn from the Seed.
    %   It sends the samples, the probes, each fault, and the seconds that each cipher has spent.
    %   For further rounds, JOB.furtherCalls lists the only calls to time, as openPairs does.

    [scratch, restore] = cryptobench.measure.worker.enterTask(job.settings); %#ok<ASGLU>
    calls = [];
    spent = zeros(size(job.ciphers));
    isWorking = false(size(job.ciphers));
    for c = orderOfPreparing(job)
        try
            [own, spent(c)] = prepareCalls(c, job, link, scratch);
            calls = [calls, own]; %#ok<AGROW>
            isWorking(c) = true;
        catch cause
            cryptobench.measure.worker.sendFault(link, c, job.labels{c}, cause);
        end
    end
    if isempty(calls)
        return
    end
    [~, byCipher] = sort([calls.cipher]);
    calls = calls(byCipher);
    [isWorking, spent] = takeRounds(calls, isWorking, spent, job, link);

    % A user's cipher may keep state between calls, and may have gone wrong since its first round trip.
    for call = calls(~cellfun('isempty', {calls.check}))
        if isWorking(call.cipher)
            try
                [~, seconds] = cryptobench.schemes.user.callQuietly(call.check);
                spent(call.cipher) = spent(call.cipher) + seconds;
            catch cause
                isWorking(call.cipher) = false;
                cryptobench.measure.worker.sendFault(link, call.cipher, job.labels{call.cipher}, struct( ...
                    'identifier', cause.identifier, ...
                    'message', sprintf('On %s, after timing: %s', call.sample.input, cause.message)));
            end
        end
    end
    for c = find(isWorking & job.allowances < Inf)
        link.send('spent', c, spent(c));
    end
end

function chosen = orderOfPreparing(job)
    % Where a cipher's tables lie in memory changes its time a little. With one order for all
    % processes they would share that luck, and the interval would not show it.
    restore = cryptobench.arith.useSeed(job.settings.Seed, sprintf('preparing %d', job.process)); %#ok<NASGU>
    chosen = job.chosen(cryptobench.measure.randomOrder(numel(job.chosen)));
end

function [calls, seconds] = prepareCalls(c, job, link, scratch)
    % SECONDS is the time that this took, apart from the probes, which come last.
    started = tic();
    link.begin(c, job.callLimits(c));
    cipher = cryptobench.measure.worker.unpackCipher(job.ciphers{c}, scratch);
    checked = job.checked{c};
    state = cryptobench.schemes.user.callQuietly(@() cipher.setup(checked.key, cipher.options, cipher.operations));
    operations = cipher.operations;
    [calls, seconds] = deal([], toc(started));
    process = 1;
    if job.isInWorker
        process = job.process;
    end
    isFurther = ~isempty(job.furtherCalls);
    for number = 1:numel(checked.trials)
        trial = checked.trials(number);
        input = trial.probe;
        if isempty(input)
            input = job.inputs(trial.input);
        end
        % An operation that is not repeated is timed in the first round only.
        wanted = find((trial.isRepeated | job.rounds(1) == 1) & ~trial.isDone);
        if isFurther
            isOwn = job.furtherCalls(:, 1) == c & job.furtherCalls(:, 2) == trial.input;
            wanted = find(ismember(trial.operations, job.furtherCalls(isOwn, 3)));
        end
        if isempty(wanted)
            continue
        end
        fitted = cryptobench.schemes.user.shaped(cipher, trial.like);
        [fitted.takes, fitted.returns] = deal('bytes', trial.returns);
        % RSA decrypts far more slowly than it encrypts. So where a built-in cipher's decryption is not
        % timed, each process checks it on one message only, and the processes take turns.
        isOneWay = cipher.isTested && isequal(wanted, 1) && ...
            (isFurther || mod(job.process - number, numel(checked.trials)) ~= 0);
        try
            trip = cryptobench.schemes.firstCalls(fitted, state, input, job.settings.Timing, scratch, ...
                                                  @() link.begin(c, job.callLimits(c)), isOneWay);
        catch cause
            if isLostProbe(~isempty(trial.probe), cause)
                continue
            end
            error(struct('identifier', cause.identifier, 'message', sprintf('On %s: %s', input.name, cause.message)));
        end
        timers = trip.makeTimers();
        if isempty(trial.probe)
            seconds = toc(started);
        end
        for k = wanted
            sample = struct('cipher', cipher.label, 'input', input.name, 'bytes', numel(input.bytes), ...
                            'operation', operations{k}, 'round', 0, 'seconds', NaN, 'calls', trial.calls(k), ...
                            'cpuSeconds', NaN, 'measuredJoules', NaN, 'process', process, ...
                            'controlSeconds', NaN, 'waitedSeconds', 0);
            call = struct('cipher', c, 'timer', timers.(operations{k}), 'sample', sample, ...
                          'isRepeated', trial.isRepeated(k), 'isProbe', ~isempty(trial.probe), 'check', [], ...
                          'isHere', isempty(cipher.language), ...
                          'isShort', trial.seconds(k) < 2 * cryptobench.results.constant('sampleSeconds'));
            if ~cipher.isTested && k == wanted(1) && ~call.isProbe
                call.check = trip.check;
            end
            calls = [calls, call]; %#ok<AGROW>
        end
    end
end

function answer = isLostProbe(isProbe, cause)
    % A probe is a message that the user never asked for, so a failure on it must not cost the timing.
    answer = isProbe && ~strcmp(cause.identifier, 'cryptobench:clearAll');
end

function [isWorking, spent] = takeRounds(calls, isWorking, spent, job, link)
    % Which probes and single timings there are depends on speed, so they must not influence the order of the rest.
    [isProbe, isRepeated] = deal([calls.isProbe], [calls.isRepeated]);
    orders = [drawOrders(calls, isRepeated & ~isProbe, job); drawOrders(calls, ~isRepeated & ~isProbe, job)
              drawOrders(calls, isProbe, job)];
    meter = cryptobench.measure.energyMeter();
    hasTime = isWorking;
    unsent = calls([]);
    lastSent = tic();
    for number = job.rounds
        % The probes need fewer samples than the inputs do.
        takesProbes = mod(number - 1, ceil(job.firstRounds / 7)) == 0;
        before = spent;
        for call = calls([orders{:, number - job.rounds(1) + 1}])
            c = call.cipher;
            if ~(isWorking(c) && hasTime(c) && (call.isRepeated || number == 1) && (takesProbes || ~call.isProbe))
                continue
            end
            link.begin(c, job.callLimits(c));
            started = tic();
            try
                call.sample = takeSample(call, number, meter, job);
                unsent(end + 1) = call; %#ok<AGROW>
            catch cause
                if ~isLostProbe(call.isProbe, cause)
                    isWorking(c) = false;
                    unsent([unsent.cipher] == c) = [];
                    cryptobench.measure.worker.sendFault(link, c, job.labels{c}, cause);
                end
            end
            if ~call.isProbe
                spent(c) = spent(c) + toc(started);
            end
            if toc(lastSent) > 1
                [unsent, lastSent] = deal(sendSamples(unsent, link), tic());
            end
        end
        hasTime = hasTime & 2 * spent - before <= job.allowances;
    end
    sendSamples(unsent, link);
end

function unsent = sendSamples(unsent, link)
    isProbe = [unsent.isProbe];
    if any(isProbe)
        link.send('probes', 0, [unsent(isProbe).sample]);
    end
    if ~all(isProbe)
        link.send('samples', 0, [unsent(~isProbe).sample]);
    end
    unsent = unsent([]);
end

function sample = takeSample(call, number, meter, job)
    sample = call.sample;
    sample.round = number;
    controlBefore = cryptobench.measure.timeControl(job.controlSteps);
    % The first call after another cipher's finds the processor's caches cold. On the clock, it would
    % make a short time depend on the number of calls in the batch.
    if call.isShort
        cryptobench.measure.timeBatch(call.timer, 1);
    end
    before = countSwitches();
    reading = meter.read();
    [sample.seconds, sample.cpuSeconds] = cryptobench.measure.timeBatch(call.timer, sample.calls);
    sample.measuredJoules = meter.joulesSince(reading) / sample.calls;
    switches = countSwitches() - before;
    sample.controlSeconds = max(controlBefore, cryptobench.measure.timeControl(job.controlSteps));
    % The processor time counts only if the batch lasts ten steps of its clock. Where a step is
    % long, as on Windows, the first round has one longer batch for it.
    neededCalls = ceil(10 * job.cpuStep / sample.seconds);
    if sample.calls < neededCalls
        sample.cpuSeconds = NaN;
        if number == 1 && ~call.isProbe && isfinite(neededCalls)
            [~, sample.cpuSeconds] = cryptobench.measure.timeBatch(call.timer, neededCalls);
        end
    elseif call.isHere && switches(1) > 0 && switches(2) == 0 && sample.cpuSeconds > 0
        % The call never waited by its own choice, so all the time without the processor went to other programs.
        % This process cannot tell that of a call that ran in another.
        sample.waitedSeconds = max(0, sample.seconds - sample.cpuSeconds);
    end
end

function counts = countSwitches()
    % How often this process has had to give up the processor, and how often it chose to. MATLAB cannot tell.
    counts = [0, 0];
    if cryptobench.internal.isOctave()
        usage = getrusage();  % Octave only
        counts = [usage.nivcsw, usage.nvcsw];
    end
end

function orders = drawOrders(calls, isChosen, job)
    % The ciphers that are compared on one input and operation run one after another, so that
    % changes in machine load affect them equally. All orders are drawn before any cipher runs,
    % so that a cipher that uses the random generator cannot change them.
    orders = cell(size(job.rounds));
    if ~any(isChosen)
        return
    end
    restore = cryptobench.arith.useSeed(job.settings.Seed, sprintf('order %d', job.process)); %#ok<NASGU>
    [chosen, samples] = deal(find(isChosen), [calls(isChosen).sample]);
    [~, ~, contest] = unique(strcat({samples.operation}, {samples.input}));
    for k = 1:numel(orders)
        turns = cryptobench.measure.randomOrder(max(contest));
        shuffled = cryptobench.measure.randomOrder(numel(contest));
        [~, byTurn] = sort(turns(contest(shuffled)));
        orders{k} = reshape(chosen(shuffled(byTurn)), 1, []);
    end
end
