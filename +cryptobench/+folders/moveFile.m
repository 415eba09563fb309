function moveFile(name, from, to)
    % MOVEFILE Move the file with a NAME as contentsOf gives it FROM one folder TO another.

    target = fullfile(to, name);
    cryptobench.internal.makeFolder(fileparts(target));
    cryptobench.internal.renameFile(fullfile(from, name), target);
end
