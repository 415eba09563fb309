function lines = mainJob()
    % MAINJOB Table rows for experiments/paper2017.m beside that of release 1.1.0, which comes from the git history.

    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    root = cryptobench.internal.toolboxRoot();
    bench.inShell(root, ['cp -R +cryptobench Contents.m corpora experiments src ', folder]);
    [old, removeOld] = bench.oldRelease(); %#ok<ASGLU>
    program = cryptobench.internal.quoteForShell(fullfile(matlabroot(), 'bin', 'octave-cli'));
    job = @(place) bench.timer(@() bench.inShell(place, [program, ' --norc --quiet experiments/paper2017.m >printed']));
    [ours, theirs, speedUp] = bench.sideBySide(job(folder), job(old), 3);
    count = nnz(cryptobench.internal.readText(fullfile(folder, 'printed')) == newline);
    lines = {'The whole paper2017 study', sprintf('%.0f s', ours), sprintf('release 1.1.0, %.0f s', theirs), ...
             sprintf('%.2f', 1 / speedUp), bench.target(1 / speedUp, 'at most', 1.5)
             'The lines that it prints', sprintf('%d', count), '', '', bench.target(count, 'at most', 70)};
end
