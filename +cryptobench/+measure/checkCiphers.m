function checkCiphers(job, link)
    % CHECKCIPHERS The task that prepares the ciphers JOB.chosen for timing. See supervise for LINK.
    %   For each cipher it makes the key, checks the round trip on every input, and finds how many
    %   calls fill a sample. It sends a fault, or a struct with the fields:
    %     key, setupSeconds   the key, and the median time of key set-up
    %     keyBytes            the sizes of its secret and its public part, or NaN
    %     keySeconds          how long it took to make that key
    %     trials              struct row from tryMessage, one element for each message to time
    %     observations        one record for each input, of what is known without timing
    %     failures            one record for each input on which it failed. If it failed on all, that is a fault
    %     reading             text on how a user's cipher was called, and how its output was read
    %     notices             cell of sentences on what was left out
    %     secondsLeft         what remains of the TimeLimit
    %     hasTimeForExtras    false if memory and avalanche would leave too little time for the rounds
    %     usedNative          true if native code ran, which a user's cipher may have called
    %     fingerprint         see cryptobench.measure.fingerprint
    %     nextStep            what is measured next. The struct is sent again after each further step,
    %                         so a cipher that crashes in one of them keeps its timing

    [scratch, restore] = cryptobench.measure.worker.enterTask(job.settings); %#ok<ASGLU>
    for c = job.chosen
        link.begin(c, job.callLimits(c));
        link.send('started', c, []);
        try
            checkCipher(cryptobench.measure.worker.unpackCipher(job.ciphers{c}, scratch), c, job, link, scratch);
        catch cause
            cryptobench.measure.worker.sendFault(link, c, job.labels{c}, cause);
        end
    end
end

function checkCipher(cipher, c, job, link, scratch)
    started = tic();
    key = cryptobench.schemes.seededKey(cipher, job.settings.Seed);
    keySeconds = toc(started);
    % Making this key is in no sample, so native code counts only from here on.
    restoreBackend = cryptobench.schemes.useBackend(job.settings.Backend); %#ok<NASGU>
    started = tic();
    secondsLeft = @() job.settings.TimeLimit - toc(started);
    setup = @() cipher.setup(key, cipher.options, cipher.operations);
    link.begin(c, job.callLimits(c));
    try
        state = cryptobench.schemes.user.callQuietly(setup);
    catch cause
        error(struct('identifier', cause.identifier, 'message', cryptobench.schemes.user.withAdvice(cause, cipher)));
    end
    link.begin(c, job.callLimits(c));
    checked = struct('key', {key}, 'setupSeconds', medianSeconds(cipher.timerOf(setup)), 'trials', [], ...
                     'observations', [], 'notices', {{}}, 'memoryNote', '', 'nextStep', 'fixed cost', ...
                     'failures', [], 'keySeconds', keySeconds, 'keyBytes', keyBytes(key, cipher.publicFields));
    beginCall = @() link.begin(c, job.callLimits(c));
    tryOn = @(input, needs) tryMessage(cipher, state, input, needs, job.settings.Timing, scratch, beginCall);

    % The smallest input comes first, so that a slow cipher gets as far as it can.
    [~, order] = sort(cellfun('length', {job.inputs.bytes}));
    [readings, firstFault] = deal({}, []);
    for k = order(~cellfun('isempty', job.plan(c, order)))
        input = job.inputs(k);
        if ~isempty(checked.notices) || ~fitsInTime(cipher, state, input.bytes, secondsLeft(), beginCall)
            checked.notices{end + 1} = sprintf('%s was not run on %s, which would have passed the TimeLimit.', ...
                                               cipher.title, input.name);
            continue
        end
        try
            [trial, trip] = tryOn(input, job.plan{c, k});
        catch cause
            message = sprintf('On %s: %s', input.name, cryptobench.schemes.user.withAdvice(cause, cipher));
            fault = struct('identifier', cause.identifier, 'message', message);
            if endsAllInputs(fault, job)
                error(fault);
            elseif isempty(firstFault)
                firstFault = fault;
            end
            checked.failures = [checked.failures, struct('cipher', cipher.label, 'input', input.name, ...
                                                         'message', cryptobench.internal.printable(message))];
            continue
        end
        trial.input = k;
        readings{end + 1} = strjoin(cryptobench.schemes.user.describeFit(cipher, trip, trial.like), ' '); %#ok<AGROW>
        checked.trials = [checked.trials, trial];
        checked.observations = [checked.observations, blankObservation(cipher, input, trip.ciphertextBytes)];
        if ~isempty(job.keptFolder) && ~isnan(trip.ciphertextBytes)
            cryptobench.internal.writeBytes(fullfile(job.keptFolder, sprintf('%d-%d', c, k)), ...
                                            cryptobench.schemes.user.pack(trip.ciphertext));
        end
    end
    if isempty(checked.trials) && ~isempty(firstFault)
        error(firstFault);
    end
    checked.reading = joinReadings(readings, checked.observations);
    backend = cryptobench.schemes.runBackend();
    checked.usedNative = backend.usedNative;
    tripSeconds = sum(arrayfun(@(trial) sum(trial.seconds), checked.trials));
    % Memory and avalanche take about as long as six rounds, and timing comes first.
    checked.hasTimeForExtras = 12 * tripSeconds < secondsLeft();
    beginCall();
    checked.fingerprint = cryptobench.measure.fingerprint(cipher, checked, job);
    checked.secondsLeft = secondsLeft();
    link.send('checked', c, checked);
    if isempty(checked.trials)
        return
    end

    % The next steps give the cipher messages and keys that its user may never have tried.
    beginExtra = @() link.begin(c, min(job.callLimits(c), 30 + 100 * tripSeconds));
    cipher.returns = checked.trials(end).returns;
    tryProbe = @(input, needs) tryMessage(cipher, state, input, needs, job.settings.Timing, scratch, beginExtra);
    inputCount = numel(checked.trials);
    probes = cryptobench.measure.chooseProbes(checked.trials, job, cipher, tryProbe);
    [checked.trials, checked.nextStep] = deal([checked.trials, probes], 'avalanche');
    link.send('checked', c, checked);
    beginExtra();
    avalancheStarted = tic();
    checked = withAvalanche(checked, checked.trials(1:inputCount), cipher, job);
    checked.secondsLeft = checked.secondsLeft - toc(avalancheStarted);
    link.send('checked', c, checked);
