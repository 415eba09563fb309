function [job, usesWorkers] = superviseChecks(job, journal)
    % SUPERVISECHECKS Check every cipher of a JOB, and decide whether workers can time them.
    %   A cipher is first run in a worker. If it hangs or crashes there, it fails, and a new worker
    %   takes the remaining ciphers. If it only throws an error, it may need something that no
    %   worker has, such as a function of a script. It is then tried in this process. If it works
    %   here, all ciphers are timed here, because only times from one process can be paired.
    %   The results go to the JOURNAL. JOB returns with the fields that workers need.

    ciphers = [job.ciphers{:}];
    job.labels = {ciphers.label};
    % Only users' code can hang.
    job.callLimits = Inf(size(ciphers));
    job.callLimits(~[ciphers.isTested]) = job.settings.TimeLimit;
    receive = @(kind, c, value) onMessage(journal, ciphers, job.settings.Quiet, kind, c, value);

    usesWorkers = job.settings.Processes > 1 && all(cellfun('isempty', {ciphers.language}));
    isPending = true(size(ciphers));
    [job.packedCiphers, obstacles] = deal(cell(size(ciphers)));
    if usesWorkers
        try
            [job, obstacles] = checkInWorkers(job, journal, receive);
            isPending = ~cellfun('isempty', obstacles) & cellfun('isempty', journal.checked);
        catch cause
            if ~strcmp(cause.identifier, 'cryptobench:noWorker')
                rethrow(cause);
            end
            usesWorkers = false;
            isPending = ~ismember(job.labels, {journal.runInfo.failures.cipher});
            addNotice(journal, 'No new process could be started (%s). All ciphers were timed in this process.', ...
                      cause.message);
        end
    end

    job.chosen = find(isPending);
    journal.faults = cell(size(ciphers));
    cryptobench.measure.worker.runTask('cryptobench.measure.checkCiphers', job, receive, false);
    for c = find(~cellfun('isempty', journal.faults))
        fail(journal, c, journal.faults{c});
    end
    for c = find(~cellfun('isempty', obstacles) & ~cellfun('isempty', journal.checked))
        usesWorkers = false;
        addNotice(journal, '%s cannot run in a new process (%s). All ciphers were timed in this process.', ...
                  ciphers(c).title, cryptobench.internal.printable(obstacles{c}, 120));
    end
end

function onMessage(journal, ciphers, isQuiet, kind, c, value)
    if strcmp(kind, 'checked')
        journal.checked{c} = value;
    elseif strcmp(kind, 'fault')
        journal.faults{c} = value;
    elseif ~isQuiet
        cryptobench.internal.showStatus(sprintf('Checking %s (%d of %d)', ciphers(c).title, c, numel(ciphers)));
    end
end

function [job, obstacles] = checkInWorkers(job, journal, receive)
    % OBSTACLES has a text for each cipher that may work only in this process.
    obstacles = cell(size(job.ciphers));
    for c = 1:numel(job.ciphers)
        try
            job.packedCiphers{c} = cryptobench.measure.worker.packCipher(job.ciphers{c});
        catch
            obstacles{c} = 'it holds a value that cannot be saved';
        end
    end
    job.chosen = find(cellfun('isempty', obstacles));
    while ~isempty(job.chosen)
        ending = cryptobench.measure.worker.runTask('cryptobench.measure.checkCiphers', job, receive, true);
        if isempty(ending)
            break
        end
        c = ending.cipher;
        job.chosen = job.chosen(job.chosen > c);
        if isempty(journal.checked{c})
            fail(journal, c, rmfield(ending, 'cipher'));
        else
            addNotice(journal, 'The %s of %s could not be measured: %s', journal.checked{c}.nextStep, ...
                      job.ciphers{c}.title, ending.message);
        end
    end

    for c = find(~cellfun('isempty', journal.faults))
        fault = journal.faults{c};
        if strcmp(fault.identifier, 'cryptobench:waitsForInput')
            fail(journal, c, fault);
        else
            obstacles{c} = fault.message;
        end
    end
    for c = find(~cellfun('isempty', journal.checked) & cellfun(@(cipher) ~cipher.isTested, job.ciphers))
        obstacles{c} = dependenceOnSession(job.ciphers{c}, journal.checked{c}, job);
        if ~isempty(obstacles{c})
            journal.checked{c} = [];
        end
    end
end

function reason = dependenceOnSession(cipher, checked, job)
    [~, restore] = cryptobench.measure.worker.enterTask(job.settings); %#ok<ASGLU>
    before = cryptobench.measure.worker.globalValues();
    here = cryptobench.measure.fingerprint(cipher, checked, job);
    after = cryptobench.measure.worker.globalValues();
    reason = '';
    if ~isequaln(before, rmfield(after, setdiff(fieldnames(after), fieldnames(before))))
        reason = 'it changes a global variable';
    elseif ~isequal(here, checked.fingerprint) && isequal(here, cryptobench.measure.fingerprint(cipher, checked, job))
        % A cipher that differs from call to call proves nothing by differing between processes.
        reason = 'it gives another result there';
    end
end
