function [samples, runInfo] = execute(ciphers, inputs, settings, plan, journal, findOpen)
    % EXECUTE Measure a struct row of cipher values on a struct row of inputs.
    %   Each process has its own memory layout, and so its own speed. Intervals from one process are
    %   therefore too narrow, and the rounds are shared among several new ones. These workers also
    %   protect the run from a cipher that hangs or crashes. docs/measuring.md explains the method.
    %
    %   SETTINGS are checked options of cryptobench.benchmark. PLAN is a cell with ciphers down and
    %   inputs across, each a cell of what to measure: operations, 'memory', 'avalanche', 'keygen'.
    %   Where it is empty nothing runs, and an operation that it lacks is timed once.
    %   SAMPLES and RUNINFO hold what samples.csv and run.json do. The JOURNAL gets them too.
    %   Without Repetitions, further rounds go to the calls that FINDOPEN lists: see sampleFurther.

    eraseStatus = onCleanup(@() cryptobench.internal.showStatus(''));
    [ciphers, settings.Backend, notices] = cryptobench.measure.chooseCiphers(ciphers, settings.Backend);
    journal.runInfo = cryptobench.measure.describeRun(ciphers, inputs, settings);
    cellfun(@(text) addNotice(journal, '%s', text), notices);
    [journal.samples, journal.probes] = deal(repmat(cryptobench.results.schema('sample'), 1, 0));
    [journal.checked, journal.faults] = deal(cell(size(ciphers)));

    extras = {'memory', 'avalanche', 'keygen'};
    extras = extras([settings.Memory, settings.Avalanche, settings.KeyGeneration]);
    isUsed = ~cellfun('isempty', plan);
    plan(isUsed) = cryptobench.internal.mapCells(@(needs) [needs, extras], plan(isUsed));
    job = struct('ciphers', {num2cell(ciphers)}, 'inputs', inputs, 'plan', {plan}, ...
                 'keptFolder', journal.keptFolder, ...
                 'settings', rmfield(settings, intersect(fieldnames(settings), usersValues())));

    [job, usesWorkers] = cryptobench.measure.superviseChecks(job, journal);
    cryptobench.measure.measureMemory(ciphers, job, journal);
    recordChecks(journal);
    started = tic();
    job = cryptobench.measure.superviseRounds(job, usesWorkers, journal);
    if isempty(settings.Repetitions)
        secondsAllowed = max(cryptobench.results.constant('furtherSeconds'), toc(started) / 2);
        cryptobench.measure.sampleFurther(job, usesWorkers, journal, findOpen, secondsAllowed);
    end
    journal.runInfo.costs = costsOf(journal);
    cryptobench.measure.superviseKeys(job, usesWorkers, journal);
    noteMissingBaseline(journal);
    isOwnCipher = ~[ciphers.hasBackends] & arrayfun(@(cipher) strcmp(cipher.operations{1}, 'encrypt'), ciphers);
    if any(isOwnCipher) && ~isempty(journal.samples)
        journal.runInfo.reference = referenceTime(inputs, journal);
    end
    [samples, runInfo] = deal(journal.samples, journal.runInfo);
end

function names = usersValues()
    % These options may hold large arrays or functions, which workers do not need.
    names = {'Inputs', 'Baseline', 'Replace'};
end

function recordChecks(journal)
    [runInfo, leftOut] = deal(journal.runInfo, cell(1, 0));
    for c = find(~cellfun('isempty', journal.checked))
        checked = journal.checked{c};
        runInfo.ciphers(c).setupSeconds = checked.setupSeconds;
        runInfo.ciphers(c).privateKeyBytes = checked.keyBytes(1);
        runInfo.ciphers(c).publicKeyBytes = checked.keyBytes(2);
        runInfo.ciphers(c).memoryNote = checked.memoryNote;
        runInfo.ciphers(c).reading = checked.reading;
        for failure = checked.failures
            runInfo.failures(end + 1) = failure;
        end
        if checked.usedNative && isempty(runInfo.ciphers(c).language)
            runInfo.ciphers(c).backend = 'native';
        end
        for observation = checked.observations
            runInfo.observations(end + 1) = observation;
        end
        leftOut = [leftOut, checked.notices]; %#ok<AGROW>
    end
    % What was not measured matters most, so it comes first.
    runInfo.notices = [leftOut, runInfo.notices];
    meter = cryptobench.measure.energyMeter();
    runInfo.machine.energyNote = meter.absence;
    journal.runInfo = runInfo;
end

function noteMissingBaseline(journal)
    [baseline, samples] = deal(journal.runInfo.settings.baseline, journal.samples);
    missing = setdiff({samples.input}, {samples(strcmp({samples.cipher}, baseline)).input});
    if ~isempty(baseline) && ~isempty(missing)
        addNotice(journal, 'The Baseline %s has no time on %s, so all pairs are compared there.', baseline, ...
                  cryptobench.internal.listOf(missing));
    end
end

function costs = costsOf(journal)
    % The straight line through the times of the shortest and the longest message.
    costs = journal.runInfo.costs;
    taken = [journal.samples, journal.probes];
    if isempty(taken)
        return
    end
    working = [taken.seconds] - [taken.waitedSeconds];
    levels = cryptobench.results.disturbance(taken);
    for cipher = journal.runInfo.ciphers
        for operation = cryptobench.schemes.operations()
            isOwn = strcmp({taken.cipher}, cipher.label) & strcmp({taken.operation}, operation.name);
            if ~any(isOwn)
                continue
            end
            bytes = [taken.bytes];
            if any(bytes(isOwn))
                isOwn = isOwn & bytes > 0;  % An empty message never reaches the cipher's own work.
            end
            sizes = [min(bytes(isOwn)), max(bytes(isOwn))];
            timeOf = @(isChosen) cryptobench.results.undisturbedTime(working(isChosen)', levels(isChosen)');
            seconds = arrayfun(@(count) timeOf(isOwn & bytes == count), sizes);
            [fixed, perByte] = deal(NaN);
            if sizes(2) >= 4 * max(1, sizes(1))
                perByte = max(0, diff(seconds) / diff(sizes));
                fixed = max(0, seconds(1) - perByte * sizes(1));
            end
            costs(end + 1) = struct('cipher', cipher.label, 'operation', operation.name, 'fixedSeconds', fixed, ...
                                    'secondsPerByte', perByte); %#ok<AGROW>
        end
    end
end

function reference = referenceTime(inputs, journal)
    % A cipher in M code may beat its rivals in M code, and still be far slower than any library.
    reference = journal.runInfo.reference;
    cipher = cryptobench.ciphers.reference();
    inputs = inputs(ismember({inputs.name}, {journal.samples.input}));
    [~, largest] = max(cellfun('length', {inputs.bytes}));
    bytes = inputs(largest).bytes;
    if strcmp(cryptobench.schemes.chooseBackend(cipher), 'native') && ~isempty(bytes)
        state = cipher.setup(cryptobench.schemes.seededKey(cipher, 0), cipher.options, {'encrypt'});
        timers = cryptobench.schemes.timers(cipher, bytes, cipher.encrypt(bytes, state, true), state);
        calls = cryptobench.measure.calibrate(timers.encrypt);
        seconds = median(arrayfun(@(~) cryptobench.measure.timeBatch(timers.encrypt, calls), 1:5));
        reference = struct('title', cipher.title, 'input', inputs(largest).name, 'seconds', seconds);
    end
end
