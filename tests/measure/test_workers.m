function test_suite = test_workers()
    % TEST_WORKERS Timing in new processes, and ciphers that misbehave there or cannot run there.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function results = inWorkers(ciphers, varargin)
    helpers.requireOctave('MATLAB takes too long to start');
    results = cryptobench.benchmark(ciphers, uint8(1:32), 'Repetitions', 2, 'Processes', 2, 'Quiet', true, ...
                                    'Memory', false, 'Avalanche', false, varargin{:});
end

function [cipher, restore] = cipherThat(name, statements)
    % A cipher in a file of its own, which runs the STATEMENTS and changes nothing.
    restore = helpers.shadow(name, ['varargout = varargin(1); ', statements]);
    cipher = cryptobench.cipher(name, 'Encrypt', str2func(name), 'Decrypt', @(x, ~) x);
end

function test_rounds_are_shared_among_processes_with_one_key()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [logging, restore] = cipherThat('logging', sprintf( ...
        'f = fopen(sprintf(''%s/%%d'', getpid()), ''w''); fwrite(f, varargin{2}); fclose(f);', folder)); %#ok<ASGLU>
    results = inWorkers({logging, 'mxor'}, 'Repetitions', 7, 'Processes', 3, 'Seed', 4);
    taken = results.samples(strcmp({results.samples.cipher}, 'mxor') & strcmp({results.samples.operation}, 'encrypt'));
    assertEqual([taken.round; taken.process], [1:7; 1, 1, 1, 2, 2, 3, 3]);
    % One process checks, three time, and this one compares a ciphertext.
    names = cryptobench.internal.listFolder(folder);
    assertEqual(numel(names), 5);
    for name = names
        assertEqual(cryptobench.internal.readBytes(fullfile(folder, name{1})), cryptobench.keygen(logging, 'Seed', 4));
    end
    helpers.assertContains(cryptobench.output.methodParagraph(results), 'among 3 new processes');

    cryptobench.results.stored.writeFolder(results, folder, []);
    loaded = cryptobench.loadResults(folder);
    assertEqual({loaded.samples, loaded.costs, loaded.comparisons}, ...
                {results.samples, results.costs, results.comparisons});
end

function test_a_cipher_that_hangs_crashes_exits_or_asks_fails_alone()
    cases = {'hangs', 'while true, end', 'TimeLimit'; 'crashes', 'kill(getpid(), 9);', 'crashed'
             'exits', 'exit(0);', 'exit'; 'asks', 'input(''Key? '');', 'keyboard'; 'clears', 'clear all;', 'clear all'};
    [ciphers, restore] = cellfun(@cipherThat, cases(:, 1)', cases(:, 2)', 'UniformOutput', false); %#ok<ASGLU>
    results = inWorkers([ciphers, {'mxor'}], 'TimeLimit', 3);
    assertEqual(unique({results.samples.cipher}), {'mxor'});
    for k = 1:size(cases, 1)
        helpers.assertContains(results.failures(strcmp({results.failures.cipher}, cases{k, 1})).message, cases{k, 3});
    end
end

function test_a_crash_in_a_later_process_costs_the_others_nothing()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [late, restore] = cipherThat('late', sprintf(['fclose(fopen(sprintf(''%s/%%d'', getpid()), ''w'')); ', ...
                                                  'if numel(readdir(''%s'')) > 5, exit(1); end'], folder, ...
                                                 folder)); %#ok<ASGLU>
    results = inWorkers({late, 'mxor'});
    assertEqual({results.failures.cipher}, {'late'});
    assertEqual({results.samples.cipher; results.samples.process}, [repmat({'mxor'}, 1, 4); {1, 1, 2, 2}]);
end

function test_a_crash_on_a_probe_costs_no_timing()
    [picky, restore] = cipherThat('picky', 'if numel(varargin{1}) ~= 32, exit(1); end'); %#ok<ASGLU>
    results = inWorkers(picky);
    assertEqual([results.summary.rounds, results.costs.fixedSeconds], [2, 2, NaN, NaN]);
    helpers.assertContains(results.run.notices{1}, 'fixed cost of picky');
end

function assertRanHere(results, reason)
    assertTrue(isempty(results.failures));
    assertEqual(unique([results.samples.process]), 1);
    helpers.assertContains(strjoin(results.run.notices), reason, 'timed in this process');
