function blocks = analysisPage(analysis, tables, illustrations)
    % ANALYSISPAGE The blocks of the chapter on an ANALYSIS, for report.html and chapter.tex.
    %   TABLES are from analysisTables. ILLUSTRATIONS is a struct row of figures, with the fields topic and block.
    %   Without those two, BLOCKS are the summary for the console.

    part = @cryptobench.output.block;
    if nargin == 1
        tables = cryptobench.output.analysisTables(analysis);
    end
    tablesOf = @(topic) {tables(strcmp({tables.topic}, topic)).block};
    chance = ['Passing proves no security. A perfect cipher fails about one check in 20 by chance, ', ...
              'and the verdict allows for that.'];
    if cryptobench.analysis.isOfHashes(analysis)
        chance = ['Passing does not prove that collisions are hard to find. A perfect hash fails up to one check ', ...
                  'in 20 by chance, and the verdict allows for that.'];
    end
    verdicts = cryptobench.internal.mapCells(@(each) part('conclusion', describeVerdict(each)), analysis.verdicts);
    failures = cryptobench.internal.mapCells(@(each) part('warning', describeFailure(each)), analysis.failures);
    blocks = [verdicts, tablesOf('verdicts'), {part('paragraph', chance)}, failures];
    notes = {part('list', [conditions(analysis), analysis.notes])};
    if nargin == 1
        blocks = [blocks, overview(analysis), tablesOf('speed'), {tables(strcmp({tables.name}, 'channel')).block}, ...
                  notes];
        return
    end

    figuresOf = @(topic) {illustrations(strcmp({illustrations.topic}, topic)).block};
    blocks = [{part('title', titleOf(analysis))}, blocks, section('The images', '', figuresOf('images'))];
    for topic = cryptobench.analysis.topics(cryptobench.analysis.isOfPairs(analysis))
        content = [figuresOf(topic.name), tablesOf(topic.name)];
        blocks = [blocks, section(topic.heading, topic.introduction, content)]; %#ok<AGROW>
    end
    speed = ...
        'Only times from one machine can be compared. M code is far slower than a library, so AES-CTR is the measure.';
    attacks = cryptobench.internal.mapCells(@(outcome) attackOn(outcome, analysis.verdicts), analysis.attacks);
    blocks = [blocks, section('Speed', speed, tablesOf('speed')), ...
              section('Chosen-plaintext attacks', '', [figuresOf('attack'), attacks{:}]), ...
              section('Method', cryptobench.output.analysisMethod(analysis), notes)];
end

function blocks = section(heading, introduction, content)
    blocks = {};
    if ~isempty(content)
        blocks = [{cryptobench.output.block('heading', heading)}, ...
                  repmat({cryptobench.output.block('paragraph', introduction)}, 1, double(~isempty(introduction))), ...
                  content];
    end
end

function blocks = attackOn(outcome, verdicts)
    if ~strcmp(verdicts(strcmp({verdicts.cipher}, outcome.cipher)).verdict, 'fails')
        outcome.findings = outcome.findings([]);  % The verdict has said the only one that it can have.
    end
    blocks = [{cryptobench.output.block('paragraph', cryptobench.analysis.attackSummary(outcome))}, ...
              cryptobench.output.attackBlocks(outcome)];
end

function blocks = overview(analysis)
    blocks = {};
    if isempty(analysis.rows)
        return
    elseif isscalar(analysis.cases) && cryptobench.analysis.isOfHashes(analysis)
        blocks = {cryptobench.output.hashTable(analysis.rows, 'The checks of the digests')};
    elseif isscalar(analysis.cases)
        blocks = {oneCaseTable(analysis)};
    else
        blocks = {failureCounts(analysis)};
    end
end

function text = titleOf(analysis)
    inputs = unique([{analysis.cases.input}, {analysis.failures.input}]);
    subject = sprintf('%d inputs', numel(inputs));
    if isscalar(inputs)
        subject = inputs{1};
    end
    text = ['Analysis of ', cryptobench.internal.listOf({analysis.verdicts.cipher}), ' on ', subject];
end

function text = describeVerdict(verdict)
    text = sprintf('%s %s. %s', verdict.cipher, strrep(verdict.verdict, 'inconclusive', 'has no clear verdict'), ...
                   verdict.reason);
