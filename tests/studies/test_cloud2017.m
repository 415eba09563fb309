function test_suite = test_cloud2017()
    % TEST_CLOUD2017 The claims of the fifth study, on the paper's numbers and on made-up times.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function claims = judged(changed, factor)
    % The times follow the paper's cycles, but those of the cipher CHANGED are FACTOR times as long.
    study = cryptobench.studies.resolve('cloud2017');
    ciphers = [study.ciphers{:}];
    settings = cryptobench.studies.chooseSettings(study, {'Repetitions', 6});
    runInfo = cryptobench.measure.describeRun(ciphers, study.generate(100), settings);
    runInfo.settings.firstRounds = 0;  % Judging each round alone would only take time.
    samples = [];
    for entry = study.published
        quantity = cryptobench.results.metricInfo(entry.metric);
        input = runInfo.inputs(1 + strcmp(entry.table, '4'));
        seconds = entry.value * factor^strcmp(entry.cipher, changed);
        samples = [samples, struct('cipher', entry.cipher, 'input', input.name, 'operation', quantity.needs{1}, ...
                                   'round', num2cell(1:6), 'process', 1, 'seconds', seconds, 'cpuSeconds', NaN, ...
                                   'measuredJoules', NaN, 'controlSeconds', 1, 'waitedSeconds', 0)]; %#ok<AGROW>
    end
    claims = cryptobench.studies.judgeClaims(study.claims, cryptobench.results.measurements(samples, runInfo), ...
                                             study.published);
end

function test_the_papers_own_numbers_uphold_its_claims()
    claims = judged('', 1);
    assertEqual([{claims.verdict}; {claims.publishedVerdict}], repmat({'holds'}, 2, 7));
end

function test_each_claim_can_fail_alone()
    cases = {'aes-256-gcm', 1.5; 'aes-192-cbc', 1.3; 'sha256', 0.3; 'sha384', 1.2; 'rsa-15360', 0.8
             'ecdsa-256', 8; 'rsa-15360', 2.5};
    for k = 1:7
        claims = judged(cases{k, :});
        assertEqual(find(strcmp({claims.verdict}, 'fails')), k);
    end
end

function test_the_stored_keys_have_their_sizes()
    for bits = [7680, 15360]
        key = cryptobench.keygen(cryptobench.ciphers.storedRsa.definition(bits));
        assertEqual(8 * numel(key.n), bits);
    end
end

function test_without_native_code_the_modes_stay_and_the_inputs_shrink()
    study = cryptobench.studies.resolve('cloud2017');
    settings = cryptobench.studies.chooseSettings(study, {'Backend', 'm'});
    [ciphers, notices, ~, settings] = cryptobench.studies.configureCiphers(study, settings);
    assertEqual({ciphers(1).options.Mode, settings.Sizes}, {'cbc', [2048, 8192]});
    helpers.assertContains(notices{1}, 'M code', '8192 bytes');
end
