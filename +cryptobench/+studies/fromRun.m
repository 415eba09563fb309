function study = fromRun(runInfo, replace)
    % FROMRUN The description of a study that repeats an earlier run, with its settings and seed.
    %   A results folder has recipes of the ciphers and checksums of the inputs, but it holds neither
    %   users' functions nor their files. The option REPLACE must supply the first, and Inputs the
    %   second. STUDY.original keeps RUNINFO, so that runStudy can check that no input is missing.
    %   Its field replaced has the ciphers that took the place of a built-in study's own in that run.

    study = builtInStudy(runInfo.study);
    replaced = cryptobench.internal.noRecords('label', 'cipher');
    if isempty(study)
        study = ownStudy(runInfo, cryptobench.studies.replacements(replace, runInfo.ciphers, ownLabels(runInfo)));
    else
        usual = [study.ciphers{:}];
        wasReplaced = ismember({usual.title}, regexprep(runInfo.study.departures, ' is replaced by .*', ''));
        given = cryptobench.studies.replacements(replace, usual, ownLabels(runInfo));
        for old = usual(wasReplaced & ~ismember({usual.label}, {given.label}))
            [replaced(end + 1), supplied] = earlierReplacement(old, runInfo, given); %#ok<AGROW>
            study.supplied = [study.supplied, supplied];
        end
        chosen = cipherSettings(study, runInfo.ciphers, {usual(wasReplaced).label});
        study.settings = cryptobench.internal.mergeStructs(study.settings, chosen);
        study.notices = cryptobench.internal.mapCells(@(text) ['That run departed from the protocol: ', text], ...
                                                      runInfo.study.departures);
    end
    saved = runInfo.settings;
    settings = struct('Seed', saved.seed, 'Repetitions', max(1, saved.rounds), 'Timing', saved.timing, ...
                      'Read', saved.read, 'Voltage', saved.voltage, 'Current', saved.current, ...
                      'Sizes', study.sizesOf(runInfo.inputs), 'Baseline', saved.baseline, ...
                      'KeyGeneration', saved.keyGeneration);
    study.defaultOutput = fullfile('results', [study.name, '_again']);
    if saved.looks > 1
        settings.Repetitions = [];
        settings.Processes = saved.firstProcesses;
    elseif runInfo.format > 1
        settings.Processes = saved.processes;
    end
    study.settings = cryptobench.internal.mergeStructs(study.settings, settings);
    study.original = struct('run', runInfo, 'folder', '', 'replaced', replaced);
end

function labels = ownLabels(runInfo)
    labels = {};
    for saved = runInfo.ciphers
        labels = [labels, {saved.recipe(strcmp({saved.recipe.kind}, 'own')).label}]; %#ok<AGROW>
    end
end

function [replaced, supplied] = earlierReplacement(old, runInfo, given)
    % The cipher gets back the names that it had before it took the place of OLD.
    saved = runInfo.ciphers(strcmp({runInfo.ciphers.label}, old.label));
    saved.title = regexprep(saved.title, [' as ', regexptranslate('escape', old.title), '$'], '');
    [cipher, supplied] = cryptobench.studies.savedCipher(saved, runInfo, given);
    cipher.label = cipher.name;
    replaced = struct('label', old.label, 'cipher', cipher);
end

function study = builtInStudy(saved)
    % A user's study may have the name of a built-in one, so the title must agree too.
    study = [];
    if isempty(saved)
        return
    end
    for describe = struct2cell(cryptobench.studies.catalog())'
        candidate = cryptobench.studies.define(describe{1}(), false);
        if strcmp(candidate.citation, saved.citation)
            forms = [candidate, candidate.readings()];
            study = forms(strcmp({forms.name}, saved.name) & strcmp({forms.title}, saved.title));
        end
    end
end

function settings = cipherSettings(study, saved, replacedLabels)
    settings = struct();
    backends = unique({saved(~cellfun('isempty', {saved.standing})).backend});
    if isequal(backends, {'m'})
        settings.Backend = 'm';
    elseif strcmp(study.settings.Backend, 'm') && ~isempty(backends)
        settings.Backend = 'auto';
    end
    resized = saved(ismember({saved.label}, setdiff(study.resizable, replacedLabels)) & ...
                    strcmp({saved.label}, {saved.name}) & ~isnan([saved.keyBits]));
    if ~isempty(resized)
        settings.KeyBits = resized(1).keyBits;
    end
end

function study = ownStudy(runInfo, replaced)
    [ciphers, supplied] = arrayfun(@(saved) cryptobench.studies.savedCipher(saved, runInfo, replaced), ...
                                   runInfo.ciphers, 'UniformOutput', false);
    isMeasured = @(field) any(~isnan([runInfo.observations.(field)]));
    description = struct('name', 'benchmark', 'ciphers', {ciphers}, ...
                         'settings', struct('Memory', isMeasured('encryptMemory'), ...
                                            'Avalanche', isMeasured('hammingPerByte') || ...
                                            isMeasured('plaintextAvalanche')));
    if any(strcmp({runInfo.ciphers.backend}, 'native'))
        % By default, a user's cipher would move the others to M code.
        description.settings.Backend = 'auto';
    end
    saved = runInfo.study;
    if ~isempty(saved)
        for name = {'name', 'title', 'citation', 'choices'}
            description.(name{1}) = saved.(name{1});
        end
        description.claims = saved.rules;
    end
    study = cryptobench.studies.define(description, true);
    study.isBenchmark = isempty(saved);
    % Before version 1.2, a cipher without a chosen mode ran in CBC.
    study.usesFairModes = ~strcmp(runInfo.settings.estimate, 'median');
    study.supplied = [supplied{:}];
    if ~isempty(saved)
        [study.tables, study.figures, study.published] = deal(saved.tables, saved.figures, saved.published);
        if numel(saved.rules) < numel(saved.claims)
            study.notices = {['The claims are not judged, because results of format 1 do not store how to test ', ...
                              'them. To judge them, run the study from its own script.']};
        end
    end
end
