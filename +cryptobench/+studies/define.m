function study = define(description, isUsers)
    % DEFINE Check a study's DESCRIPTION, and fill in what it leaves out.
    %   Every study has the same fields. A user (ISUSERS true) may set those that help
    %   cryptobench.reproduce lists. The built-in studies may also set these:
    %     resizable        cell of the labels to which KeyBits applies
    %     needsNative      true if M code would take hours in the protocol's mode
    %     sizesInM         the sizes without native code, for a study that must then keep its modes
    %     quickSizes       the sizes for Quick, if the protocol has too many
    %     generate         INPUTS = generate(SIZES) makes the study's inputs
    %     sizesOf          SIZES = sizesOf(INPUTS) is the reverse, on the records of an earlier run
    %     groupOf          GROUP = groupOf(NAME) gives the group of a user's input
    %     figures          struct row from cryptobench.results.figureOf
    %     pictures         PICTURES = pictures(CIPHERS, INPUTS, SEED) makes images for the report
    %     contradictions   cell of sentences on where the paper contradicts itself
    %     remarksOn        SENTENCES = remarksOn(ONSAMPLES, ONPAPER) says what else two Judges show
    %     attacked         cell of the names of the reconstructed ciphers, whose report shows what an attack does
    %     readings         STUDIES = readings() gives other ways to read the paper, each as a study
    %     finding          the words for the paper's main finding, and mainClaims the ids of the claims that it needs
    %     defaultOutput    the folder for a run without the option Output, if it is not results/NAME
    %     takesMinutes     true for a reading that runs only if it is asked for by name
    %     hasPrivateCiphers  true if users cannot name its ciphers, and so neither rebuild them nor decrypt with them
    %   fromRun sets these, to repeat an earlier run:
    %     original         struct with that run's description and folder
    %     notices          cell of sentences for the top of the report
    %     usesFairModes    true if block ciphers without a chosen mode run in CTR, as in every user's study
    %     isBenchmark      true if that run was no study
    %     supplied         cell of the labels whose ciphers already come from the option Replace
    %   Users write three fields in a short form, which this function expands to:
    %     tables           struct row from cryptobench.results.tableOf
    %     published        struct row from cryptobench.published.readRecords, or a cell of paths to read later
    %     claims           cell with the columns id, wording and test; see cryptobench.studies.Judge.
    %                      The field rules keeps a user's claims as data; see claimRule
    if ~isscalar(description)
        refuse('be one struct. Set its fields one by one, or put cells in double braces: ''ciphers'', {{...}}');
    end
    defaults = struct('name', '', 'title', '', 'citation', '', 'ciphers', {{}}, 'sizes', [], 'inputs', [], ...
                      'tables', 'times', 'published', '', 'claims', {{}}, ...
                      'choices', {{}}, 'settings', struct());
    others = struct('resizable', {{}}, 'needsNative', false, 'quickSizes', [], 'groupOf', @(~) '', 'figures', [], ...
                    'generate', @(sizes) cryptobench.corpus.texts('english', sizes, []), ...
                    'pictures', @(~, ~, ~) [], 'contradictions', {{}}, 'sizesOf', @(inputs) [inputs.bytes], ...
                    'remarksOn', @(~, ~) {}, 'readings', @() [], 'takesMinutes', false, 'original', [], ...
                    'attacked', {{}}, 'notices', {{}}, 'isBenchmark', false, 'supplied', {{}}, ...
                    'defaultOutput', '', 'finding', '', 'mainClaims', {cell(1, 0)}, 'usesFairModes', isUsers, ...
                    'hasPrivateCiphers', false, 'sizesInM', [], ...
                    'rules', repmat(cryptobench.results.schema('rule'), 1, 0));
    if ~isUsers
        defaults = cryptobench.internal.mergeStructs(others, defaults);
    end
    fields = [fieldnames(description), struct2cell(description)]';
    study = checkTexts(cryptobench.internal.mergeStructs(others, ...
                                                         cryptobench.internal.parseOptions(defaults, fields(:)')));
    study.settings = withInputs(study.settings, study.sizes, study.inputs);

    ciphers = cryptobench.measure.chooseCiphers(study.ciphers, 'auto');
    study.ciphers = num2cell(ciphers);
    if isUsers
        study.generate = @(sizes) cryptobench.corpus.textsFor(ciphers, sizes);
        study.resizable = {ciphers(arrayfun(@hasDefaultKeySize, ciphers)).label};
        if ~isempty(study.claims)
            study.rules = rulesOf(study.claims, study.sizes);
        end
        [study.claims, judged] = cryptobench.studies.claimTests(study.rules, ciphers);
        study.tables = layouts(study.tables, judged, ciphers);
    end
    if isempty(study.figures)
        study.figures = arrayfun(@(layout) cryptobench.results.figureOf(layout.id, layout), study.tables);
    end
    if isempty(study.published)
        study.published = repmat(cryptobench.results.schema('published'), 1, 0);
    elseif isUsers
        study.published = pathsOf(asCell(study.published), numel(study.tables));
        if ~any(ismember(lower(fieldnames(study.settings)), {'sizes', 'inputs'}))
            study = withPublishedSizes(study);
        end
    end
end

function study = withPublishedSizes(study)
    sizes = [];
    for k = find(~cellfun('isempty', study.published))
        layout = study.tables(k);
        try
            published = cryptobench.published.typed.readTable(study.published{k}, layout.metrics{1}, ...
                                                              layout.units{1}, sizes);
        catch cause
            % The option Sizes or Inputs may yet make the table clear, and reproduce asks for one of them.
            if strcmp(cause.identifier, 'cryptobench:ambiguousTable')
                return
            end
            rethrow(cause);
        end
        own = cryptobench.published.rowsOf(published);
        sizes = [sizes, own(~ismember(own, sizes))]; %#ok<AGROW>
    end
    if ~isempty(sizes)
        study.settings.Sizes = sizes;
        study.choices{end + 1} = ['The protocol has the sizes of the published tables, where a KB is taken as ', ...
                                  '1024 bytes, an MB as a million, and a size without a unit as bytes.'];
    end
end

function paths = pathsOf(paths, tableCount)
    if numel(paths) > tableCount
        refuse(sprintf('have at most one published file for each of its %d tables, but has %d', tableCount, ...
                       numel(paths)));
    end
    paths = reshape(paths, 1, []);
    for k = find(~cellfun(@(path) isempty(path) || isequal(path, ''), paths))
        paths{k} = cryptobench.internal.absolutePath(paths{k}, 'The study''s published');
    end
end

function study = checkTexts(study)
    study.name = cryptobench.internal.asText(study.name, 'The study''s name');
    if isempty(regexp(cryptobench.internal.printable(study.name), '^\w[\w.-]*$', 'once'))
        refuse('have a name of letters, digits, dots, - and _, because it names a folder');
    elseif isempty(study.title)
        study.title = study.name;
    end
    study.title = cryptobench.internal.asLabel(study.title, 'The study''s title');
    study.citation = cryptobench.internal.printable(cryptobench.internal.asText(study.citation, ...
                                                                                'The study''s citation'));
    study.choices = cryptobench.internal.mapCells(@(text) cryptobench.internal.asLabel(text, 'Each choice'), ...
                                                  asCell(study.choices));
end

function settings = withInputs(settings, sizes, inputs)
    if ~(isstruct(settings) && isscalar(settings))
        refuse('have settings that are a struct of the options of cryptobench.reproduce');
    elseif ~isempty(sizes) && ~isempty(inputs)
        refuse('have sizes or inputs, not both');
    elseif ~isempty(sizes)
        settings.Sizes = sizes;
    elseif ~isempty(inputs)
        settings.Inputs = inputs;
    end
end

function answer = hasDefaultKeySize(cipher)
    % If the study chose a key size, its label probably names that size, so KeyBits must not change it.
    [~, names] = cryptobench.ciphers.catalog();
    answer = numel(cipher.keyBits) > 1 && any(strcmp(cipher.name, names));
    if answer
        usual = cryptobench.ciphers.resolve(cipher.name);
        answer = cipher.options.KeyBits == usual.options.KeyBits && strcmp(cipher.label, usual.label);
    end
end

function values = asCell(values)
    if isempty(values)
        values = {};
    end
    values = cryptobench.internal.asList(values);
end

function tables = layouts(rows, judged, ciphers)
    if isequal(rows, 'times')
        operations = cryptobench.results.operationsOf(struct('ciphers', ciphers));
        rows = [strcat({operations.name}, '_time'); repmat({'ms'}, size(operations))]';
    elseif ~iscell(rows) || size(rows, 2) ~= 2 || isempty(rows)
        refuse('have tables that are a cell with a metric and a unit in each row');
    end
    tables = [];
    for k = 1:size(rows, 1)
        tables = [tables, layoutOf(k, cryptobench.results.metricInfo(rows{k, 1}), rows{k, 2}, ciphers)]; %#ok<AGROW>
    end
    % Only what a table needs is measured, so each metric that a claim uses gets one.
    for metric = reshape(setdiff(judged, [tables.metrics]), 1, [])
        quantity = cryptobench.results.metricInfo(metric{1});
        unit = regexprep(quantity.unit, {'^s$', '^B/s$'}, {'ms', 'MB/s'});
        tables(end + 1) = layoutOf(numel(tables) + 1, quantity, unit, ciphers); %#ok<AGROW>
    end
end

function layout = layoutOf(number, quantity, unit, ciphers)
    cryptobench.results.unitScale(unit, quantity.metric);
    hasMetric = arrayfun(@(cipher) any(ismember(quantity.operations, cipher.operations)), ciphers);
    if ~any(hasMetric)
        refuse(sprintf('have tables only of what its ciphers do, but none has %s', quantity.metric));
    end
    layout = cryptobench.results.tableOf(sprintf('%d', number), quantity.metric, unit, {ciphers(hasMetric).label});
end

function rules = rulesOf(claims, sizes)
    % Besides values from cryptobench.claim, a cell with rows such as {'mine', 'faster', 'aes'} is accepted.
    isRule = @(claim) isstruct(claim) && isfield(claim, 'relation');
    if iscell(claims) && all(cellfun(isRule, claims(:)))
        claims = [claims{:}];
    end
    if isRule(claims)
        rules = reshape(claims, 1, []);
    elseif iscell(claims) && any(size(claims, 2) == [3, 4]) && ~any(cellfun(isRule, claims(:)))
        claims(:, end + 1:4) = {''};
        rules = arrayfun(@(k) cryptobench.studies.claimRule(claims{k, 1:3}, 'Operation', claims{k, 4}), ...
                         1:size(claims, 1));
    else
        refuse(['have claims that are a cell of values from cryptobench.claim, or a cell with rows such as ', ...
                '{''mine'', ''faster'', ''aes''}']);
    end
    if isnumeric(sizes) && ~isempty(sizes) && ~all(ismember([rules.sizes], round(sizes)))
        refuse(sprintf('have claims only on its own sizes, but one is on %d bytes', ...
                       min(setdiff([rules.sizes], round(sizes)))));
    end
end

function refuse(requirement)
    error('cryptobench:badStudy', 'STUDY must %s.', requirement);
end
