function files = snapshot(folder)
    % SNAPSHOT The names and bytes of everything in FOLDER, to compare before and after.

    names = cryptobench.folders.contentsOf(folder);
    names = names(~ismember(names, {'figures', 'tables'}));
    files = [names; cellfun(@(name) cryptobench.internal.readBytes(fullfile(folder, name)), names, ...
                            'UniformOutput', false)];
end
