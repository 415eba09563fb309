function place = prepare(folder, kind, names, figureFolder)
    % PREPARE Check, before any work is done, that output of one KIND (see kinds) can go to FOLDER.
    %   The folder is made if it is missing. One that holds another kind of output is refused.
    %   The optional cell row NAMES lists the files that will be written. The PNG and PDF files
    %   among them go to the optional FIGUREFOLDER, the user's option Figures. FOLDER is absolute.
    %   PLACE is the first argument of replace.

    if nargin < 3
        names = {};
    end
    if nargin < 4 || isempty(figureFolder)
        figureFolder = folder;
    end
    figureFolder = cryptobench.internal.absolutePath(figureFolder, 'Figures');
    place = struct('folder', folder, 'kind', kind, 'figureFolder', '');
    cryptobench.folders.requireKind(folder, kind);
    cryptobench.internal.makeFolder(folder);
    if ~isSameFolder(figureFolder, folder)
        place.figureFolder = figureFolder;
        isFigure = cryptobench.folders.goesElsewhere(place, names);
        cryptobench.folders.prepare(figureFolder, 'figures', names(isFigure));
        names = names(~isFigure);
    end
    for name = names
        path = fullfile(folder, name{1});
        cryptobench.internal.makeFolder(fileparts(path));
        % Windows cannot replace a file that another program, such as Excel, has open.
        if cryptobench.internal.isFolder(path) || (ispc && cryptobench.internal.isFile(path))
            [~, ~] = cryptobench.internal.openFile(path, 'r+');
        end
    end
end

function answer = isSameFolder(path, folder)
    answer = cryptobench.internal.isFolder(path) && ...
        strcmp(cryptobench.internal.canonicalPath(path), cryptobench.internal.canonicalPath(folder));
end
