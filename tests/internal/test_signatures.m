function test_suite = test_signatures()
    % TEST_SIGNATURES The file from which MATLAB completes calls agrees with the public functions.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function folder = root()
    folder = fileparts(fileparts(fileparts(mfilename('fullpath'))));
end

function signatures = readSignatures()
    % A field for each function, such as metrics_npcr, with a struct array of its inputs.
    json = helpers.readText(fullfile(root(), 'resources'), 'functionSignatures.json');
    signatures = jsondecode(regexprep(json, '"(cryptobench\.|_)', '"'));
    signatures = rmfield(signatures, 'schemaVersion');
    signatures = structfun(@(signature) signature.inputs, signatures, 'UniformOutput', false);
end

function lists = leadingArguments(name)
    % Each cell holds arguments after which NAME takes options. Some options depend on the cipher.
    own = helpers.xorCipher('own');
    ciphers = [arrayfun(@(cipher) {cipher.name}, reshape(cryptobench.list(), 1, [])), {own}];
    afterEach = @(varargin) cryptobench.internal.mapCells(@(cipher) [{cipher}, varargin], ciphers);
    switch name
        case 'analyze'
            lists = [afterEach(uint8(1:9)), {{'Plain', 1}}];
        case 'attack'
            lists = afterEach(uint8(1:9));
        case {'encrypt', 'decrypt'}
            lists = afterEach(1, 1);
        case {'encryptFile', 'decryptFile'}
            lists = afterEach(tempname(), tempname(), 1);
        case 'keygen'
            lists = afterEach();
        case 'cipher'
            lists = afterEach();
            lists{end} = {'own', 'Encrypt', @(x, ~) x, 'Decrypt', @(x, ~) x};
            lists{end + 1} = {'own', 'Digest', @(x) x};
        otherwise
            others = struct('analyzeMap', {{@(x) x, 1}}, 'audit', {{}}, ...
                            'benchmark', {{'aes', 1}}, 'build', {{}}, 'cascade', {{{'aes', 'des'}}}, ...
                            'chart', {{[], 1}}, 'claim', {{'aes', 'fastest'}}, 'compare', {{'a', 'b'}}, ...
                            'energy', {{1}}, 'fromBytes', {{1, 'text'}}, 'hybrid', {{'rsa', 'aes'}}, ...
                            'metrics_randomness', {{1}}, 'report', {{[], tempname()}}, ...
                            'reproduce', {{'paper2017', 'Output', tempname()}}, 'toBytes', {{'a', 'text'}}, ...
                            'writeKey', {{tempname(), []}}, 'digest', {{'md5', 1}}, ...
                            'digestFile', {{'md5', tempname()}}, 'signMessage', {{'rsa-pss', 1, 1}}, ...
                            'verifyMessage', {{'rsa-pss', 1, 1, 1}});
            lists = {others.(name)};
    end
end

function text = refusals(name, lists, option)
    % The errors that OPTION gives with a value that no option takes.
    text = '';
    for list = lists
        try
            feval(['cryptobench.', strrep(name, '_', '.')], list{1}{:}, option, '?');
        catch cause
            text = [text, cause.message, newline]; %#ok<AGROW>
        end
    end
end

function test_each_public_function_is_listed_with_its_arguments()
    signatures = readSignatures();
    names = {};
    for package = {'', ''; '+bigint', 'bigint_'; '+metrics', 'metrics_'}'
        folder = fullfile(root(), '+cryptobench', package{1});
        files = cryptobench.internal.listFolder(folder);
        for file = reshape(files(endsWith(files, '.m') & ~strcmp(files, 'Contents.m')), 1, [])
            names{end + 1} = [package{2}, file{1}(1:end - 2)]; %#ok<AGROW>
            declared = regexp(regexp(helpers.readText(folder, file{1}), '\(.*?\)', 'match', 'once'), '\w+', 'match');
            inputs = signatures.(names{end});
            assertEqual(isempty(inputs), isempty(declared), names{end});
            for k = find(~strcmp(declared, 'varargin'))
                assertEqual(inputs(k).name, declared{k}, names{end});
            end
            hasOptions = ~isempty(inputs) && strcmp(inputs(end).kind, 'namevalue');
            assertEqual(hasOptions, any(strcmp(declared, 'varargin')), names{end});
        end
    end
    assertEqual(sort(fieldnames(signatures))', sort(names));
end

function test_options_and_their_choices_are_those_that_errors_name()
    signatures = readSignatures();
    hasOptions = structfun(@(inputs) ~isempty(inputs) && strcmp(inputs(end).kind, 'namevalue'), signatures);
    names = fieldnames(signatures);
    for name = names(hasOptions)'
        inputs = signatures.(name{1});
        options = inputs(strcmp({inputs.kind}, 'namevalue'));
        lists = leadingArguments(name{1});
        offered = regexp(refusals(name{1}, lists, 'Unknown'), '(?<=The options are: )[\w, ]+', 'match');
        assertEqual(sort({options.name}), unique(strsplit(strjoin(offered, ', '), ', ')), name{1});
        for option = options'
            choices = regexp(jsonencode(option.type), '(?<='')\w+(?='')', 'match');
            if ~isempty(choices)
                helpers.assertContains(refusals(name{1}, lists, option.name), choices{:});
            end
        end
    end
end
