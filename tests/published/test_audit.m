function test_suite = test_audit()
    % TEST_AUDIT The printed numbers of a paper: its tables of times, and its statistics of images.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function [result, failed] = audited(varargin)
    % Each argument is a cell with the lines of one table.
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    files = arrayfun(@(k) {helpers.write(folder, sprintf('t%d.csv', k), sprintf('%s\n', varargin{k}{:}))}, 1:nargin);
    result = cryptobench.audit(files, 'Quiet', true);
    failed = result.findings(strcmp({result.findings.verdict}, 'fails'));
end

function verdicts = judged(side, varargin)
    result = cryptobench.audit('Size', [side, side], varargin{:}, 'Quiet', true);
    verdicts = strjoin({result.findings.verdict});
end

function test_the_2017_tables_follow_from_their_times_but_the_cascade_beats_its_parts()
    study = cryptobench.studies.paper2017();
    sizes = cryptobench.published.rowsOf(study.published);
    titles = {'encrypt_time', 'Encryption time (s)'; 'encrypt_throughput', 'Encryption throughput (B/s)'
              'energy', 'Energy (J)'};
    tables = cell(1, 3);
    for k = 1:3
        values = cryptobench.published.valuesOf(study.published, titles{k, 1}, {'mxorrsa', 'rsa', 'mxor'}, sizes');
        tables{k} = {titles{k, 2}, 'Size (bytes),MXORRSA,RSA,MXOR', sprintf('%d,%.2f,%.2f,%.2f\n', [sizes', values]')};
    end
    [result, failed] = audited(tables{:});
    assertEqual([numel(result.findings), numel(failed)], [44, 2]);
    helpers.assertContains([failed.explanation], 'MXORRSA beats its own part RSA at 2051, 6446 and 82040');
    helpers.assertContains([result.notes{:}], '0.125 W');
    helpers.assertContains(cryptobench.output.toConsole(cryptobench.output.arithmeticBlocks(study)), ...
                           '42 of its values');
end

function test_a_printed_value_stands_for_all_that_round_to_it()
    times = {'Encryption time (s)', 'Size (bytes),AES', '10000,0.012'};
    for each = {'813008', 0; '800000', 0; '869565', 0; '799998', 1; '869567', 1}'
        [result, failed] = audited(times, {'Encryption throughput (B/s)', 'Size (bytes),AES', ['10000,', each{1}]});
        assertEqual([numel(result.findings), numel(failed)], [1, each{2}]);
    end
end

function test_rounded_tables_raise_no_alarm_and_a_changed_cell_is_found()
    for seed = 1:8
        [isClean, isFound] = helpers.auditTrial(seed);
        assertTrue(isClean && isFound, sprintf('Seed %d', seed));
    end
end

function test_totals_averages_and_falling_times()
    [result, failed] = audited({'Encryption time (ms)', 'Size (KB),AES,DES', '10,1.0,5.0', '20,2.1,4.0', ...
                                'Average,1.55,4.7', 'Total,3.4,9.0'});
    assertEqual(regexprep({failed.subject}, '.*time ', ''), {'of AES in total', 'of DES on average', 'of DES'});
    assertEqual(numel(result.findings), 5);
    helpers.assertContains(failed(3).explanation, 'falls as the input grows');
end

function test_rounded_sizes_and_either_kind_of_kilobyte_raise_no_alarm()
    bytes = [1465; 20510; 82040];
    seconds = [0.5; 1.25; 4];
    header = 'Size (KB),A';
    [result, failed] = audited({'Encryption time (s)', header, sprintf('%.1f,%.3f\n', [bytes / 1000, seconds]')}, ...
                               {'Encryption throughput (KB/s)', header, ...
                                sprintf('%.1f,%.3f\n', [bytes / 1000, bytes ./ seconds / 1024]')});
    assertEqual([numel(result.findings), numel(failed)], [3, 0]);
end

function test_a_hybrid_may_beat_rsa_and_what_cannot_be_checked_is_said()
    [result, failed] = audited({'Encryption time (s)', 'Size (bytes),AES,RSA,AES+RSA', '100,1.0,9.0,2.0'}, ...
                               {'Decryption throughput (B/s)', 'Size (bytes),AES', '100,7'});
    assertTrue(isempty(failed));
    helpers.assertContains([result.notes{:}, result.conclusion], 'hybrid', 'decrypt_throughput could not', ...
                           'Nothing could');
end

function test_entropy_is_judged_by_the_size_of_the_image()
    % The means are 7.997191 and 7.999298, and the deviations 0.000249 and 0.000062.
    assertEqual(judged(256, 'Entropy', [7.996700, 7.996801]), 'fails passes');
    assertEqual(judged(256, 'Entropy', [7.997951, 7.997971]), 'passes fails');
    assertEqual(judged(512, 'Entropy', [7.999191, 7.999201]), 'fails passes');
    assertEqual(judged(512, 'Entropy', 7.9993), 'passes');
    result = cryptobench.audit('Size', [256, 256], 'Entropy', 7.9993, 'Quiet', true);
    helpers.assertContains(result.findings.explanation, 'too good to be true: 8.5 standard', '7.997191');
end

function test_npcr_uaci_and_correlation_have_the_published_limits()
    assertEqual(judged(256, 'NPCR', [99.5691, 99.5694], 'UACI', [33.2822, 33.6446]), 'fails passes fails passes');
    assertEqual(judged(256, 'NPCR', 99.9, 'Correlation', [0.003, -0.0079]), 'fails passes fails');
    assertEqual(judged(256, 'UACI', [33.4635, 33.4636, 33.4634]), 'passes passes passes fails');
end

function test_bad_calls_are_refused()
    helpers.assertError(@() cryptobench.audit(), 'missingInput', 'tables');
    helpers.assertError(@() cryptobench.audit('Entropy', 7.9), 'badOption', 'Size');
    helpers.assertError(@() judged(256, 'Entropy', 8.1), 'badOption', 'from 0 to 8');
    helpers.assertError(@() judged(256, 'NPCR', 0.9961), 'badOption', 'percent');
    helpers.assertError(@() audited({'Size (bytes),AES', '1,2'}), 'ambiguousTable', 'unit');
end

function test_throughput_is_checked_against_the_times_that_it_comes_from()
    times = @(title, a, b) {title, 'Size (KB),AES', ['100,', a], ['200,', b]};
    rates = {'Encryption throughput (KB/s)', 'Size (KB),AES', '100,4000', '200,4000', '500,3'};
    [result, failed] = audited(times('Encryption time of text files (ms)', '12.50', '24.80'), ...
                               times('Encryption time of image files (ms)', '25.00', '50.00'), rates);
    assertEqual([numel(result.findings), numel(failed)], [2, 0]);
    helpers.assertContains([result.notes{:}], 'against table 2', 'in 1 cells of AES');
    [result, failed] = audited(times('Encryption time (ms)', '15.00', '30.00'), ...
                               times('Decryption time (ms)', '10.00', '20.00'), rates(1:4));
    assertTrue(isempty(failed));
    helpers.assertContains([result.notes{:}], 'follows from the total time');
end

function test_a_table_without_k_gets_no_allowance_for_it()
    [~, failed] = audited({'Encryption time (ms)', 'Size (bytes),A', '1000,1.000', '2000,2.000', '4000,4.000'}, ...
                          {'Encryption throughput (B/s)', 'Size (bytes),A', '1000,1024001', '2000,1024001', ...
                           '4000,1000001'});
    assertEqual(regexprep({failed.subject}, '.* at ', ''), {'1000 bytes', '2000 bytes'});
    assertEqual(judged(256, 'Entropy', 8), 'fails');
end

function test_a_heading_may_name_the_cipher_and_the_metric()
    [result, failed] = audited({'Size (bytes),AES encryption time (s),AES encryption throughput (B/s)', ...
                                '10000,0.012,813008', '20500,0.025,700000'});
    assertEqual({numel(result.findings), failed.subject}, ...
                {2, 'Table 1 (t1.csv): encrypt_throughput of AES at 20500 bytes'});
end
