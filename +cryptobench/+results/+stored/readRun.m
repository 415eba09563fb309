function runInfo = readRun(path)
    % READRUN A run's description from the run.json at PATH, checked so that a report can rely on it.

    json = cryptobench.internal.readSavedText(path);
    % The format comes first, as a newer one may have other members.
    head = cryptobench.internal.fromJson(json, struct('format', 0), path);
    if head.format > cryptobench.results.constant('format')
        error('cryptobench:newerFormat', ...
              '%s has format %g, but this cryptobench reads up to format %d. Install a newer cryptobench.', ...
              path, head.format, cryptobench.results.constant('format'));
    end
    [schema, defaults] = cryptobench.results.schema('run');
    runInfo = cryptobench.internal.fromJson(json, schema, path, defaults);
    try
        checkRun(runInfo);
        if isempty(runInfo.study)
            runInfo.study = [];
        else
            checkStudy(runInfo.study, {runInfo.inputs.group});
        end
    catch cause
        error('cryptobench:damagedResults', '%s is damaged: %s', path, cause.message);
    end
end

function checkRun(runInfo)
    cryptobench.internal.asInteger(runInfo.format, 'format', 1, Inf);
    cryptobench.internal.asInteger(runInfo.settings.rounds, 'rounds', 0, Inf);
    cryptobench.internal.checkLimit('repetitions', runInfo.settings.rounds, 'rounds');
    cryptobench.internal.asInteger(runInfo.settings.processes, 'processes', 1, max(1, runInfo.settings.rounds));
    requireListed({runInfo.settings.estimate}, {'median', 'undisturbed'}, 'estimate');
    cryptobench.internal.asInteger(runInfo.settings.looks, 'looks', 1, 100);
    require(~isempty(runInfo.ciphers) && ~isempty(runInfo.inputs), 'it lists no ciphers or no inputs.');
    requireDistinct({runInfo.ciphers.label}, 'cipher');
    languages = setdiff({runInfo.ciphers.language}, {''});
    requireListed({runInfo.ciphers.backend}, [{'m', 'native'}, languages(:)'], 'backend');
    operations = cryptobench.schemes.operations();
    require(~any(cellfun('isempty', {runInfo.ciphers.operations})), 'a cipher has no operations.');
    requireListed([runInfo.ciphers.operations], {operations.name}, 'operation');
    arrayfun(@checkRecipe, runInfo.ciphers);
    requireDistinct({runInfo.inputs.name}, 'input');
    for bytes = [runInfo.inputs.bytes]
        cryptobench.internal.asInteger(bytes, 'bytes', 0, Inf);
    end
    named = [{runInfo.observations.cipher}, {runInfo.failures.cipher}, {runInfo.costs.cipher}, ...
             {runInfo.keySamples.cipher}];
    if ~isempty(runInfo.settings.baseline)
        named{end + 1} = runInfo.settings.baseline;
    end
    requireListed(named, {runInfo.ciphers.label}, 'cipher');
    requireListed([{runInfo.observations.input}, {runInfo.reference.input}], {runInfo.inputs.name}, 'input');
    for sample = runInfo.keySamples
        cryptobench.internal.asInteger(sample.round, 'The round of a key sample', 1, runInfo.settings.rounds);
        cryptobench.internal.asInteger(sample.process, 'The process of a key sample', 1, runInfo.settings.processes);
        require(sample.seconds >= 0, 'a key sample of %s has no time.', sample.cipher);
    end
    keys = cryptobench.internal.mapCells(@(sample) sprintf('%s %d', sample.cipher, sample.round), runInfo.keySamples);
    require(numel(unique(keys)) == numel(keys), 'it lists a key sample twice.');
end

function checkRecipe(cipher)
    awaited = double(~isempty(cipher.recipe));
    for step = cipher.recipe
        requireListed({step.kind}, {'built-in', 'cascade', 'hybrid', 'own', 'study'}, 'kind of cipher');
        requireListed({step.options.type}, {'text', 'bytes', 'integer'}, 'type of option');
        isRight = step.parts == 2 * strcmp(step.kind, 'hybrid');
        if strcmp(step.kind, 'cascade')
            isRight = any(step.parts == 2:numel(cipher.recipe));
        end
        require(isRight && awaited > 0, 'the recipe of %s has the wrong number of parts.', cipher.label);
        awaited = awaited - 1 + step.parts;
    end
    require(awaited == 0, 'the recipe of %s lacks a part.', cipher.label);
end

function checkStudy(study, groups)
    require(isscalar(study), 'it describes more than one study.');
    requireListed(study.mainClaims, {study.claims.id}, 'claim');
    requireListed({study.claims.verdict}, {'holds', 'fails', 'inconclusive'}, 'verdict');
    require(isempty(study.finding) == isempty(study.mainClaims), 'its finding needs main claims.');
    requireDistinct({study.tables.id}, 'table');
    requireDistinct({study.figures.id}, 'figure');
    for id = [{study.tables.id}, {study.figures.id}]
        require(~any(ismember(id{1}, '/\:') | id{1} < 32), 'the id ''%s'' cannot be part of a file name.', id{1});
    end
    for layout = study.tables
        require(~isempty(layout.ciphers) && ~isempty(layout.metrics) && ...
                numel(layout.units) == numel(layout.metrics), ...
                'table %s needs ciphers, and a unit for each metric.', layout.id);
        requireListed(layout.printedOrder, layout.ciphers, 'cipher');
        cellfun(@cryptobench.results.unitScale, layout.units, layout.metrics);
        if ~isscalar(layout.metrics) || ~isempty(layout.pooling)
            cryptobench.internal.asWord(layout.pooling, 'pooling', {'mean', 'overall'});
        end
        require(~isempty(cryptobench.results.inGroup(groups, layout.group)), 'table %s has no inputs.', layout.id);
    end
    for layout = study.figures
        requireListed(layout.tables, {study.tables.id}, 'table');
    end
    for shown = study.pictures
        require(numel(shown.shape) > 1 && prod(shown.shape) == numel(cryptobench.internal.fromBase64(shown.base64)), ...
                'the picture ''%s'' does not have the size that it states.', shown.title);
    end
    [~, distinct] = unique(strcat({study.published.metric}, ':', {study.published.unit}));
    for entry = study.published(reshape(distinct, 1, []))
        cryptobench.results.unitScale(entry.unit, entry.metric);
    end
end

function requireDistinct(names, kind)
    for k = 2:numel(names)
        require(~any(strcmp(names{k}, names(1:k - 1))), 'it lists the %s ''%s'' twice.', kind, names{k});
    end
end

function requireListed(names, listed, kind)
    for k = 1:numel(names)
        require(any(strcmp(names{k}, listed)), 'it refers to the %s ''%s'', which it does not list.', kind, names{k});
    end
end

function require(isMet, varargin)
    if ~isMet
        error('cryptobench:damagedResults', varargin{:});
    end
end
