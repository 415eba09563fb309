function superviseKeys(job, usesWorkers, journal)
    % SUPERVISEKEYS Time the key generation of the ciphers whose plan asks for it, in what is left of the TimeLimit.
    %   This comes after the other samples, so that a slow key costs them nothing. It has as many rounds
    %   and processes as the first rounds. JOB and USESWORKERS are from superviseChecks. The samples go to the
    %   JOURNAL. A cipher that throws an error, hangs or crashes here keeps all that it has.

    isAsked = any(cellfun(@(needs) any(strcmp('keygen', needs)), job.plan), 2)' & ...
        ~cellfun(@(cipher) strcmp(cipher.operations{1}, 'digest'), job.ciphers);
    if ~any(isAsked)
        return
    end
    journal.runInfo.settings.keyGeneration = true;
    settings = journal.runInfo.settings;
    ciphers = find(isAsked & ~cellfun('isempty', journal.checked));
    for c = ciphers
        [journal.checked{c}.keyFault, journal.checked{c}.hasOneKey] = deal('', true);
    end
    journal.progress = cryptobench.internal.progress(job.settings.Quiet);
    receive = @(kind, c, value) onMessage(journal, numel(ciphers) * settings.firstRounds, kind, c, value);
    job.inputs = [];

    job.process = 1;
    while job.process <= settings.firstProcesses
        job.checked = journal.checked;
        job.taken = journal.runInfo.keySamples;
        job.processesLeft = settings.firstProcesses - job.process + 1;
        job.chosen = ciphers(cellfun(@(checked) isempty(checked.keyFault), job.checked(ciphers)));
        job.rounds = cryptobench.measure.roundsOf(job.process, settings);
        ending = [];
        if ~isempty(job.chosen)
            ending = cryptobench.measure.worker.runTask('cryptobench.measure.timeKeys', job, receive, usesWorkers);
        end
        if isempty(ending)
            job.process = job.process + 1;
        else
            receive('fault', ending.cipher, ending);
        end
    end
    for c = ciphers
        addNotices(journal, journal.checked{c}, job.labels{c});
    end
end

function onMessage(journal, total, kind, c, value)
    switch kind
        case 'fault'
            journal.checked{c}.keyFault = ['It failed: ', cryptobench.internal.printable(value.message, 200)];
        case 'key'
            checked = journal.checked{c};
            checked.secondsLeft = checked.secondsLeft - value.spent;
            checked.hasOneKey = checked.hasOneKey && value.isSameKey;
            journal.checked{c} = checked;
            journal.runInfo.keySamples = [journal.runInfo.keySamples, value.sample];
            count = numel(journal.runInfo.keySamples);
            journal.progress = cryptobench.internal.progress(journal.progress, count / total, ...
                                                             sprintf('Key %d of %d', count, total));
    end
end

function addNotices(journal, checked, label)
    count = nnz(strcmp({journal.runInfo.keySamples.cipher}, label));
    rounds = journal.runInfo.settings.firstRounds;
    reason = checked.keyFault;
    if isempty(reason)
        reason = 'More would have passed the TimeLimit.';
    end
    if count < rounds
        addNotice(journal, 'The key generation of %s was timed in %d of %d rounds. %s', label, count, rounds, reason);
    end
    if count > 0 && checked.hasOneKey
        addNotice(journal, '%s always has the same key, so its key generation time says nothing.', label);
    end
end