end

function test_a_cipher_that_needs_this_session_runs_here()
    assertRanHere(inWorkers({helpers.xorCipher('local'), 'mxor'}), 'local cannot run in a new process');

    eval('global testCalls; testCalls = 0;');
    forget = onCleanup(@() clear('-global', 'testCalls'));
    [counting, restoreFirst] = cipherThat('counting', 'global testCalls; testCalls = testCalls + 1;'); %#ok<ASGLU>
    assertRanHere(inWorkers(counting), 'changes a global');

    % In a worker the mask would silently be zero.
    source = ['persistent mask; varargout = {}; if nargin == 0, mask = 7; ', ...
              'else, varargout = {bitxor(varargin{1}, sum(mask))}; end'];
    restoreSecond = helpers.shadow('masks', source); %#ok<NASGU>
    masks();
    assertRanHere(inWorkers(cryptobench.cipher('set up', 'Encrypt', @masks, 'Decrypt', @masks)), 'another result');
end

function test_without_workers_the_run_goes_on_here()
    restore = helpers.shadow('matlabroot', 'varargout = {''/nowhere''};'); %#ok<NASGU>
    assertRanHere(inWorkers('mxor'), 'No new process could be started');
end

function restore = startingWith(folder, script)
    % Workers then start through a shell SCRIPT, in which $real is Octave.
    mkdir(fullfile(folder, 'bin'));
    program = fullfile(folder, 'bin', 'octave-cli');
    real = cryptobench.internal.quoteForShell(fullfile(matlabroot(), 'bin', 'octave-cli'));
    cryptobench.internal.writeBytes(program, uint8(sprintf('#!/bin/sh\nreal=%s\n%s\n', real, script)));
    cryptobench.internal.runShell(['chmod +x ', cryptobench.internal.quoteForShell(program)]);
    restore = helpers.shadow('matlabroot', sprintf('varargout = {''%s''};', folder));
end

function test_a_worker_that_cannot_start_is_reported_with_its_words()
    helpers.requireOctave('The stand-in is for Octave');
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = startingWith(folder, 'echo License checkout failed; exit 1'); %#ok<NASGU>
    assertRanHere(inWorkers('mxor'), 'did not start. Its output was "License checkout failed');
end

function test_a_worker_may_start_in_another_folder()
    helpers.requireOctave('The stand-in is for Octave');
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restore = startingWith(folder, 'cd /; exec "$real" "$@"'); %#ok<NASGU>
    results = inWorkers('mxor');
    assertEqual(unique([results.samples.process]), [1, 2]);
end

function test_a_shell_command_does_not_read_what_the_user_types()
    helpers.requireOctave('This starts another Octave');
    code = sprintf('addpath(''%s''); [~, read] = cryptobench.internal.runShell(''cat''); disp(numel(read))', ...
                   cryptobench.internal.toolboxRoot());
    quote = @cryptobench.internal.quoteForShell;
    [~, output] = system(sprintf('echo typed | %s --norc --quiet --no-history --eval %s', ...
                                 quote(fullfile(matlabroot(), 'bin', 'octave-cli')), quote(code)));
    assertEqual(strtrim(output), '0');
end

function test_ctrl_c_leaves_no_worker()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    source = ['f = fopen(''%s/worker'', ''w''); fprintf(f, ''%%d'', getpid()); fclose(f); ', ...
              'kill(str2double(getenv(''PARENT'')), 2); while true, end'];
    [~, restore] = cipherThat('interrupts', sprintf(source, folder)); %#ok<ASGLU>
    helpers.inNewOctave(['setenv(''PARENT'', num2str(getpid())); unwind_protect, cryptobench.benchmark(', ...
                         'cryptobench.cipher(''a'', ''Encrypt'', @interrupts, ''Decrypt'', @(x) x), 1); ', ...
                         'unwind_protect_cleanup, exit(0); end_unwind_protect']);
    [status, ~] = system(['kill -0 ', helpers.readText(folder, 'worker'), ' 2>&1']);
    assertTrue(status ~= 0);
end

