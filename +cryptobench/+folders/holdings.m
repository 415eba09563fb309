function [kind, owned, listed] = holdings(folder)
    % HOLDINGS The KIND of output in FOLDER (see kinds), or '' if there is none.
    %   OWNED is a cell row with the names of the files that are still as the toolbox wrote them.
    %   A file that was edited since then is the user's. LISTED names those files too.

    kind = '';
    owned = cell(1, 0);
    listed = owned;
    if ~cryptobench.internal.isFolder(folder)
        return
    end
    present = cryptobench.folders.contentsOf(folder);
    [listName, schema] = cryptobench.folders.listFormat();
    try
        list = cryptobench.internal.fromJson(textOf(folder, listName), schema, listName);
    catch
        [kind, owned] = withoutList(folder, present);
        listed = owned;
        return
    end
    files = list.files(ismember({list.files.name}, present));
    if ~isempty(files)
        kind = list.kind;
    end
    listed = [listed, {files.name}];
    if nargout > 1
        owned = listed(arrayfun(@(file) isUnchanged(folder, file), files));
    end
end

function answer = isUnchanged(folder, file)
    path = cryptobench.internal.joinPath(folder, file.name);
    answer = cryptobench.internal.isFile(path) && cryptobench.internal.fileSize(path) == file.bytes && ...
        strcmp(cryptobench.internal.checksum(cryptobench.internal.readBytes(path)), file.checksum);
end

function [kind, owned] = withoutList(folder, present)
    % Releases 1.0 and 1.1 wrote no list, and a copy of a folder may have lost it. One file then shows
    % the kind by its content. Each row has that file, its content, the kind, and the names that go with it.
    % Content and names are patterns or functions. The first row that matches counts.
    charts = '(images|histograms|correlation|channel)\.p(ng|df)|(metrics|channel)\.csv|report\.html';
    marks = {
        'run.json', '"toolboxVersion".*"study":\s*\[\s*\]', 'benchmark', @namesInRun
        'run.json', '"toolboxVersion"', 'study', @namesInRun
        'metrics.csv', '^cipher,mode,input,iv_policy,[^\n]*,verdict\r?\n', 'analysis', charts
        'metrics.csv', '^cipher,mode,input,iv_policy,', 'analysis', ...
            [charts, '|(attack|recovery)\.p(ng|df)|table_[a-zA-Z]+\.csv|(tables|methods)\.tex|methods\.md', ...
             '|analysis\.mat|chapter\.tex']
        'analysis.mat', @isAnalysis, 'analysis', 'analysis\.mat'
        'report.html', '<title>Attack on .*<figure>', 'attack', 'report\.html|attack\.p(ng|df)'
        'report.html', '<title>Attack on ', 'attack', 'report\.html'
        'ratios.csv', '^cipher,input,bytes,metric,a,b,', 'comparison', 'report\.html|ratios\.(csv|tex|png|pdf)'
        'readings.csv', '^claim,published,', 'readings', 'report\.html|(readings|fits)\.csv'
        'index.html', '<title>Cipher studies, replicated<', 'index', 'index\.html'
        'index.csv', '^cipher,input,file,key,', 'ciphertexts', @namesInIndex};
    for row = find(ismember(marks(:, 1)', present))
        [name, content, kind, names] = marks{row, :};
        try
            if hasContent(folder, name, content)
                owned = present(isAmong(present, names, folder));
                return
            end
        catch
            % A file that cannot be read is no proof of anything.
        end
    end
    kind = '';
    owned = cell(1, 0);
end

function answer = hasContent(folder, name, content)
    if ischar(content)
        answer = ~isempty(regexp(textOf(folder, name), content, 'once'));
    else
        answer = content(cryptobench.internal.joinPath(folder, name));
    end
end

function answer = isAnalysis(path)
    saved = cryptobench.internal.fromMatBytes(cryptobench.internal.readBytes(path));
    answer = all(isfield(saved.analysis, {'format', 'toolboxVersion', 'verdicts'}));
end

function isListed = isAmong(present, names, folder)
    if ischar(names)
        present = cryptobench.internal.mapCells(@cryptobench.internal.printable, present);
        isListed = ~cellfun('isempty', regexp(present, ['^(', names, ')$'], 'once'));
    else
        isListed = ismember(present, names(folder));
    end
end

function names = namesInRun(folder)
    runInfo = cryptobench.internal.fromJson(textOf(folder, 'run.json'), struct('files', {{''}}), 'run.json');
    names = runInfo.files;
end

function names = namesInIndex(folder)
    cells = cryptobench.internal.fromCsv(textOf(folder, 'index.csv'), ',', 'index.csv');
    names = [cells(2:end, 3)', {'keys.mat', 'index.csv'}];
end

function text = textOf(folder, name)
    text = cryptobench.internal.readText(cryptobench.internal.joinPath(folder, name));
end
