function analysis = runAnalysis(ciphers, inputs, options)
    % RUNANALYSIS Analyse each of a struct row of CIPHERS on each of the INPUTS from readInputs.
    %   OPTIONS are those of cryptobench.analyze, with Key only if the user gave one. ANALYSIS is its result.
    %   A cipher that fails on one input keeps its others. If there is only one case, its failure is an error.

    % Users' ciphers and the channel reseed rand, so the caller's state is restored at the end.
    restoreRand = cryptobench.internal.preserveRand(); %#ok<NASGU>
    analysis = cryptobench.analysis.emptyAnalysis();
    [analysis.seed, analysis.ivPolicy] = deal(options.Seed, options.IVPolicy);
    [analysis.bitErrorRate, analysis.trials] = deal(options.BitErrorRate, options.Trials);
    inputs = cryptobench.analysis.fitChannels(inputs, ciphers, @(cipher) cryptobench.analysis.keyOf(cipher, options));
    isOneCase = isscalar(ciphers) && isscalar(inputs);
    notes = cell(numel(ciphers), numel(inputs));
    progress = cryptobench.internal.progress(options.Quiet);
    for c = 1:numel(ciphers)
        cipher = ciphers(c);
        plan = struct('started', tic(), 'secondsPerByte', 0, 'options', options, 'needsNist', true, ...
                      'isKeyTested', false, 'isRepeatable', true, 'hasTrials', false, 'longest', [], 'attack', [], ...
                      'hasAllChecks', true, 'hasIdeal', true, 'inputCount', numel(inputs));
        for k = 1:numel(inputs)
            try
                [data, notes{c, k}, plan] = observeInTime(cipher, inputs(k:end), plan);
            catch cause
                analysis.failures(end + 1) = cryptobench.analysis.failureOf(cause, cipher.label, inputs(k).name, ...
                                                                            isOneCase);
                continue
            end
            % A slow cipher may have used all the time. Its ciphertext is then still worth a tenth more.
            secondsLeft = max(options.TimeLimit - toc(plan.started), options.TimeLimit / 10);
            [rows, isCut] = cryptobench.analysis.judge(data, cipher.label, inputs(k).name, secondsLeft);
            if isCut
                notes{c, k}{end + 1} = 'The TimeLimit left no time for some image checks, such as correlation or SSIM.';
                plan.hasAllChecks = false;
            end
            analysis = cryptobench.analysis.withCase(analysis, rows, data, cipher, inputs(k));
            progress = cryptobench.internal.progress(progress, ((c - 1) * numel(inputs) + k) / numel(notes), ...
                                                     sprintf('Analysed %s on %s', cipher.title, inputs(k).name));
        end
        if plan.needsNist && ~isempty(plan.longest)
            % The tests waited for a longer input, on which the cipher then failed.
            k = strcmp({inputs.name}, plan.longest.input);
            [rows, nistNotes] = lateNistRows(plan, cipher.label);
            analysis.rows(end + (1:numel(rows))) = rows;
            notes{c, k} = [notes{c, k}, nistNotes];
        end
        own = analysis.rows(strcmp({analysis.rows.cipher}, cipher.label));
        gaps = gapsOf(analysis.failures, cipher.label, plan);
        analysis.verdicts(c) = cryptobench.analysis.overallVerdict(own, cipher.label, gaps, plan.attack);
        if ~isempty(plan.attack)
            analysis.attacks(end + 1) = plan.attack;
        end
    end
    analysis.notes = cryptobench.analysis.gatherNotes(notes, {ciphers.label}, {inputs.name});
    if isOneCase
        analysis = cryptobench.analysis.withFieldsOfOneCase(analysis, {'plaintextAvalanche', 'keyAvalanche'});
    end
end