function test_calls_inside_a_users_cipher_use_the_backend_of_the_run()
    helpers.requireNative();
    wrap = @(name, options) cryptobench.cipher(name, 'Encrypt', ...
                                               @(x, k) cryptobench.encrypt('aes', x, k, options{:}), ...
                                               'Decrypt', @(x, k) cryptobench.decrypt('aes', x, k));
    results = inWorkers({wrap('follows', {}), wrap('insists', {'Backend', 'native'}), 'aes'});
    assertEqual({results.run.ciphers.backend}, {'m', 'native', 'm'});
    helpers.assertContains(results.comparisons(1).caveat, 'Native code is compared with M code');
    helpers.assertContains(evalc('cryptobench.output.showResults(results)'), 'AES ran in M code', ...
                           'AES-128-CTR from a library', 'AES (128-bit, CTR, M code)');
    assertEqual(cryptobench.schemes.chooseBackend(cryptobench.ciphers.resolve('aes')), 'native');
end

function test_an_empty_input_does_not_count_as_the_shortest_message()
    results = cryptobench.benchmark('mxor', {zeros(1, 0, 'uint8'), uint8(1:200)}, 'Repetitions', 1, ...
                                    'Processes', 1, 'Memory', false, 'Quiet', true);
    empty = results.samples([results.samples.bytes] == 0);
    assertFalse(any(ismember([results.costs.fixedSeconds], [empty.seconds])));
end

function test_a_key_from_native_code_does_not_make_a_cipher_native()
    helpers.requireNative();
    mine = cryptobench.cipher('Mine', 'Encrypt', @(x) x, 'Decrypt', @(x) x, ...
                              'Keygen', @() cryptobench.keygen('rsa', 'KeyBits', 512));
    results = cryptobench.benchmark(mine, 'Sizes', 10, 'Backend', 'auto', 'Repetitions', 1, 'Processes', 1, ...
                                    'Memory', false, 'Quiet', true);
    assertEqual(results.summary(1).backend, 'm');
end

function test_a_key_that_keygen_leaves_in_a_global_variable_is_found()
    forget = onCleanup(@() clear('-global', 'testShift'));
    restore = {helpers.shadow('shiftKey', 'global testShift; testShift = uint8(3); varargout = {testShift};'), ...
               helpers.shadow('unshift', 'global testShift; varargout = {varargin{1} - testShift(1)};')}; %#ok<NASGU>
    mine = cryptobench.cipher('Mine', 'Keygen', @() shiftKey(), 'Encrypt', @(x, k) x + k, ...
                              'Decrypt', @(x, k) unshift(x));
    assertRanHere(inWorkers(mine), 'another result');
end

function test_the_time_limit_starts_again_for_each_call_of_a_round_trip()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    mine = helpers.described('Mine', 'Encrypt', @(x) x, 'Decrypt', @(x) x);
    state = mine.setup([], mine.options, {'encrypt', 'decrypt'});
    starts = containers.Map('KeyType', 'double', 'ValueType', 'logical');
    trip = cryptobench.schemes.user.fit(mine, state, cryptobench.corpus.item('a', uint8(1:4)), 'memory', folder, ...
                                         @() noteLength(0:starts.Count, starts), false);
    trip.check();
    assertEqual(double(starts.Count), 4);
end

function test_a_stopped_cipher_leaves_no_program_running()
    helpers.requireCommand('pgrep');
    [waiting, restore] = cipherThat('waiting', 'system(''sleep 41.5; true'');'); %#ok<ASGLU>
    results = inWorkers({waiting, 'mxor'}, 'TimeLimit', 1, 'Baseline', 'waiting');
    [status, ~] = system('pgrep -f ''^sleep 41[.]5''');
    assertEqual(status, 1);
    helpers.assertContains(strjoin(results.run.notices), 'Baseline waiting has no time');
end

function test_in_this_process_a_users_cipher_gets_no_part_of_a_block()
    lengths = containers.Map('KeyType', 'double', 'ValueType', 'logical');
    mine = cryptobench.cipher('Mine', 'Encrypt', @(x) noteLength(x, lengths), 'Decrypt', @(x) x);
    inWorkers(mine, 'Processes', 1);
    assertTrue(all(mod(cell2mat(keys(lengths)), 32) == 0));
end

function bytes = noteLength(bytes, lengths)
    lengths(numel(bytes)) = true; %#ok<NASGU>
end
