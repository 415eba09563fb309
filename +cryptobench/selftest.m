function passed = selftest()
    % SELFTEST Check this installation, and print what a bug report needs.
    %   cryptobench.selftest() runs known answers on each available backend, and a tiny
    %   study with a figure in a temporary folder. It takes a few seconds, and needs no test
    %   framework. A failure is an error.
    %   PASSED = cryptobench.selftest() gives a logical scalar instead.
    %
    %   Example:
    %     >> output = evalc('passed = cryptobench.selftest();');
    %     >> passed
    %     passed = 1
    %
    %
    %   See also cryptobench.build.

    machine = cryptobench.measure.machine();
    fprintf('cryptobench %s in %s\n%s on %s\n%s, %d cores; %s\n\n', cryptobench.internal.toolboxVersion(), ...
            cryptobench.internal.toolboxRoot(), machine.interpreter, machine.os, machine.cpu, machine.cores, ...
            machine.blas);

    % The third column is the word for a check that fails. The toolbox works without what is 'unavailable'.
    checks = {'Known answers in M code', @() knownAnswers('m'), 'FAILED'
              'Known answers in native code', @() knownAnswers('native'), 'FAILED'
              'A tiny study, saved and loaded', @tinyStudy, 'FAILED'
              'Figures', @drawsFigures, 'unavailable'
              'SHA-256, for checksums and OAEP', @hasDigest, 'FAILED'};
    isGood = true(size(checks, 1), 1);
    for k = 1:size(checks, 1)
        try
            outcome = checks{k, 2}();
        catch cause
            isGood(k) = strcmp(checks{k, 3}, 'unavailable');
            outcome = [checks{k, 3}, ': ', cause.message];
        end
        fprintf('%-33s %s\n', checks{k, 1}, outcome);
    end

    if nargout > 0
        passed = all(isGood);
    elseif ~all(isGood)
        error('cryptobench:selftestFailed', 'The self-test failed. Put the lines above in a bug report.');
    end
end

function outcome = knownAnswers(backend)
    count = numel(cryptobench.schemes.checkKnownAnswers(cryptobench.ciphers.catalog(), backend));
    outcome = 'not built';
    if count > 0
        outcome = sprintf('ok, %d algorithms', count);
    end
end

function outcome = tinyStudy()
    [folder, removeFolder] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    study = cryptobench.studies.resolve('paper2017');
    [settings, departures] = cryptobench.studies.chooseSettings( ...
        study, {'Sizes', 1465, 'KeyBits', 512, 'Quick', true, 'Quiet', true, 'Processes', 2});
    results = cryptobench.studies.runStudy(study, settings, departures, cryptobench.measure.Journal());
    for failure = results.failures
        error('cryptobench:selftestFailed', '%s: %s', failure.cipher, failure.message);
    end
    cryptobench.results.stored.writeFolder(results, folder, []);
    loaded = cryptobench.loadResults(folder);
    assert(isequaln(loaded.summary, results.summary), 'cryptobench:selftestFailed', 'the loaded results differ');
    outcome = 'ok';
end

function outcome = drawsFigures()
    panel = cryptobench.output.imagePanel(uint8(magic(4)), 'Test');
    cryptobench.output.chartFiles(struct('name', 'test', 'series', {{}}, 'panels', {{panel}}));
    outcome = 'ok';
end

function outcome = hasDigest()
    digest = cryptobench.hashes.compute('sha256', uint8('abc'));
    assert(isequal(digest(1:4), uint8([186, 120, 22, 191])), 'cryptobench:selftestFailed', 'it gives wrong bytes');
    outcome = 'ok';
end
