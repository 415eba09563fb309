function runInfo = describeRun(ciphers, inputs, settings)
    % DESCRIBERUN What run.json says of a run that is about to start.
    %   The fields that need measuring are empty or NaN. cryptobench.results.schema lists them all.

    runInfo.format = cryptobench.results.constant('format');
    runInfo.toolboxVersion = cryptobench.internal.toolboxVersion();
    runInfo.started = datestr(now(), 'yyyy-mm-ddTHH:MM:SS'); %#ok<TNOW1,DATST>
    runInfo.settings = struct('seed', settings.Seed, 'rounds', 0, 'timing', settings.Timing, ...
                              'voltage', settings.Voltage, 'current', settings.Current, ...
                              'processes', 1, 'baseline', baselineLabel(settings.Baseline, ciphers), ...
                              'read', settings.Read, 'keyGeneration', settings.KeyGeneration, ...
                              'estimate', 'undisturbed', 'looks', 1, 'firstRounds', 0, 'firstProcesses', 1);
    if isempty(settings.Repetitions)
        runInfo.settings.looks = cryptobench.results.constant('looks');
    end
    runInfo.machine = cryptobench.measure.machine();
    runInfo.ciphers = arrayfun(@describeCipher, ciphers);
    runInfo.inputs = describeInputs(inputs);
    runInfo.observations = repmat(cryptobench.results.schema('observation'), 1, 0);
    runInfo.failures = cryptobench.internal.noRecords('cipher', 'input', 'message');
    runInfo.notices = [cell(1, 0), inputs.notes];
    runInfo.costs = repmat(cryptobench.results.schema('cost'), 1, 0);
    runInfo.reference = cryptobench.internal.noRecords('title', 'input', 'seconds');
    runInfo.keySamples = repmat(cryptobench.results.schema('keySample'), 1, 0);
    runInfo.study = [];
end

function label = baselineLabel(baseline, ciphers)
    label = '';
    if ~isempty(baseline)
        label = ciphers(cryptobench.measure.findCipher(baseline, ciphers, 'Baseline')).label;
    end
end

function record = describeCipher(cipher)
    unset = struct('Mode', modeOfParts(cipher), 'Padding', '', 'KeyBits', NaN, 'BlockBits', NaN);
    options = cryptobench.internal.mergeStructs(unset, cipher.options);
    modes = cryptobench.schemes.modes();
    if isempty(options.Padding) && isfield(cipher.options, 'Mode') && modes.(options.Mode).needsWholeBlocks
        options.Padding = modes.(options.Mode).paddings{1};
    end
    record = struct('label', cipher.label, 'title', cipher.title, 'name', cipher.name, ...
                    'standing', cipher.standing, 'backend', cryptobench.schemes.chooseBackend(cipher), ...
                    'mode', options.Mode, 'padding', options.Padding, ...
                    'keyBits', options.KeyBits, 'blockBits', options.BlockBits, 'setupSeconds', NaN, ...
                    'memoryNote', '', 'reading', '', 'details', '', 'recipe', cryptobench.results.recipeOf(cipher), ...
                    'operations', {cipher.operations}, 'library', '', 'privateKeyBytes', NaN, 'publicKeyBytes', NaN);
    if strcmp(record.backend, 'native')
        record.library = cipher.library();
    end
    stated = rmfield(options, setdiff(fieldnames(options), fieldnames(unset)));
    record.details = strjoin(unstatedOptions(cipher, stated, record.backend, ''), ', ');
    record.language = cipher.language;
    if ~isempty(cipher.language)
        record.backend = cipher.language;
    end
end

function texts = unstatedOptions(cipher, stated, backend, prefix)
    % The options of a built-in cipher, and of its parts, that differ from their defaults and from those STATED.
    texts = {};
    parts = cipher.parts(cipher.options);
    for k = 1:numel(parts)
        texts = [texts, unstatedOptions(parts{k}, stated, backend, [parts{k}.title, ' with '])]; %#ok<AGROW>
    end
    [listed, names] = cryptobench.ciphers.catalog();
    if ~isempty(parts) || ~cipher.isTested || ~any(strcmp(cipher.name, names))
        return
    end
    defaults = listed(strcmp(cipher.name, names)).options;
    for name = reshape(setdiff(intersect(fieldnames(defaults), fieldnames(cipher.options)), {'Backend'}), 1, [])
        value = cipher.options.(name{1});
        isStated = isfield(stated, name{1}) && isequal(value, stated.(name{1}));
        if ~isStated && ~isequal(value, defaults.(name{1})) && ~isempty(value)
            texts{end + 1} = [prefix, optionText(name{1}, value)]; %#ok<AGROW>
        end
    end
    if ~strcmp(cryptobench.schemes.chooseBackend(cipher), backend)
        texts{end + 1} = [cipher.title, ' in M code'];
    end
end

function text = optionText(name, value)
    if isa(value, 'uint8')
        text = sprintf('%s of %d bytes', name, numel(value));
    else
        text = [name, ' ', num2str(value)];
    end
end

function mode = modeOfParts(cipher)
    % If the parts have one mode, as in a hybrid of RSA and AES, that mode explains much of the time.
    parts = cipher.parts(cipher.options);
    parts = parts(cellfun(@(part) isfield(part.options, 'Mode'), parts));
    modes = unique(cryptobench.internal.mapCells(@(part) part.options.Mode, parts));
    mode = '';
    if isscalar(modes)
        mode = modes{1};
    end
end

function records = describeInputs(inputs)
    % A checksum only helps to match the inputs of two runs, so it must not hold up this one.
    sizes = cellfun('length', {inputs.bytes});
    checksums = repmat({'unavailable'}, size(sizes));
    [~, shortestFirst] = sort(sizes);
    [started, secondsAllowed] = deal(tic(), 2);
    for k = shortestFirst
        hashed = cryptobench.hashes.compute('sha256', inputs(k).bytes, secondsAllowed - toc(started));
        if ~isempty(hashed)
            checksums{k} = cryptobench.internal.toHex(hashed);
        end
    end
    records = struct('name', {inputs.name}, 'group', {inputs.group}, 'bytes', num2cell(sizes), 'sha256', checksums);
end