end

function counts = keyBytes(key, publicFields)
    % Only bytes have a size that can be compared.
    counts = [0, 0];
    if isstruct(key) && isscalar(key)
        for name = reshape(fieldnames(key), 1, [])
            part = keyBytes(key.(name{1}), publicFields);
            if any(strcmp(name{1}, publicFields))
                part = [0, sum(part)];
            end
            counts = counts + part;
        end
    elseif iscell(key)
        for k = 1:numel(key)
            counts = counts + keyBytes(key{k}, publicFields);
        end
    elseif isa(key, 'uint8') || isempty(key)
        counts = [numel(key), 0];
    else
        counts = [NaN, NaN];
    end
end

function answer = endsAllInputs(fault, job)
    % These faults are not about one input. A function that a worker lacks may exist in the user's process.
    answer = any(strcmp(fault.identifier, strcat('cryptobench:', {'clearAll', 'cannotWrite', 'waitsForInput'}))) || ...
        (job.isInWorker && any(strcmp(fault.identifier, {'Octave:undefined-function', 'MATLAB:UndefinedFunction'})));
end

function text = joinReadings(readings, observations)
    % Both have an element for each input. The inputs are named only if they were treated differently.
    distinct = unique(readings, 'stable');
    if numel(distinct) > 1
        inputsOf = @(reading) cryptobench.internal.listOf({observations(strcmp(readings, reading)).input});
        distinct = cryptobench.internal.mapCells(@(each) sprintf('On %s: %s', inputsOf(each), each), distinct);
    end
    text = strjoin(distinct, ' ');
end

function [trial, trip] = tryMessage(cipher, state, input, needs, timing, scratch, beginCall)
    % TRIAL describes one message to time. Its rows have an element for each operation of the cipher.
    %   input, probe     the number of the input, or else the extra message from chooseProbes
    %   like, returns    as from cryptobench.schemes.user.fit
    %   needs            the entry in the plan
    %   operations       their numbers, as in cryptobench.schemes.operations
    %   isRepeated       false for an operation that is timed only once
    %   calls, seconds   the calls in one sample, and the expected time of each
    %   isSlow           true if the call was made only once, which took seconds and cpuSeconds
    %   isDone           true once superviseRounds has made a sample of that one call
    [trip, like] = cryptobench.schemes.firstCalls(cipher, state, input, timing, scratch, beginCall, false);
    operations = cryptobench.schemes.operations(cipher.operations);
    trial = struct('input', 0, 'probe', [], 'like', like, 'returns', trip.returns, 'needs', {needs}, ...
                   'operations', [operations.number], 'isRepeated', ismember(cipher.operations, needs), ...
                   'calls', ones(size(operations)), 'seconds', trip.seconds, 'cpuSeconds', trip.cpuSeconds, ...
                   'isDone', false(size(operations)));
    timers = trip.makeTimers();
    % After a call this long, warming up and batching change nothing that one timing could show.
    trial.isSlow = trip.seconds >= 0.5 | (~trial.isRepeated & trip.seconds >= 0.1);
    for k = find(~trial.isSlow)
        beginCall();
        [trial.calls(k), trial.seconds(k)] = cryptobench.measure.calibrate(timers.(operations(k).name));
    end
