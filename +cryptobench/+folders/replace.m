function replace(place, files, privateNames)
    % REPLACE Replace the output at a PLACE from prepare by FILES, completely or not at all.
    %   The new files are first written to a hidden folder (see lock). Then the old files
    %   move out and the new ones move in. The last of FILES is the marker of a complete set:
    %   its old version leaves first, and its new version arrives last.
    %
    %   FILES is a struct row from fileEntry, with names as contentsOf gives them.
    %   Only the owner may read those in the optional cell
    %   PRIVATENAMES. The user's files stay. If one has a name that is needed, it is renamed and
    %   the user is told. Figures with a folder of their own are replaced last, as a second set.

    if nargin < 3
        privateNames = {};
    end
    isElsewhere = cryptobench.folders.goesElsewhere(place, {files.name});
    replaceSet(place.folder, place.kind, files(~isElsewhere), privateNames);
    if any(isElsewhere)
        replaceSet(place.figureFolder, 'figures', files(isElsewhere), privateNames);
    end
end

function replaceSet(folder, kind, files, privateNames)
    cryptobench.internal.makeFolder(folder);
    [swap, release] = cryptobench.folders.lock(folder); %#ok<ASGLU>
    % Another process may have written here since the folder was prepared.
    cryptobench.folders.requireKind(folder, kind);
    [~, owned] = cryptobench.folders.holdings(folder);
    staying = cell(1, 0);
    if strcmp(kind, 'figures')
        % Several reports may share a folder for their figures, so only those of the same name go.
        staying = owned(~ismember(owned, {files.name}));
    end
    list = listOf(kind, [files, cellfun(@(name) entryOf(folder, name), staying)]);
    leaving = [{list.name}, owned(~ismember(owned, staying))];
    try
        swapFiles(folder, [files(1:end - 1), list, files(end)], leaving, privateNames, swap);
    catch cause
        % The hidden folder's names would mean nothing to the user.
        message = strrep(strrep(strrep(cause.message, swap.new, folder), swap.old, folder), swap.journal, folder);
        error(struct('identifier', cause.identifier, 'message', message));
    end
end

function file = entryOf(folder, name)
    file = cryptobench.internal.fileEntry(name, cryptobench.internal.readBytes(fullfile(folder, name)));
end

function list = listOf(kind, files)
    [name, schema] = cryptobench.folders.listFormat();
    records = struct('name', {files.name}, 'bytes', num2cell(cellfun('length', {files.bytes})), ...
                     'checksum', cryptobench.internal.mapCells(@cryptobench.internal.checksum, {files.bytes}));
    json = cryptobench.internal.toJson(struct('kind', kind, 'files', records), schema);
    list = cryptobench.internal.fileEntry(name, [json, newline]);
end

function swapFiles(folder, files, leaving, privateNames, swap)
    names = {files.name};
    for file = files
        path = fullfile(swap.new, file.name);
        cryptobench.internal.makeFolder(fileparts(path));
        write = @(target) cryptobench.internal.writeBytes(target, file.bytes);
        if any(strcmp(file.name, privateNames))
            cryptobench.internal.replaceFile(path, write, true);
        else
            write(path);
        end
    end
    for name = names(~ismember(names, leaving))
        keepUsersFile(fullfile(folder, name{1}));
    end

    journal = cryptobench.internal.toUtf8(strjoin(names, newline));
    cryptobench.internal.replaceFile(swap.journal, @(path) cryptobench.internal.writeBytes(path, journal));
    leaving = leaving(ismember(leaving, cryptobench.folders.contentsOf(folder)));
    [~, markerFirst] = sort(~strcmp(leaving, names{end}));
    for name = reshape(leaving(markerFirst), 1, [])
        cryptobench.folders.moveFile(name{1}, folder, swap.old);
    end
    for name = names
        cryptobench.folders.moveFile(name{1}, swap.new, folder);
    end
end

function keepUsersFile(path)
    % The disk is asked, and not a list of names, because it may ignore letter case.
    if cryptobench.internal.isFolder(path)
        error('cryptobench:cannotWrite', 'Cannot write %s: it is a folder.', path);
    elseif cryptobench.internal.isFile(path)
        [folder, stem, extension] = fileparts(path);
        kept = cryptobench.folders.unusedPath(fullfile(folder, [stem, '-kept']), extension);
        cryptobench.internal.renameFile(path, kept);
        fprintf('%s is your own file, or you have changed it. It is kept as %s\n', path, kept);
    end
end
