function [changes, notes] = setupChanges(a, b, ciphers, inputs)
    % SETUPCHANGES What differs in how sides A and B were measured. A typed table does not say.
    %   CIPHERS and INPUTS are as from cryptobench.published.partners.
    %   NOTES is a cell row of sentences on what could not be compared.

    [cells, notes] = deal(cell(0, 3), {});
    if ~isempty(a.measured) && ~isempty(b.measured)
        [runA, runB] = deal(a.measured.run, b.measured.run);
        schema = cryptobench.results.schema('run');
        settings = rmfield(schema.settings, {'firstRounds', 'firstProcesses'});
        [runA, runB] = deal(asPlanned(runA), asPlanned(runB));
        cells = [differing('', runA, runB, struct('toolboxVersion', ''))
                 differing('', studyOf(runA), studyOf(runB), struct('study', ''))
                 differing('', runA.machine, runB.machine, rmfield(schema.machine, {'features', 'energyNote'}))
                 differing('', runA.settings, runB.settings, settings)];
        chosen = rmfield(schema.ciphers{1}, {'label', 'title', 'standing', 'setupSeconds', 'memoryNote', 'recipe', ...
                                             'operations', 'privateKeyBytes', 'publicKeyBytes'});
        for pair = ciphers'
            cells = [cells; differing([' of ', a.labels{pair(1)}], runA.ciphers(pair(1)), runB.ciphers(pair(2)), ...
                                      chosen)]; %#ok<AGROW>
        end
        for pair = inputs'
            [inputA, inputB] = deal(a.inputs(pair(1)), b.inputs(pair(2)));
            if isnan(inputA.bytes)
                continue
            elseif any(strcmp({inputA.sha256, inputB.sha256}, 'unavailable'))
                notes{end + 1} = [inputA.name, ' has no checksum in one run, so its contents may differ.']; %#ok<AGROW>
            else
                cells = [cells; differing([' of ', inputA.name], inputA, inputB, struct('sha256', ''))]; %#ok<AGROW>
            end
        end
    end
    changes = reshape(cell2struct(cells, {'item', 'a', 'b'}, 2), 1, []);
end

function runInfo = asPlanned(runInfo)
    % How many further rounds a run took is chance, and no part of its setup.
    if ~strcmp(runInfo.settings.estimate, 'median')
        runInfo.settings.rounds = runInfo.settings.firstRounds;
        runInfo.settings.processes = runInfo.settings.firstProcesses;
    end
end

function record = studyOf(runInfo)
    record = struct('study', 'none');
    if ~isempty(runInfo.study)
        record.study = runInfo.study.name;
    end
end

function cells = differing(suffix, a, b, schema)
    cells = cell(0, 3);
    for name = fieldnames(schema)'
        texts = {spelt(a.(name{1})), spelt(b.(name{1}))};
        if ~strcmp(texts{:})
            item = [strrep(cryptobench.results.stored.columnNames(name{1}), '_', ' '), suffix];
            cells(end + 1, :) = [{item}, texts]; %#ok<AGROW>
        end
    end
end

function value = spelt(value)
    if isempty(value) || (isnumeric(value) && ~isfinite(value))
        value = 'n/a';
    elseif ~ischar(value)
        value = sprintf('%.15g', value);
    end
end
