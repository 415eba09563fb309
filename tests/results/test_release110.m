function test_suite = test_release110()
    % TEST_RELEASE110 What users stored with version 1.1.0 opens whole. The fixtures are never written again.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function path = fixture(name)
    path = fullfile(cryptobench.internal.toolboxRoot(), 'tests', 'fixtures', 'release1.1.0', name);
end

function test_results_of_format_2()
    results = cryptobench.loadResults(fixture('format2'));
    assertEqual([results.summary(1).seconds, results.keyGeneration(end).seconds], ...
                [7.1982629434510619e-05, 0.00011477225025296884]);
    assertEqual({results.run.format, numel(results.samples), numel(results.costs), results.claims.verdict}, ...
                {2, 63, 6, 'inconclusive'});
    ciphers = results.run.ciphers;
    assertEqual({ciphers(1).label, ciphers(2).blockBits, ciphers(3).details, numel(results.run.study.rules)}, ...
                {'=a,"b"', 64, 'AssociatedData of 3 bytes', 1});
end

function test_an_analysis_of_format_1()
    analysis = cryptobench.loadResults(fixture('analysis1'));
    assertEqual({analysis.format, numel(analysis.rows), analysis.rows(1).ciphertext, analysis.verdicts.verdict}, ...
                {2, 24, 7.0434553577394619, 'fails'});

    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    evalc('cryptobench.report(analysis, folder);');
    helpers.assertContains(helpers.readText(folder, 'report.html'), 'recovered the input without the key');
end

function test_ciphertexts_and_keys_of_the_new_ciphers()
    loaded = load(fixture('ciphertexts.mat'));
    assertEqual(numel(loaded.stored), 17);
    for each = loaded.stored
        cipher = each.names{1};
        if numel(each.names) == 2
            cipher = cryptobench.hybrid(each.names{:});
        end
        assertEqual(cryptobench.decrypt(cipher, each.ciphertext, each.key, each.options{:}), uint8(1:70), ...
                    strjoin(each.names));
    end
end

function test_key_files()
    loaded = load(fixture('ciphertexts.mat'));
    stored = loaded.stored(cellfun(@(names) isequal(names, {'rsa', 'aes'}), {loaded.stored.names}));
    both = cryptobench.hybrid('rsa', 'aes');
    for name = {'pkcs1.pem', 'pkcs8.pem'}
        assertEqual(cryptobench.decrypt(both, stored.ciphertext, cryptobench.readKey(fixture(name{1}))), uint8(1:70));
    end
    ciphertext = cryptobench.encrypt('rsa', uint8(1:5), cryptobench.readKey(fixture('public.pem')));
    assertEqual(cryptobench.decrypt('rsa', ciphertext, stored.key), uint8(1:5));
end

function test_the_array_that_a_users_cipher_wrote_to_a_file()
    mine = cryptobench.cipher('user', 'Encrypt', @(x, key) double(x(:)) + 0.5 + double(key(1)), ...
                              'Decrypt', @(y, key) uint8(y' - 0.5 - double(key(1))));
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    cryptobench.decryptFile(mine, fixture('array.cba1'), fullfile(folder, 'plain'), uint8(7));
    assertEqual(cryptobench.internal.readBytes(fullfile(folder, 'plain')), uint8(1:70));
end
