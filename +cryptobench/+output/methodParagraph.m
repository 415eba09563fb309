function text = methodParagraph(results)
    % METHODPARAGRAPH How RESULTS were measured, as a paragraph that can be copied into a paper.
    %   Every number comes from the run's own record or from cryptobench.results.constant.

    runInfo = results.run;
    [machine, settings] = deal(runInfo.machine, runInfo.settings);
    constant = @cryptobench.results.constant;
    timed = runInfo.ciphers(ismember({runInfo.ciphers.label}, {results.summary.cipher}));
    if isempty(timed)
        text = 'No cipher was timed.';
        return
    end
    % An input that is there only for another metric is timed once, and is not counted here.
    rounds = min(max([results.summary.rounds]), settings.firstRounds);
    isTimed = ismember({runInfo.inputs.name}, {results.summary([results.summary.rounds] >= min(2, rounds)).input});
    sizes = [runInfo.inputs(isTimed).bytes];
    sizeRange = strjoin(cryptobench.internal.exactNumbers(unique([min(sizes), max(sizes)])), ' to ');
    ciphers = cryptobench.internal.listOf(cryptobench.internal.mapCells(@describeCipher, timed));
    timings = struct('file', 'from file to file', 'memory', 'in memory');
    checks = {'Every ciphertext was saved, decrypted from that file and compared with its input.', ...
              'Every signature was verified, and refused for another message. Its times include hashing the message.'};
    if any(isnan([runInfo.observations.ciphertextBytes]))
        checks{1} = 'Every ciphertext was decrypted and compared with its input.';
    end
    checks = checks(ismember({'encrypt', 'sign'}, [timed.operations]));

    sentences = {
        sprintf('We measured %s on %s of %s bytes,', ciphers, counted(numel(sizes), 'input'), sizeRange)
        sprintf('with cryptobench %s under %s', runInfo.toolboxVersion, machine.interpreter)
        strjoin([{sprintf('on %s (%d cores, %s).', machine.cpu, machine.cores, machine.os)}, checks], ' ')
        sprintf('After a warm-up, calls were timed %s in %s.', timings.(settings.timing), counted(rounds, 'round'))
        sprintf('The order of the calls was drawn at random for each round (seed %d).', settings.seed)
        sprintf('Fast calls were repeated until a sample took about %g ms.', 1000 * constant('sampleSeconds'))
        'Key generation and key set-up are not included in these times, unless a key serves only one message.'};
    % Runs of format 1 timed whole calls of the toolbox, and have no costs.
    if ~isempty(runInfo.costs) && strcmp(settings.timing, 'memory')
        sentences{end + 1} = ['Each call is the cipher''s own work on a prepared message, without the handling of ', ...
                              'options, IVs, block padding or text encodings by the toolbox.'];
    end
    foreign = timed(~cellfun('isempty', {timed.language}));
    if ~isempty(foreign)
        sentences{end + 1} = sprintf(['The functions of %s were timed in the program that ran them, around the ', ...
                                      'calls alone, without the transfer of data or a mode of the toolbox.'], ...
                                     cryptobench.internal.listOf({foreign.title}));
    end
    if strcmp(settings.estimate, 'median')
        sentences = [sentences; aboutMedians(results, rounds)'];
    else
        sentences = [sentences; aboutEstimates(results, rounds)'];
    end
    if ~isempty(results.comparisons)
        sentences{end + 1} = 'The p-values have Holm''s correction on each input.';
    end
    for failure = runInfo.failures(ismember({runInfo.failures.cipher}, {timed.label}))
        sentences{end + 1} = sprintf('%s failed on %s, and was not timed on it.', ...
                                     timed(strcmp({timed.label}, failure.cipher)).title, failure.input); %#ok<AGROW>
    end
    text = strjoin([sentences', runInfo.notices(:)', otherMetrics(runInfo)], ' ');
end

function sentences = aboutEstimates(results, rounds)
    settings = results.run.settings;
    percent = @(name) 100 * cryptobench.results.constant(name);
    place = 'All rounds ran in one process';
    groups = 'groups of rounds';
    if settings.processes > 1
        place = sprintf('These rounds were shared among %d new processes, run one after another', ...
                        settings.firstProcesses);
        groups = 'processes';
    end
    if results.run.machine.blasThreads == 1
        place = [place, ', with one thread'];
    end
    sentences = {[place, '.'], sprintf( ...
        ['A sample counted as disturbed if a control loop beside it was over %g%% slower than at its best, or if ', ...
         'it waited for the processor; %d of %d were. A time is the mean of the faster half of the undisturbed ', ...
         'samples, or their median where the work varies by chance.'], percent('controlLimit'), ...
        sum([results.summary.disturbedRounds]), numel(results.samples))};
    if settings.looks > 1
        sentences{end + 1} = sprintf(['Calls with disturbed samples or an open verdict got further rounds, up to ', ...
                                      '%d in all. The intervals of ratios allow for %d looks at the data.'], ...
                                     max([results.summary.rounds]), settings.looks);
    end
    if rounds < cryptobench.results.constant('fewestRounds')
        sentences{end + 1} = 'There were too few rounds for intervals.';
    else
        sentences{end + 1} = sprintf(['The 95%% intervals are jackknife t intervals over the %s, with an ', ...
                                      'allowance in the standard error of %g%% for times and %g%% for ratios. ', ...
                                      'They cover one key per cipher, and no other machine.'], groups, ...
                                     percent('timeAllowance'), percent('ratioAllowance'));
    end
end

function sentences = aboutMedians(results, rounds)
    % The method of formats 1 and 2.
    constant = @cryptobench.results.constant;
    processes = numel(unique([results.samples.process]));
    if rounds < constant('fewestRounds')
        text = 'We report medians; there were too few rounds for intervals.';
    elseif processes > 1
        text = sprintf(['The rounds were shared among %d new processes, run one after another. We report medians ', ...
                        'with 95%% t intervals on the logarithms of the processes'' medians, and t tests. Their ', ...
                        'standard errors include an allowance of %g%% for drift between runs.'], processes, ...
                       100 * constant('medianAllowance'));
    else
        text = ['We report medians with exact 95% intervals from order statistics, and Wilcoxon''s tests. They ', ...
                'cover only the variation within one process.'];
    end
    sentences = {text, sprintf('Ciphers are compared by their median ratio per round, with a margin of %g%%.', ...
                               100 * (constant('margin') - 1))};
end

function sentences = otherMetrics(runInfo)
    settings = runInfo.settings;
    sentences = {};
    if ~isempty(runInfo.keySamples)
        sentences = {sprintf(['Key generation was timed separately, in %s. Each sample made other keys, so the ', ...
                              'interval of its median covers the variation between keys. It ran in M code, except ', ...
                              'that a cipher in native code may use that for its arithmetic.'], ...
                             counted(numel(unique([runInfo.keySamples.round])), 'round'))};
        if ~all(cellfun('isempty', {runInfo.ciphers.language}))
            sentences = strrep(sentences, 'It ran in M code, except that', ...
                               'A Keygen in another language was timed there. The rest ran in M code, except that');
        end
    end
    sentences{end + 1} = sprintf('Energy is modelled as %g V x %g A x time.', settings.voltage, settings.current);
    if isempty(runInfo.machine.energyNote)
        sentences{end + 1} = 'Measured energy is that of the whole processor packages (RAPL) during each sample.';
    else
        sentences{end + 1} = sprintf('No energy was measured, because %s.', runInfo.machine.energyNote);
    end
    if ~isnan(runInfo.machine.megahertz)
        sentences{end + 1} = sprintf('Cycles are estimated as CPU time x %.0f MHz.', runInfo.machine.megahertz);
    end
    if any(~isnan([runInfo.observations.encryptMemory]))
        sentences{end + 1} = sprintf(['Memory is the peak that a call adds to a new process. It was measured ', ...
                                      'separately from the times, with a resolution of %d KiB.'], ...
                                     cryptobench.results.constant('memoryResolution') / 1024);
    end
end

function text = counted(count, noun)
    text = sprintf('%d %s', count, noun);
    if count ~= 1
        text = [text, 's'];
    end
end

function text = describeCipher(cipher)
    facts = {sprintf('%d-bit block', cipher.blockBits), sprintf('%d-bit key', cipher.keyBits), ...
             upper(cipher.mode), cryptobench.results.backendName(cipher.backend), cipher.library, cipher.details};
    applies = [~isnan([cipher.blockBits, cipher.keyBits]), ~isempty(cipher.mode), ...
               true, ~isempty(cipher.library), ~isempty(cipher.details)];
    text = sprintf('%s (%s)', cipher.title, strjoin(facts(applies), ', '));
end
