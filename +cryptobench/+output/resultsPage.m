function blocks = resultsPage(results, tables, figures)
    % RESULTSPAGE The blocks of report.html: the answer, then tables and figures. The details are folded away.
    %   TABLES comes from reportTables. FIGURES is a cell with one block for each figure in the
    %   outline of RESULTS. A figure is placed after the last table that it shows.

    plan = cryptobench.results.outline(results);
    part = @cryptobench.output.block;
    blocks = {part('title', plan.title), part('conclusion', results.conclusion)};
    if ~isempty(plan.citation)
        blocks{end + 1} = part('paragraph', ['A replication of: ', plan.citation]);
    end
    blocks = [blocks, cryptobench.output.warnings(results)];
    if isempty(results.run.study)
        blocks = [blocks, cryptobench.output.rankingBlocks(results), ...
                  folded('Every pair of ciphers', cryptobench.output.comparisonBlocks(results))];
    elseif ~isempty(results.claims)
        blocks = [blocks, {part('heading', 'Verdicts')}, verdicts(results.claims), ...
                  folded('How the verdicts are made', aboutVerdicts(results))];
    end
    blocks{end + 1} = part('heading', 'Tables and figures');
    for k = 1:numel(tables)
        follows = arrayfun(@(layout) strcmp(layout.tables{end}, tables{k}.id), plan.figures);
        blocks = [blocks, {cryptobench.output.tableBlock(tables{k})}, figures(follows)]; %#ok<AGROW>
    end
    if ~isempty(results.run.study)
        blocks = [blocks, cryptobench.output.arithmeticBlocks(results.run.study), ...
                  folded('More about the paper', aboutPaper(results.run.study, tables))];
    end
    if ~isempty(plan.choices)
        blocks = [blocks, folded('Our choices, where the paper is silent', {part('list', plan.choices)})];
    end
    method = part('paragraph', cryptobench.output.methodParagraph(results));
    blocks = [blocks, folded('Fixed cost and cost per byte', cryptobench.output.costBlocks(results)), ...
              folded('Method', [{method}, setupTables(results.run)])];
end

function blocks = folded(title, blocks)
    if ~isempty(blocks)
        blocks = {cryptobench.output.block('details', title, blocks)};
    end
end

function blocks = verdicts(claims)
    cells = [{claims.claim}; {claims.verdict}; {claims.publishedVerdict}; {claims.evidence}]';
    blocks = [{cryptobench.output.textTable('', {'Claim', 'Measured', 'Published', 'Evidence'}, cells)}, ...
              cryptobench.output.caveatBlocks(claims)];
end

function blocks = aboutVerdicts(results)
    claims = results.claims;
    percent = 100 * (cryptobench.results.constant('margin') - 1);
    rule = sprintf(['"Faster" holds if the whole 95%% interval of the ratio of times is below 1. Otherwise it ', ...
                    'fails if the interval rules out a gain of %g%%.'], percent);
    if strcmp(results.run.settings.estimate, 'median')
        rule = sprintf('A difference counts only if its whole 95%% interval lies beyond a margin of %g%%.', percent);
    end
    explanation = ['Measured verdicts come from the samples. ', rule, ' Published verdicts come from the paper''s ', ...
                   'own numbers. "One timing" is the share of rounds that would have upheld the claim alone.'];
    shares = cryptobench.internal.mapCells(@(claim) sprintf('%.0f%%', 100 * claim.singleRoundShare), claims);
    shares(isnan([claims.singleRoundShare])) = {'n/a'};
    blocks = {cryptobench.output.block('paragraph', explanation), ...
              cryptobench.output.textTable('', {'Claim', 'One timing'}, [{claims.claim}; shares]')};
end

function blocks = aboutPaper(study, tables)
    % Whether the paper agrees with itself, and whether it ranks the ciphers as we do.
    part = @cryptobench.output.block;
    blocks = cryptobench.internal.mapCells(@(text) part('paragraph', text), study.remarks);
    if ~isempty(study.contradictions)
        blocks = [blocks, {part('paragraph', 'Where the paper contradicts itself, or could mislead:'), ...
                           part('list', study.contradictions)}];
    end

    isRanked = cellfun(@(tableData) ~isempty(rankedRows(tableData, tableData.publishedValues)), tables);
    if any(isRanked)
        lines = cryptobench.internal.mapCells(@rankAgreement, tables(isRanked));
        blocks{end + 1} = cryptobench.output.textTable( ...
            'Rank agreement. Ciphers are ordered by their total, lowest first. Tau is 1 if the two orders agree', ...
            {'Table', 'Published', 'Measured', 'Kendall''s tau'}, vertcat(lines{:}));
    end
end

function rows = rankedRows(tableData, rows)
    % An average is left out, and so are the rows of a table of several metrics.
    rows = rows(isscalar(tableData.metrics) & ~(tableData.hasSizes & isnan([rows.bytes])));
end

function cells = rankAgreement(tableData)
    published = totals(rankedRows(tableData, tableData.publishedValues));
    measured = totals(rankedRows(tableData, tableData.measured));
    cells = {[tableData.id, '. ', tableData.title], ranked(tableData.headings, published), ...
             ranked(tableData.headings, measured), ...
             cryptobench.internal.rounded(cryptobench.results.kendallTau(published, measured))};
end

function values = totals(rows)
    % Throughput is total bytes divided by total time, so that its ranking matches that of the times.
    values = sum(vertcat(rows.middle), 1);
    if endsWith(rows(1).metric, 'throughput')
        values = sum([rows.bytes]) ./ sum([rows.bytes]' ./ vertcat(rows.middle), 1);
    end
end

function text = ranked(titles, values)
    [values, order] = sort(values);
    text = strjoin(titles(order(~isnan(values))), ', ');
    if isempty(text)
        text = 'n/a';
    end
end

function blocks = setupTables(runInfo)
    [ciphers, inputs, machine] = deal(runInfo.ciphers, runInfo.inputs, runInfo.machine);
    whole = @(values) strrep(cryptobench.internal.exactNumbers(values), 'NaN', 'n/a');
    setup = cryptobench.internal.mapCells(@cryptobench.internal.rounded, 1000 * [ciphers.setupSeconds]);
    cipherHeader = {'Cipher', 'Standing', 'Backend', 'Mode', 'Padding', 'Key bits', 'Key set-up (ms)'};
    cipherCells = [{ciphers.title}; {ciphers.standing}; {ciphers.backend}; {ciphers.mode}
                   {ciphers.padding}; whole([ciphers.keyBits]); setup]';
    inputCells = [{inputs.name}; whole([inputs.bytes]); {inputs.sha256}]';
    machineCells = {'Started', runInfo.started; 'Processor', machine.cpu; 'Its features', machine.features
                    'System', machine.os; 'Interpreter', machine.interpreter
                    'BLAS', machine.blas; 'BLAS threads', char(whole(machine.blasThreads))};
    blocks = {cryptobench.output.textTable('Ciphers', cipherHeader, cipherCells), ...
              cryptobench.output.textTable('Inputs', {'Input', 'Bytes', 'SHA-256'}, inputCells), ...
              cryptobench.output.textTable('Machine', {'Item', 'Value'}, machineCells)};
    for cipher = ciphers(~cellfun('isempty', {ciphers.memoryNote}))
        note = sprintf('The memory use of %s is unknown: %s.', cipher.title, cipher.memoryNote);
        blocks{end + 1} = cryptobench.output.block('paragraph', note); %#ok<AGROW>
    end
end