end

function text = describeFailure(failure)
    text = sprintf('%s could not be analysed on %s. %s', failure.cipher, failure.input, failure.message);
end

function sentences = conditions(analysis)
    if isempty(analysis.cases)
        sentences = {sprintf('No input could be analysed. Seed %d.', analysis.seed)};
        return
    elseif cryptobench.analysis.isOfHashes(analysis)
        sentences = {sprintf('The messages were made from the start of each input, cut or repeated. Seed %d.', ...
                             analysis.seed)};
        return
    elseif cryptobench.analysis.isOfPairs(analysis)
        twins = analysis.pairs(~cellfun('isempty', {analysis.pairs.twinOf}));
        describe = @(pair) sprintf('%s is a twin of %s: they differ in one sample.', pair.input, pair.twinOf);
        sentences = [{sprintf('The images were encrypted elsewhere, and nothing was decrypted. Seed %d.', ...
                              analysis.seed)}, cryptobench.internal.mapCells(describe, twins)];
        return
    end
    sentences = {sprintf('Decryption gave each analysed input back. Seed %d.', analysis.seed)};
    if strcmp(analysis.ivPolicy, 'fixed')
        sentences{2} = ['IV policy: fixed. For NPCR and UACI both messages had the same IV and random numbers. ', ...
                        'Every standard mode fails that, because it is made for a new IV each time.'];
    elseif any(strcmp({analysis.rows.metric}, 'npcrFixedIV'))
        sentences{2} = ['IV policy: fresh. For NPCR and UACI each message had its own IV, as in real use. Their ', ...
                        'values under a fixed IV show diffusion, and decide nothing.'];
    end
    for each = analysis.cases
        if ~isempty(each.reading)
            sentences{end + 1} = strjoin([{[each.cipher, ':']}, each.reading], ' '); %#ok<AGROW>
        end
    end
    sentences = reshape(unique(sentences, 'stable'), 1, []);
end

function made = oneCaseTable(analysis)
    checks = cryptobench.analysis.checks();
    rows = analysis.rows([analysis.rows.channel] == 0);
    cells = cell(numel(rows), 7);
    for k = 1:numel(rows)
        [row, check] = deal(rows(k), checks(strcmp({checks.name}, rows(k).metric)));
        numbers = [row.plaintext, row.ciphertext, row.expected, row.low, row.high];
        cells(k, :) = [{check.title}, cryptobench.output.withDecimals(numbers, check.decimals), {row.verdict}];
    end
    cells(cellfun('isempty', cells(:, 3)), 3) = {'n/a'};
    caption = sprintf('%d bytes gave %d bytes of ciphertext', analysis.cases.bytes, analysis.cases.ciphertextBytes);
    if ~cryptobench.analysis.isOfPairs(analysis)
        caption = [caption, ', without any IV header'];
    end
    made = cryptobench.output.textTable(caption, ...
        {'Metric', 'Plaintext', 'Ciphertext', 'Random', 'At least', 'At most', 'Verdict'}, cells);
end

function made = failureCounts(analysis)
    checks = cryptobench.analysis.checks();
    rows = analysis.rows(~cellfun('isempty', {analysis.rows.verdict}));
    ciphers = {analysis.verdicts.cipher};
    [checks(strcmp({checks.needs}, 'nist')).title] = deal('NIST SP 800-22');
    [~, checkOf] = ismember({rows.metric}, {checks.name});
    titles = reshape(unique({checks(sort(checkOf)).title}, 'stable'), [], 1);
    [~, lineOf] = ismember({checks(checkOf).title}, titles);
    [~, columnOf] = ismember({rows.cipher}, ciphers);
    count = @(values) accumarray([lineOf(:), columnOf(:)], double(values(:)), [numel(titles), numel(ciphers)]);
    cells = arrayfun(@(failed, total) sprintf('%d of %d', failed, total), count(strcmp({rows.verdict}, 'fails')), ...
                     count(ones(size(rows))), 'UniformOutput', false);
    caption = 'Checks that failed, over all inputs';
    if ~cryptobench.analysis.isOfHashes(analysis)
        caption = [caption, ' and channels'];
    end
    made = cryptobench.output.textTable(caption, [{'Check'}, ciphers], [titles, cells]);
    made.isNumeric(2:end) = true;
end
