function results = runStudy(study, settings, departures, journal)
    % RUNSTUDY Measure what a study's tables need, and judge its claims.
    %   SETTINGS and DEPARTURES are from chooseSettings. No file is written. The samples also
    %   go to the JOURNAL, a cryptobench.measure.Journal, as they are taken.

    [ciphers, notices, replaced, settings] = cryptobench.studies.configureCiphers(study, settings);
    [inputs, settings.Read] = gatherInputs(study, ciphers, settings);
    notices = [study.notices, notices];
    if ~isempty(study.original)
        notices = [cryptobench.studies.checkRepeat(study, ciphers, inputs, settings), notices];
    end
    [published, notes] = publishedValues(study, settings, inputs);
    notices = [notices, cryptobench.internal.mapCells(@cryptobench.internal.printable, notes)];

    % A user's inputs may leave a group, and so its tables and figures, empty.
    isFilled = arrayfun(@(layout) ~isempty(cryptobench.results.inGroup({inputs.group}, layout.group)), study.tables);
    tables = study.tables(isFilled);
    figures = study.figures(arrayfun(@(layout) all(ismember(layout.tables, {tables.id})), study.figures));
    plan = planFor(tables, ciphers, inputs);
    findOpen = @(measured) openCalls(study.claims, measured);
    if study.isBenchmark
        findOpen = @cryptobench.results.openPairs;
    end
    [samples, runInfo] = cryptobench.measure.execute(ciphers, inputs, settings, plan, journal, findOpen);

    if study.isBenchmark
        runInfo.notices = [notices, replaced, runInfo.notices];
    else
        if ~isempty(replaced) && ~isempty(study.choices)
            study.choices = [{'These choices describe the study''s own ciphers, not those that replace them here.'}
                             study.choices(:)];
        end
        measured = cryptobench.results.measurements(samples, runInfo);
        remarks = study.remarksOn(cryptobench.studies.Judge(measured), cryptobench.studies.Judge(measured, published));
        row = @(sentences) reshape(sentences, 1, []);
        remarks = [row(remarks), attackRemarks(ciphers, study.attacked, inputs, settings.Seed)];
        runInfo.study = struct( ...
            'name', study.name, 'title', study.title, 'citation', study.citation, ...
            'finding', study.finding, 'mainClaims', {study.mainClaims}, ...
            'hasUsersInputs', ~isempty(settings.Inputs), 'notices', {row(notices)}, ...
            'departures', {row([departures, replaced])}, 'choices', {row(study.choices)}, ...
            'contradictions', {row(study.contradictions)}, 'remarks', {remarks}, 'tables', tables, ...
            'figures', figures, 'pictures', study.pictures(ciphers, inputs, settings.Seed), 'published', published, ...
            'claims', cryptobench.studies.judgeClaims(study.claims, measured, published), 'rules', study.rules);
    end
    journal.runInfo = runInfo;
    results = cryptobench.results.assemble(samples, runInfo);
end

function calls = openCalls(claims, measured)
    judge = cryptobench.studies.Judge(measured);
    calls = zeros(0, 3);
    for k = 1:size(claims, 1)
        finding = feval(claims{k, 3}, judge);
        calls = [calls; finding.openCalls]; %#ok<AGROW>
    end
end

function remarks = attackRemarks(ciphers, names, inputs, seed)
    % What the methods need does not depend on the message, so the smallest input will do.
    [~, smallest] = min(cellfun('length', {inputs.bytes}));
    input = inputs(smallest);
    input.pixels = [];
    limits = struct('Seed', seed, 'Queries', 600, 'TimeLimit', 10, 'Quiet', true);
    remarks = cell(1, 0);
    for cipher = ciphers(ismember({ciphers.name}, names) & [ciphers.isTested])
        cipher.label = [cipher.title, ', as we reconstructed it,'];
        try
            outcome = cryptobench.analysis.runAttack(cipher, cryptobench.schemes.seededKey(cipher, seed), input, ...
                                                     limits);
            remarks{end + 1} = cryptobench.analysis.attackSummary(outcome); %#ok<AGROW>
        catch cause
            remarks{end + 1} = sprintf('%s could not be attacked. %s', cipher.label, ...
                                       cryptobench.internal.printable(cause.message)); %#ok<AGROW>
        end
    end
end

function [inputs, read] = gatherInputs(study, ciphers, settings)
    if isempty(settings.Inputs)
        inputs = study.generate(settings.Sizes);
        if ~isempty(settings.Read) && ~strcmp(settings.Read, 'bytes')
            % Of the files that a study generates, only images are ever decoded.
            settings.Read = 'pixels';
            inputs = cryptobench.corpus.decodeImages(inputs);
        end
    else
        inputs = cryptobench.corpus.collect(settings.Inputs, settings.Read);
        groups = cryptobench.internal.mapCells(study.groupOf, {inputs.name});
        [inputs.group] = groups{:};
    end
    [inputs, read] = cryptobench.measure.fitInputs(inputs, ciphers, settings);
    inputs = cryptobench.corpus.withUniqueNames(inputs);
end

function [published, notes] = publishedValues(study, settings, inputs)
    [published, notes] = deal(study.published, {});
    if ~iscell(published)
        return
    end
    % The paper's columns name the study's own ciphers, whatever replaces them in this run.
    ciphers = [study.ciphers{:}];
    if study.usesFairModes
        ciphers = arrayfun(@cryptobench.measure.withFairMode, ciphers);
    end
    described = cryptobench.measure.describeRun(ciphers, inputs, settings);
    published = repmat(cryptobench.results.schema('published'), 1, 0);
    for k = find(~cellfun('isempty', study.published))
        [records, fileNotes] = cryptobench.published.forStudy(study.published{k}, study.tables(k), described);
        [published(end + (1:numel(records))), notes] = deal(records, [notes, fileNotes]);
    end
end

function plan = planFor(tables, ciphers, inputs)
    plan = repmat({{}}, numel(ciphers), numel(inputs));
    for layout = tables
        quantities = cellfun(@cryptobench.results.metricInfo, layout.metrics);
        listed = ismember({ciphers.label}, layout.ciphers);
        members = cryptobench.results.inGroup({inputs.group}, layout.group);
        plan(listed, members) = cryptobench.internal.mapCells(@(needs) [needs, quantities.needs], ...
                                                              plan(listed, members));
    end
end
