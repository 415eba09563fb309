function names = contentsOf(folder)
    % CONTENTSOF The names in FOLDER, and those in the subfolders that output may have, such as figures/images.png.

    names = cryptobench.internal.listFolder(folder);
    for name = reshape(intersect(names, {'figures', 'tables'}), 1, [])
        inner = cryptobench.internal.joinPath(folder, name{1});
        if cryptobench.internal.isFolder(inner)
            names = [names, strcat([name{1}, '/'], cryptobench.internal.listFolder(inner))]; %#ok<AGROW>
        end
    end
end
