function lines = callbacks()
    % CALLBACKS Table rows on ciphers that are written in Python: what a callback costs, and what is on their clock.

    [scratch, removeScratch] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    % The bridge calls only functions of the package cryptobench, so this one joins it in Python's engine.
    cryptobench.internal.makeFolder(fullfile(scratch, '+cryptobench'));
    code = sprintf('function s = timeCallback(c, tools, ~)\naddpath(tools);\ns = bench.timeCallback(c);\n');
    cryptobench.internal.writeBytes(fullfile(scratch, '+cryptobench', 'timeCallback.m'), uint8(code));
    printed = bench.inShell(pwd(), ['../.venv/bin/python -m pip install --quiet ../python && ', ...
                                    'CRYPTOBENCH_ENGINE=octave ../.venv/bin/python ../python/time_callbacks.py ', ...
                                    cryptobench.internal.quoteForShell(scratch)]);
    seconds = sscanf(regexp(printed, 'seconds:[^\n]*', 'match', 'once'), 'seconds: %f %f %f');

    microseconds = @(value) [cryptobench.internal.rounded(1e6 * value), ' us'];
    ratio = seconds(1) / seconds(2);
    slept = 1000 * seconds(3);
    lines = {'A callback to Python on a 64x64 image', microseconds(seconds(1)), ...
             ['an empty call, ', microseconds(seconds(2))], sprintf('%.1f', ratio), bench.target(ratio, 'at most', 50)
             'A Python function that sleeps 2 ms, in benchmark on 500 KB', sprintf('%.2f ms', slept), '', '', ...
             [bench.target(slept, 'at least', 2), '; ', bench.target(slept, 'at most', 3)]};
end