function [data, notes, plan] = observeInTime(cipher, inputsLeft, plan)
    % The time that is left is shared among the inputs that are left, in proportion to their sizes.
    [input, options] = deal(inputsLeft(1), plan.options);
    sizes = cellfun('length', {inputsLeft.bytes});
    secondsLeft = options.TimeLimit - toc(plan.started);
    % The round trip, the ciphertext and one trial are the least that is of use. The first input always gets them.
    if numel(inputsLeft) < plan.inputCount && 4 * plan.secondsPerByte * sizes(1) > secondsLeft
        error('cryptobench:timeLimit', 'It was not run, because it would have passed the TimeLimit.');
    end
    restoreSeed = cryptobench.arith.useSeed(options.Seed, 'message'); %#ok<NASGU>
    cryptobench.internal.seedRand(options.Seed);
    plan.options.Key = cryptobench.analysis.keyOf(cipher, options);
    if isempty(plan.attack) && options.Queries > 0 && cryptobench.analysis.hasTimeForBytes(sizes(1), secondsLeft / 10)
        % The attack says the most, so it comes first. It runs once, because its methods do not depend on the input.
        limits = struct('Seed', options.Seed, 'Queries', options.Queries, 'TimeLimit', secondsLeft / 4, ...
                        'Quiet', options.Quiet);
        plan.attack = cryptobench.analysis.runAttack(cipher, plan.options.Key, input, limits);
        secondsLeft = options.TimeLimit - toc(plan.started);
    end
    [data, notes] = cryptobench.analysis.observe(cipher, plan.options.Key, input, options, ...
                                                 secondsLeft * sizes(1) / sum(sizes));
    if isempty(plan.attack) && options.Queries > 0
        notes{end + 1} = 'The TimeLimit left no time for the attack.';
    end
    plan.secondsPerByte = data.callSeconds / sizes(1);
    plan.isKeyTested = plan.isKeyTested || (~isempty(data.key) && ~data.key.isCut);
    plan.isRepeatable = plan.isRepeatable && (isempty(data.key) || data.key.isRepeatable);
    plan.hasTrials = plan.hasTrials || any(~isnan(data.trials.npcr(:)));
    plan.hasIdeal = plan.hasIdeal && data.hasIdeal;
    plan.needsNist = plan.needsNist && isempty(data.values);
    % The channel and the NIST tests say the same on every input, and are slow. So each runs once.
    plan.options.BitErrorRate = 0;
    if plan.needsNist && sizes(1) >= min(125000, max(sizes))
        [data.nist, nistNotes] = cryptobench.analysis.nistTests(data.ciphertext, options.TimeLimit - toc(plan.started));
        [notes, plan.needsNist] = deal([notes, nistNotes], false);
    elseif plan.needsNist && (isempty(plan.longest) || numel(data.ciphertext) > numel(plan.longest.data.ciphertext))
        plan.longest = struct('input', input.name, 'data', data);
    end
end

function [rows, notes] = lateNistRows(plan, cipher)
    data = plan.longest.data;
    [data.nist, notes] = cryptobench.analysis.nistTests(data.ciphertext, plan.options.TimeLimit - toc(plan.started));
    rows = cryptobench.analysis.judge(data, cipher, plan.longest.input, 0);
    rows = rows(strncmp({rows.metric}, 'nist', 4));
end

function gaps = gapsOf(failures, cipher, plan)
    gaps = {};
    failures = failures(strcmp({failures.cipher}, cipher));
    if ~isempty(failures)
        gaps{end + 1} = ['It could not be analysed on ', cryptobench.internal.listOf({failures.input}), '.'];
    end
    if ~plan.isKeyTested
        gaps{end + 1} = 'The TimeLimit left no time to test the whole key.';
    elseif ~plan.isRepeatable
        gaps{end + 1} = 'The key could not be tested, because the same key and input give different ciphertexts.';
    end
    if ~plan.hasTrials
        gaps{end + 1} = 'No changed input could be encrypted, so it is not known whether a change spreads.';
    end
    if ~plan.hasAllChecks
        gaps{end + 1} = 'The TimeLimit left no time for some image checks.';
    end
    if ~plan.hasIdeal
        gaps{end + 1} = 'Its values are fractions, so there is no ideal for their histogram, NPCR or UACI.';
    end
    if ~isempty(plan.attack)
        if ~isempty(plan.attack.untried)
            gaps{end + 1} = ['The attack could not try every method. ', plan.attack.untried(1).reason];
        end
    elseif plan.options.Queries == 0
        gaps{end + 1} = 'The attack did not run, because Queries is 0.';
    elseif isempty(failures)
        gaps{end + 1} = 'The TimeLimit left no time for the attack.';
    end
end
