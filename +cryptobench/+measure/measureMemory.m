function measureMemory(ciphers, job, journal)
    % MEASUREMEMORY Add the peak memory of each call to the checked ciphers in the JOURNAL, where the plan needs it.
    %   A process that has been running reuses the memory that it has freed, and reads 0. So each cipher
    %   runs in a new Octave whose allocator gives everything back. Where that cannot be done, the
    %   cipher's memoryNote says why, and the cipher keeps its timing.

    for c = find(~cellfun('isempty', journal.checked))
        checked = journal.checked{c};
        chosen = find(arrayfun(@(trial) any(strcmp('memory', trial.needs)), checked.trials));
        if isempty(chosen)
            continue
        elseif ~isempty(ciphers(c).language)
            journal.checked{c}.memoryNote = sprintf('its code (%s) runs in another program', ciphers(c).language);
        elseif ~cryptobench.internal.isOctave() || ~cryptobench.internal.isFile('/proc/self/clear_refs')
            journal.checked{c}.memoryNote = 'memory is measured only under Octave on Linux';
        elseif ~checked.hasTimeForExtras
            journal.checked{c}.memoryNote = 'measuring it would have passed the TimeLimit';
        else
            started = tic();
            journal.checked{c}.memoryNote = runMemoryWorker(ciphers(c), c, chosen, job, journal);
            journal.checked{c}.secondsLeft = checked.secondsLeft - toc(started);
        end
    end
end

function note = runMemoryWorker(cipher, c, chosen, job, journal)
    checked = journal.checked{c};
    trials = checked.trials(chosen);
    allocator = 'MALLOC_MMAP_THRESHOLD_=4096 MALLOC_TRIM_THRESHOLD_=0 MALLOC_TOP_PAD_=0';
    try
        % Half of the time that is left is kept for the rounds.
        task = struct('cipher', cryptobench.measure.worker.packCipher(cipher), 'key', {checked.key}, 'trials', ...
                      trials, ...
                      'inputs', job.inputs([trials.input]), 'settings', job.settings, ...
                      'seconds', checked.secondsLeft / 2);
        ending = cryptobench.measure.worker.supervise('cryptobench.measure.memoryWorker', task, ...
                                               @(~, ~, added) record(journal, c, chosen, added), allocator);
    catch ending
    end
    note = '';
    if ~isempty(ending)
        note = ['the cipher did not run in a new process (', cryptobench.internal.printable(ending.message, 120), ')'];
    end
end

function record(journal, c, chosen, added)
    checked = journal.checked{c};
    added = num2cell(added);
    [checked.observations(chosen).encryptMemory] = added{1, :};
    [checked.observations(chosen).decryptMemory] = added{2, :};
    journal.checked{c} = checked;
end
