function memoryWorker(job, link)
    % MEMORYWORKER The task of measureMemory. It sends the bytes that each call adds at its peak.
    %   There is a row for the cipher's first operation and one for its second, and a column for each input.

    link.begin(1, job.seconds);
    [scratch, restore] = cryptobench.measure.worker.enterTask(job.settings); %#ok<ASGLU>
    cipher = cryptobench.measure.worker.unpackCipher(job.cipher, scratch);
    state = cipher.setup(job.key, cipher.options, cipher.operations);
    cryptobench.measure.addedMemory(@() 0);  % The meter's own first use takes memory.
    added = NaN(2, numel(job.trials));
    for k = 1:numel(job.trials)
        fitted = cryptobench.schemes.user.shaped(cipher, job.trials(k).like);
        bytes = job.inputs(k).bytes;
        % The first calls also read code and build tables, which is not a cost of the message.
        first = @() cryptobench.schemes.transform(fitted, cipher.operations{1}, bytes, state);
        output = cryptobench.schemes.user.callQuietly(first);
        calls = {first};
        switch cipher.operations{end}
            case 'decrypt'
                calls{2} = @() cryptobench.schemes.transform(fitted, 'decrypt', output, state);
                cryptobench.schemes.user.requireSame(cryptobench.schemes.user.callQuietly(calls{2}), bytes, fitted);
            case 'verify'
                calls{2} = @() cipher.verify(bytes, output, state);
                cryptobench.schemes.user.callQuietly(calls{2});
        end
        added(1:numel(calls), k) = cellfun(@cryptobench.measure.addedMemory, calls);
    end
    link.send('memory', 1, added);
end
