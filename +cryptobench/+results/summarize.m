function summary = summarize(measured)
    % SUMMARIZE One record a cipher, input and operation that has samples.
    %   help cryptobench.benchmark lists the fields.

    for name = fieldnames(measured.estimates)'
        source = measured.estimates.(name{1});
        [middle, low, high] = cryptobench.results.interval(source(:, :), measured, 'time');
        % Each has a row for the estimate and for each limit, and then inputs and ciphers.
        measured.intervals.(name{1}) = reshape([middle; low; high], 3, size(source, 2), []);
    end
    summary = repmat(record(measured, 1, 1, 'encrypt'), 1, 0);
    for c = 1:numel(measured.run.ciphers)
        for k = 1:numel(measured.run.inputs)
            for operation = measured.run.ciphers(c).operations
                if any(~isnan(measured.sources.(operation{1})(:, k, c)))
                    summary(end + 1) = record(measured, c, k, operation{1}); %#ok<AGROW>
                end
            end
        end
    end
end

function row = record(measured, c, k, operation)
    cipher = measured.run.ciphers(c);
    times = measured.sources.(operation)(:, k, c);
    row = struct('cipher', cipher.label, 'input', measured.run.inputs(k).name, ...
                 'bytes', measured.bytes(k), 'operation', operation, 'backend', cipher.backend, ...
                 'mode', cipher.mode, 'keyBits', cipher.keyBits, 'rounds', sum(~isnan(times)));
    estimate = num2cell(measured.intervals.(operation)(:, k, c));
    [row.seconds, row.secondsLow, row.secondsHigh] = estimate{:};
    row.bytesPerSecond = derive('encrypt_throughput', row.seconds, row, measured);
    row.joules = derive('energy', row.seconds, row, measured);

    middleOf = @(source) measured.intervals.(source)(1, k, c);
    row.measuredJoules = middleOf([operation, 'Joules']);
    row.cpuSeconds = middleOf([operation, 'Cpu']);
    row.cycles = 1e6 * measured.run.machine.megahertz * row.cpuSeconds;
    row.cyclesPerByte = row.cycles / row.bytes;
    row.totalSeconds = middleOf('total');
    row.setupSeconds = cipher.setupSeconds;
    row.expansion = middleOf('ciphertextBytes') / row.bytes;
    % The stored names of the first and the second operation's memory are those of a cipher.
    reading = middleOf('encryptMemory');
    if ~strcmp(operation, cipher.operations{1})
        reading = middleOf('decryptMemory');
    end
    row.memoryBytes = derive('memory', reading, row, measured);
    for name = {'hammingPerByte', 'plaintextAvalanche', 'keyAvalanche'}
        row.(name{1}) = middleOf(name{1});
    end
    row.medianSeconds = cryptobench.results.medianInterval(times);
    row.disturbedRounds = nnz(measured.disturbance.(operation)(:, k, c) > 1);
    if strcmp(measured.run.settings.estimate, 'median')
        row.disturbedRounds = NaN;
    end
    row.notes = notesOn(row, reading, cipher.memoryNote, measured.run.machine.energyNote);
    if ~strcmp(cipher.operations{1}, 'encrypt')
        row.expansion = NaN;
        row.notes = strtrim([row.notes, ' totalSeconds, expansion, hammingPerByte: only a cipher has them.']);
    end
    row.outputBytes = middleOf('ciphertextBytes');
    row.privateKeyBytes = cipher.privateKeyBytes;
    row.publicKeyBytes = cipher.publicKeyBytes;
end

function value = derive(metric, source, row, measured)
    quantity = cryptobench.results.metricInfo(metric);
    value = quantity.convert(source, row.bytes, measured.run);
end

function text = notesOn(row, memoryReading, memoryNote, energyNote)
    if ~isnan(memoryReading)
        memoryNote = sprintf('under the resolution of %d bytes', cryptobench.results.constant('memoryResolution'));
    elseif isempty(memoryNote)
        memoryNote = 'not asked for';
    end
    reasons = {'secondsLow', sprintf('an interval needs %d rounds', cryptobench.results.constant('fewestRounds'))
               'measuredJoules', energyNote; 'disturbedRounds', 'this run did not record it'
               'cpuSeconds', 'the processor''s timer is too coarse for so short a call'
               'cycles', 'the CPU time or the clock frequency is unknown'
               'expansion', 'the ciphertext is not an array, or the input is empty'
               'memoryBytes', memoryNote; 'plaintextAvalanche', 'not asked for, past the TimeLimit, or no bits'
               'keyAvalanche', 'not asked for, past the TimeLimit, or the key is not an array'};
    reasons = reasons(cellfun(@(field) isnan(row.(field)), reasons(:, 1)), :)';
    text = strtrim(sprintf(repmat('%s: %s. ', 1, size(reasons, 2)), reasons{:}));
end
