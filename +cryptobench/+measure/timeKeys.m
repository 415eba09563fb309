function timeKeys(job, link)
    % TIMEKEYS The task that times key generation, for JOB.chosen in the rounds JOB.rounds. See supervise for LINK.
    %   The search for a prime may be short or long, so one key says little. Each round therefore has
    %   its own random stream, which is not that of the key in the other samples. The task sends each
    %   fault, and for each sample a struct with the fields sample, spent (seconds) and isSameKey.

    [scratch, restore] = cryptobench.measure.worker.enterTask(job.settings); %#ok<ASGLU>
    makers = arrayfun(@(c) newMaker(c, job), job.chosen);
    for number = job.rounds
        for k = orderOfRound(numel(makers), number, job.settings.Seed)
            maker = makers(k);
            if maker.hasFailed || any(maker.rounds == number) || maker.spent + mean(maker.seconds) > maker.allowance
                continue
            end
            try
                makers(k) = takeSample(maker, number, job, link, scratch);
            catch cause
                makers(k).hasFailed = true;
                cryptobench.measure.worker.sendFault(link, maker.cipher, job.labels{maker.cipher}, cause);
            end
        end
    end
end

function maker = newMaker(c, job)
    % SECONDS has the time of each key so far, from which that of the next one is estimated.
    checked = job.checked{c};
    taken = job.taken(strcmp({job.taken.cipher}, job.labels{c}));
    maker = struct('cipher', c, 'timer', [], 'calls', 1, 'rounds', [taken.round], 'hasFailed', false, ...
                   'seconds', [checked.keySeconds, taken.seconds], 'spent', 0, ...
                   'allowance', checked.secondsLeft / job.processesLeft);
end

function order = orderOfRound(count, number, seed)
    restore = cryptobench.arith.useSeed(seed, sprintf('order of keys %d', number)); %#ok<NASGU>
    order = cryptobench.measure.randomOrder(count);
end

function maker = takeSample(maker, number, job, link, scratch)
    [c, started] = deal(maker.cipher, tic());
    checked = job.checked{c};
    % No estimate can foresee an unlucky key, so a worker is stopped when all the time is spent.
    link.begin(c, checked.secondsLeft - maker.spent);
    if isempty(maker.timer)
        maker = prepared(maker, cryptobench.measure.worker.unpackCipher(job.ciphers{c}, scratch));
    end
    restore = cryptobench.arith.useSeed(job.settings.Seed, sprintf('key %d', number)); %#ok<NASGU>
    % A user's Keygen may use rand. This draw also starts the new stream, which must not be on the clock.
    cryptobench.internal.seedRand(cryptobench.arith.randomIntegers(2^32, 1) - 1);
    batch = cryptobench.schemes.user.callQuietly(@() runBatch(maker.timer, maker.calls));

    sample = struct('cipher', job.labels{c}, 'round', number, 'process', job.process, ...
                    'seconds', batch.times(1) / maker.calls, 'calls', maker.calls);
    spent = toc(started);
    [maker.spent, maker.seconds(end + 1)] = deal(maker.spent + spent, sample.seconds);
    link.send('key', c, struct('sample', sample, 'spent', spent, 'isSameKey', isequaln(batch.key, checked.key)));
end

function maker = prepared(maker, cipher)
    [makeKey, options] = deal(cipher.keygen, cipher.options);
    maker.timer = cipher.timerOf(@() makeKey(options));
    % Where a key takes long, warming up and batching change nothing that a sample could show.
    if mean(maker.seconds) < min(0.5, maker.allowance / 4)
        cryptobench.measure.timeBatch(maker.timer, 1);
        maker.calls = cryptobench.measure.calibrate(maker.timer);
    end
end

function batch = runBatch(timer, calls)
    [batch.times, batch.key] = timer(calls);
end
