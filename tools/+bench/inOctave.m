function numbers = inOctave(root, code)
    % INOCTAVE The row NUMBERS that CODE leaves in a new Octave, with the toolbox in the folder ROOT.

    program = cryptobench.internal.quoteForShell(fullfile(matlabroot(), 'bin', 'octave-cli'));
    code = cryptobench.internal.quoteForShell([code, '; fprintf(''\nnumbers: %s\n'', mat2str(numbers));']);
    printed = bench.inShell(root, [program, ' --norc --quiet --no-history --eval ', code]);
    line = regexp(printed, 'numbers: \[?([^\]\n]*)', 'tokens', 'once');
    numbers = sscanf(line{1}, '%f')';
end
