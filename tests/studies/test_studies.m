function test_suite = test_studies()
    % TEST_STUDIES The three later studies: verdicts on known samples, audits, and their inputs.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_arabic_verdicts_both_ways()
    study = cryptobench.studies.arabic();
    sizes = study.settings.Sizes;
    groups = repmat({'texts'}, size(sizes));
    asClaimed = struct('encrypt', [3, 2, 1], 'decrypt', [3, 1, 4], 'encryptMemory', [3e4, 2e4, 1e4], ...
                       'plaintextAvalanche', [50, 45, 1]);
    found = helpers.verdicts(study, @(c, b, s) valueOf(asClaimed, study, c, s) * b^~strcmp(s, 'plaintextAvalanche'), ...
                             sizes, groups);
    assertEqual(found.measured, repmat({'holds'}, 1, 7));
    assertEqual(found.published, [repmat({'holds'}, 1, 5), {'fails', 'unavailable'}]);

    reversed = struct('encrypt', [1, 2, 3], 'decrypt', [1, 4, 1], 'encryptMemory', [1e7, 2e7, 3e7], ...
                      'plaintextAvalanche', [1, 45, 1]);
    found = helpers.verdicts(study, @(c, ~, s) valueOf(reversed, study, c, s), sizes, groups);
    assertEqual(found.measured, repmat({'fails'}, 1, 7));
    found = helpers.verdicts(study, @(~, ~, ~) 1000, sizes, groups);
    assertEqual(found.measured{6}, 'inconclusive');
end

function value = valueOf(model, study, cipher, source)
    value = NaN;
    if isfield(model, source)
        value = model.(source)(strcmp(study.ciphers, cipher));
    end
end

function test_images_verdicts_both_ways()
    study = cryptobench.studies.images();
    judge = @(model) helpers.verdicts(study, @(c, b, s) b * valueOf(model, study, c, s), study.settings.Sizes);
    found = judge(struct('encrypt', [2, 3, 9, 4, 1], 'decrypt', [3, 3, 9, 4, 1]));
    assertEqual(found.measured, repmat({'holds'}, 1, 6));
    assertEqual(found.published, repmat({'holds'}, 1, 6));
    found = judge(struct('encrypt', [5, 5, 4, 5, 6], 'decrypt', [1, 5, 4, 5, 6]));
    assertEqual(found.measured, repmat({'fails'}, 1, 6));
end

function test_symmetric2010_verdicts_both_ways()
    study = cryptobench.studies.symmetric2010();
    judge = @(model) helpers.verdicts(study, model, [1, 2, 3], {'text', 'audio', 'video'});
    labels = {'blowfish', 'rc6', 'aes', 'des', '3des', 'rc2', 'aes-192', 'aes-256', 'rc6-256'};
    costOf = @(costs, cipher) max([1, costs(strcmp(labels, cipher))]);
    found = judge(@(c, ~, ~) costOf([1, 2, 3, 4, 5, 6, 3.24, 3.48, 2.5], c));
    assertEqual(found.measured, repmat({'holds'}, 1, 9));
    assertEqual(found.published, repmat({'unavailable'}, 1, 9));
    found = judge(@(c, b, ~) costOf([6, 5, 4, 3, 2, 1, 4, 4, 5], c) * (1 + endsWith(c, 'hex')) / ...
                  (1 + 9 * (b == 2 && strcmp(c, 'blowfish'))));
    assertEqual(found.measured, repmat({'fails'}, 1, 9));
end

function test_the_audit_of_a_study_finds_a_planted_slip_at_any_power()
    audit = @(study) cryptobench.output.toConsole(cryptobench.output.arithmeticBlocks(study));
    study = cryptobench.studies.images();
    assertFalse(helpers.has(audit(study), 'The paper has'));
    study.published(2).value = 31;
    helpers.assertContains(regexprep(audit(study), '\s+', ' '), 'aes at 814652 bytes. The paper has 61197.11');

    study = cryptobench.studies.paper2017();
    energies = find(strcmp({study.published.metric}, 'energy'));
    for k = energies
        entry = study.published(k);
        seconds = cryptobench.published.valuesOf(study.published, 'encrypt_time', {entry.cipher}, entry.bytes);
        study.published(k).value = 10 * seconds * (1 + (k == energies(1)));
    end
    helpers.assertContains(regexprep(audit(study), '\s+', ' '), '41 of its values', 'at a power of 10 W');
end

function test_fits_and_rank_agreement()
    [intercept, slope] = cryptobench.results.lineFit([1, 2, 4], [5, 7, 11; 1, 3, 2]);
    assertElementsAlmostEqual([intercept, slope], [3, 2; 1.5, 3 / 14]);
    % scipy.stats.kendalltau
    assertElementsAlmostEqual(cryptobench.results.kendallTau([12, 2, 1, 12, 2], [1, 4, 7, 1, 0]), -0.47140452079103173);
end

function test_generated_files_have_their_size_and_type()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    for each = {'jpeg', 'JPEG image'; 'wav', 'WAVE audio'; 'avi', 'AVI, '}'
        for bytes = [2000, 140855]
            content = feval(['cryptobench.corpus.', each{1}], bytes);
            assertEqual(size(content), [1, bytes]);
            helpers.write(folder, ['a.', each{1}], content);
            helpers.assertContains(helpers.shell(folder, ['file a.', each{1}]), each{2});
        end
    end
    assertEqual(size(imread(fullfile(folder, 'a.jpeg')), 3), 3);
    assertEqual(numel(audioread(fullfile(folder, 'a.wav'))), 70405);
end

function test_a_megabyte_study_in_m_code_uses_ctr_and_says_so_first()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = helpers.withoutFigures(); %#ok<NASGU>
    evalc(['results = cryptobench.reproduce(''images'', ''Sizes'', 5000, ''Backend'', ''m'', ', ...
           '''Repetitions'', 1, ''Output'', folder);']);
    assertEqual({results.run.ciphers.mode}, {'ctr', 'ctr', 'ctr', '', ''});
    page = helpers.readText(folder, 'report.html');
    assertTrue(strfind(page, 'ran in M code') < strfind(page, '<h2>Verdicts'));
    pictures = results.run.study.pictures;
    assertTrue(strcmp(pictures(1).base64, pictures(3).base64) && ~strcmp(pictures(1).base64, pictures(2).base64));
    helpers.assertContains(helpers.readText(folder, 'table7.md'), '5.343');
end

function test_scripts_show_their_protocols()
    for name = {'arabic', 'images', 'symmetric2010'}
        [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
        pairs = helpers.argumentsOfScript(name{1}, folder);
        [~, departures] = cryptobench.studies.chooseSettings(cryptobench.studies.resolve(pairs{1}), pairs(2:end));
        assertTrue(isempty(departures));
    end
end

function test_quick_takes_a_studys_own_few_sizes_unless_some_are_given()
    study = cryptobench.studies.resolve('symmetric2010');
    [settings, departures] = cryptobench.studies.chooseSettings(study, {'Quick', true});
    assertEqual(settings.Sizes, [33792, 131072]);
    helpers.assertContains(departures{end}, '33792 and 131072');
    settings = cryptobench.studies.chooseSettings(study, {'Quick', true, 'Sizes', 5000});
    assertEqual(settings.Sizes, 5000);
end
