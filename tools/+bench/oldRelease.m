function [folder, remover] = oldRelease()
    % OLDRELEASE A temporary FOLDER with release 1.1.0 from the git history. Clearing REMOVER removes it.

    [folder, remover] = cryptobench.internal.scratchFolder();
    bench.inShell(cryptobench.internal.toolboxRoot(), ...
                  ['git archive dd40ddf | tar -x -C ', cryptobench.internal.quoteForShell(folder)]);
end
