function blocks = analysisPage(analysis, tables, illustrations)
    % ANALYSISPAGE The blocks of report.html for an ANALYSIS.
    %   TABLES are from analysisTables. ILLUSTRATIONS is a struct row of figures, with the fields topic and block.
    %   Without those two, BLOCKS are the summary for the console.

    part = @cryptobench.output.block;
    isForConsole = nargin == 1;
    if isForConsole
        tables = cryptobench.output.analysisTables(analysis);
        illustrations = cryptobench.internal.noRecords('topic', 'block');
    end
    chance = ['Passing proves no security. A perfect cipher fails about one check in 20 by chance, ', ...
              'and the verdict allows for that.'];
    warnings = [cryptobench.internal.mapCells(@describeFailure, analysis.failures), analysis.notes];
    verdicts = cryptobench.internal.mapCells(@(each) part('paragraph', describeVerdict(each)), analysis.verdicts);
    blocks = [verdicts, {illustrations(strcmp({illustrations.topic}, 'attack')).block}, ...
              {tables(1).block, part('paragraph', chance), part('list', conditions(analysis))}, ...
              cryptobench.internal.mapCells(@(text) part('warning', text), warnings)];
    if isscalar(analysis.cases)
        blocks{end + 1} = oneCaseTable(analysis);
    elseif ~isempty(analysis.rows)
        blocks{end + 1} = failureCounts(analysis);
    end
    if isForConsole
        blocks = [blocks, {tables(strcmp({tables.file}, 'channel.csv')).block}];
        return
    end

    blocks = [{part('title', titleOf(analysis))}, blocks];
    for outcome = analysis.attacks
        if ~strcmp(analysis.verdicts(strcmp({analysis.verdicts.cipher}, outcome.cipher)).verdict, 'fails')
            outcome.findings = outcome.findings([]); %#ok<FXSET> The verdict has said the only one that it can have.
        end
        blocks = [blocks, {part('heading', ['The attack on ', outcome.cipher]), ...
                           part('paragraph', cryptobench.analysis.attackSummary(outcome))}, ...
                  cryptobench.output.attackBlocks(outcome)]; %#ok<AGROW>
    end
    checks = cryptobench.analysis.checks();
    for topic = reshape(unique({checks.topic}, 'stable'), 1, [])
        content = [{illustrations(strcmp({illustrations.topic}, topic{1})).block}, ...
                   {tables(strcmp({tables.topic}, topic{1})).block}];
        if ~isempty(content)
            first = checks(find(strcmp({checks.topic}, topic{1}), 1));
            blocks = [blocks, {part('heading', topic{1}), part('paragraph', introduction(first.name))}, ...
                      content]; %#ok<AGROW>
        end
    end
    blocks = [blocks, {part('heading', 'Method'), part('paragraph', cryptobench.output.analysisMethod(analysis))}];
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
    caption = sprintf('%d bytes gave %d bytes of ciphertext, without any IV header', analysis.cases.bytes, ...
                      analysis.cases.ciphertextBytes);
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
    made = cryptobench.output.textTable('Checks that failed, over all inputs and channels', [{'Check'}, ciphers], ...
                                        [titles, cells]);
    made.isNumeric(2:end) = true;
end

function text = introduction(firstCheck)
    % What the reader needs to know about the topic that begins with the check of that name.
    texts.entropy = ['"Random" is what random data of that size gives. ', ...
                     'For local entropy, papers often quote the limits 7.901901 to 7.903037. Those are too ', ...
                     'narrow: random data passes them only 28% of the time.'];
    texts.npcr = ['NPCR is the share of samples that change, and UACI is by how much. The first table of each is ', ...
                  'for a change in the middle sample. The trials also change the first, the last and random ones.'];
    texts.keyAvalanche = ['Each part of the key is changed by the least step that changes the ciphertext. The key ', ...
                          'space is an upper bound: different keys may still give the same cipher.'];
    texts.croppedPsnr = ['The upper left quarter of the cipher image is set to 0, or 5% of its samples are made ', ...
                         'black or white. Then it is decrypted. A higher PSNR means that more survives. This says ', ...
                         'nothing about security, and a cipher that spreads every change must lose everything.'];
    texts.nistFrequency = ['These are the statistical tests of NIST Special Publication 800-22, on the first ', ...
                           'million bits of one ciphertext, or on all of it if it is shorter.'];
    text = texts.(firstCheck);
end
