function reply = cryptobenchDispatch(request)
    % CRYPTOBENCHDISPATCH Make one call to the toolbox for Python. Both rows are as _wire.py defines.
    %   REQUEST holds a cell of the function's name, the folder to work in ([] for any) and
    %   the inputs. REPLY holds a struct of the value, or of an error's identifier and message.

    request = reshape(uint8(request), 1, []);
    try
        parts = unpackValue(request, 1);
        if ~isempty(parts{2})
            % Leave the caller's folder after the call, because the caller may delete it.
            leave = onCleanup(@() cd(fileparts(which('cryptobenchDispatch')))); %#ok<NASGU>
            cryptobench.internal.withExactName(@cd, parts{2});
        end
        reply = packValue(struct('value', {answer(parts{1}, parts(3:end))}));
    catch cause
        reply = packValue(struct('identifier', cause.identifier, 'message', cause.message));
    end
end

function value = answer(name, inputs)
    called = str2func(['cryptobench.', name]);
    switch name
        case {'benchmark', 'reproduce', 'loadResults', 'analyze'}
            value = arrayfun(@asRun, called(inputs{:}), 'UniformOutput', false);
        case 'compare'
            value = asTables(called(inputs{:}), {'ratios', 'ranks', 'verdicts', 'setup', 'unmatched', 'notes'});
        case 'attack'
            outcome = called(inputs{:});
            value = asOutcome(outcome);
            value.stored = cryptobench.internal.matBytes(struct('results', outcome));
        case 'images'
            value = asTable(rmfield(inputs{1}.images, 'pictures'));
        case 'mainFigure'
            value = mainFigure(inputs{1});
        case {'report', 'writeKey'}
            called(inputs{:});
            value = [];
        case 'list'
            % In a cell, one size or none is still a list in Python.
            value = asTable(arrayfun(@(row) setfield(row, 'keyBits', num2cell(row.keyBits)), called()));
        case 'metrics.randomness'
            value = asTable(called(inputs{:}));
        case {'metrics.chiSquare', 'metrics.localEntropy', 'metrics.npcr', 'metrics.uaci'}
            value = cell(1, 2);
            [value{:}] = called(inputs{:});
        otherwise
            value = called(inputs{:});
    end
end

function run = asRun(results)
    % Results, or an analysis. The stored copy is exact, for Python to hand back to report or compare.
    if isfield(results, 'summary')
        run = asTables(results, {'summary', 'failures', 'comparisons', 'claims', 'costs', 'keyGeneration', ...
                                 'crossovers', 'rankings', 'conclusion'});
        run.seed = results.run.settings.seed;
        run.study = '';
        if ~isempty(results.run.study)
            run.study = results.run.study.name;
        end
    else
        run = asTables(results, {'rows', 'verdicts', 'failures', 'notes', 'seed'});
        unwanted = setdiff(fieldnames(results.attacks), {'cipher', 'input', 'verdict', 'queries'});
        run.attacks = asTable(rmfield(results.attacks, unwanted));
    end
    run.stored = cryptobench.internal.matBytes(struct('results', results));
end

function shown = mainFigure(results)
    % The PNG and the caption of the first figure of results, an analysis or an attack, or [] if there is none.
    shown = [];
    if isfield(results, 'findings')
        chart = cryptobench.output.attackChart(results);
    else
        chart = cryptobench.output.chosenChart(results, []);
    end
    if ~isempty(chart)
        files = cryptobench.output.chartFiles(chart);
        shown = struct('png', files(1).bytes, 'caption', chart.caption);
    end
end

function outcome = asOutcome(outcome)
    outcome.conclusion = cryptobench.analysis.attackSummary(outcome);
    outcome.findings = asTable(outcome.findings);
    outcome.untried = asTable(outcome.untried);
    if isfield(outcome, 'smaller') && ~isempty(outcome.smaller)
        outcome.smaller = asOutcome(outcome.smaller);
    end
end

function tables = asTables(value, names)
    % The named fields that VALUE has, with each struct array as a table.
    for name = names(isfield(value, names))
        tables.(name{1}) = value.(name{1});
        if isstruct(value.(name{1}))
            tables.(name{1}) = asTable(value.(name{1}));
        end
    end
end

function listed = asTable(records)
    % The column names are sent separately, so that a table without rows still has them.
    listed.columns = fieldnames(records);
    listed.rows = arrayfun(@struct2cell, records, 'UniformOutput', false);
end
