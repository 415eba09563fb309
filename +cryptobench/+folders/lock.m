function [swap, release] = lock(folder)
    % LOCK Keep other processes from replacing the files in FOLDER until RELEASE is cleared.
    %   The lock is a hidden folder, which replace also works in. SWAP has its paths:
    %     new       the files that are waiting to move into FOLDER
    %     old       the files that have moved out
    %     journal   a list of the new files, written once all of them are complete
    %   Releasing the lock undoes an unfinished swap. So does taking over the lock of a dead process.

    root = fullfile(folder, '.cryptobench-swap');
    swap = struct('root', root, 'new', fullfile(root, 'new'), 'old', fullfile(root, 'old'), ...
                  'journal', fullfile(root, 'journal'));

    % A swap only writes and renames finished files. A lock that lasts longer belongs to a dead process.
    patienceSeconds = 5;
    waiting = tic();
    while ~claim(root)
        if toc(waiting) > 2 * patienceSeconds
            error('cryptobench:cannotWrite', 'Cannot write to %s: remove %s first.', folder, root);
        elseif toc(waiting) > patienceSeconds
            cleanUp(folder, swap);
        end
        pause(0.05);
    end
    release = onCleanup(@() cleanUp(folder, swap));
    cryptobench.internal.makeFolder(swap.new);
    cryptobench.internal.makeFolder(swap.old);
end

function claimed = claim(root)
    % mkdir succeeds with a message when the folder was already there.
    [made, message] = cryptobench.internal.withExactName(@mkdir, root);
    claimed = made && isempty(message);
    if ~made && ~cryptobench.internal.isFolder(root)
        error('cryptobench:cannotWrite', 'Cannot write to %s: %s.', fileparts(root), message);
    end
end

function cleanUp(folder, swap)
    % The last file in the journal moves last. If it is still waiting, the swap did not finish.
    if cryptobench.internal.isFile(swap.journal)
        names = strsplit(cryptobench.internal.readText(swap.journal), newline);
        if cryptobench.internal.isFile(fullfile(swap.new, names{end}))
            undo(folder, swap, names);
        end
        cryptobench.internal.removePath(swap.journal);
    end
    cryptobench.internal.removePath(swap.root);
end

function undo(folder, swap, names)
    % Every step is a rename, so this can itself be interrupted and run again.
    arrived = setdiff(intersect(names, cryptobench.folders.contentsOf(folder)), ...
                      cryptobench.folders.contentsOf(swap.new));
    for name = reshape(arrived, 1, [])
        cryptobench.folders.moveFile(name{1}, folder, swap.new);
    end
    departed = cryptobench.folders.contentsOf(swap.old);
    departed = departed(cellfun(@(name) cryptobench.internal.isFile(fullfile(swap.old, name)), departed));
    [~, markerLast] = sort(strcmp(departed, names{end}));
    for name = reshape(departed(markerLast), 1, [])
        cryptobench.folders.moveFile(name{1}, swap.old, folder);
    end
end