end

function observation = blankObservation(cipher, input, ciphertextBytes)
    observation = structfun(@(~) NaN, cryptobench.results.schema('observation'), 'UniformOutput', false);
    [observation.cipher, observation.input] = deal(cipher.label, input.name);
    observation.ciphertextBytes = ciphertextBytes;
end

function checked = withAvalanche(checked, trials, cipher, job)
    chosen = find(arrayfun(@(trial) any(strcmp('avalanche', trial.needs)), trials));
    if isempty(chosen) || ~checked.hasTimeForExtras || strcmp(cipher.operations{1}, 'sign')
        return
    end
    tried = struct('input', num2cell(job.inputs([trials(chosen).input])), 'like', {trials(chosen).like});
    idleParts = {};
    try
        for returns = reshape(unique({trials(chosen).returns}), 1, [])
            cipher.returns = returns{1};
            isAlike = strcmp({trials(chosen).returns}, cipher.returns);
            [effects, idle] = cryptobench.analysis.diffusion(cipher, checked.key, tried(isAlike), job.settings.Seed);
            if strcmp(cipher.operations{1}, 'digest')
                effects = rmfield(effects, {'hammingPerByte', 'keyAvalanche'});
            end
            idleParts{end + 1} = idle; %#ok<AGROW>
            checked.observations(chosen(isAlike)) = arrayfun(@cryptobench.internal.mergeStructs, ...
                                                             checked.observations(chosen(isAlike)), effects);
        end
        isIdle = cellfun(@(name) nnz(strcmp(name, [idleParts{:}])) == numel(idleParts), idle);
        if ~cipher.hasUniformKey && any(isIdle)
            checked.notices{end + 1} = sprintf(['%s may leave part of its key unused: a small change of %s did ', ...
                                                'not change the ciphertext. cryptobench.analyze tests every part.'], ...
                                               cipher.title, cryptobench.internal.listOf(idle(isIdle)));
        end
    catch cause
        checked.notices{end + 1} = sprintf('The avalanche of %s could not be measured: %s', cipher.title, ...
                                           cryptobench.internal.printable(cause.message, 120));
    end
end

function seconds = medianSeconds(timer)
    [calls, seconds] = cryptobench.measure.calibrate(timer);
    if seconds < 0.1
        seconds = median(arrayfun(@(~) cryptobench.measure.timeBatch(timer, calls), 1:3));
    end
end

function fits = fitsInTime(cipher, state, bytes, secondsLeft, beginCall)
    % Whether a round trip of BYTES looks as if it will end within SECONDSLEFT.
    % Longer and longer beginnings of BYTES go through first, so that a slow cipher need not be stopped.

    fits = secondsLeft > 0;
    growth = 8;
    count = 2^6;
    while fits && isfinite(secondsLeft) && count < numel(bytes) / 2
        try
            through = @(operation, data) cryptobench.schemes.user.announced(beginCall, cipher, operation, data, state);
            trip = @() through(cipher.operations{1}, bytes(1:count));
            if strcmp(cipher.operations{end}, 'decrypt')
                trip = @() through('decrypt', trip());
            end
            [~, seconds] = cryptobench.schemes.user.callQuietly(trip);
            if count == 2^6
                [~, seconds] = cryptobench.schemes.user.callQuietly(trip);  % The first call may be slow.
            end
        catch cause
            cryptobench.internal.stopIfCleared(cause);
            seconds = 0;  % Not every cipher takes every length.
        end
        secondsLeft = secondsLeft - seconds;
        % The check and at least one round each take a round trip.
        fits = 2 * seconds * min(growth, numel(bytes) / count) <= secondsLeft;
        count = growth * count;
    end
end
