function test_suite = test_sampling()
    % TEST_SAMPLING Which calls get further rounds, how many threads run, and which mode a block cipher gets.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function [cipher, restore] = withFakeClock(name, expression)
    % The cipher's timers report the value of EXPRESSION as the seconds of a call, and take no time.
    % There n counts the batches. The control is steady, so no real time decides anything.
    restore = helpers.shadow([name, 'Clock'], ['persistent n; n = sum([n, 1]); ', ...
                                               'varargout = {varargin{1} * (', expression, ') * [1, 1], []};']);
    cipher = cryptobench.ciphers.resolve(helpers.xorCipher(name));
    cipher.timers = @(~, ~, ~) struct('encrypt', str2func([name, 'Clock']), 'decrypt', str2func([name, 'Clock']));
end

function results = measureHere(ciphers, varargin)
    results = cryptobench.benchmark(ciphers, uint8(1:9), 'Processes', 1, 'Memory', false, 'Avalanche', false, ...
                                    'Quiet', true, varargin{:});
end

function restore = withControl(expression)
    % In place of toc, so that the control and the time budget see a clock that only this test moves.
    helpers.requireOctave('This test replaces toc');
    restore = helpers.shadow('toc', sprintf([ ...
        'persistent n; stack = dbstack(); varargout = {builtin(''toc'', varargin{:})};\n', ...
        'if strcmp(stack(2).name, ''timeControl''), n = sum([n, 1]); varargout = {%s}; end\n', ...
        'if strcmp(stack(2).name, ''sampleFurther''), varargout = {0}; end'], expression));
end

function test_further_rounds_go_only_to_open_pairs_and_end()
    restoreControl = withControl('1e-3'); %#ok<NASGU>
    [steady, restoreFirst] = withFakeClock('steady', '0.01'); %#ok<ASGLU>
    [unsteady, restoreSecond] = withFakeClock('unsteady', '0.01 * exp(0.2 * sin(n / 9))'); %#ok<ASGLU>
    [slow, restoreThird] = withFakeClock('slow', '0.1'); %#ok<ASGLU>
    results = measureHere({steady, unsteady, slow});
    rounds = [results.summary.rounds];
    assertTrue(all(rounds(1:4) > 21 & rounds(1:4) <= 168));
    assertEqual(rounds([1, 2, 5, 6]), [rounds(3:4), 21, 21]);

    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    cryptobench.results.stored.writeFolder(results, folder, []);
    assertTrue(isequaln(cryptobench.loadResults(folder), results));

    results = measureHere({steady, unsteady}, 'Repetitions', 7);
    assertEqual(unique([results.summary.rounds]), 7);
end

function test_further_rounds_go_only_to_open_claims()
    restoreControl = withControl('1e-3'); %#ok<NASGU>
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    restoreFigures = helpers.withoutFigures(); %#ok<NASGU>
    [ciphers, restore] = cellfun(@withFakeClock, {'one', 'twin', 'slow'}, {'0.01', '0.01', '0.1'}, ...
                                 'UniformOutput', false); %#ok<ASGLU>
    study = struct('name', 'a', 'ciphers', {ciphers}, 'sizes', 9, ...
                   'claims', {{'one', 'faster', 'twin'; 'one', 'faster', 'slow'}}); %#ok<NASGU>
    evalc('results = cryptobench.reproduce(study, ''Processes'', 1, ''Output'', folder);');
    assertEqual([results.summary.rounds], [168, 21, 168, 21, 21, 21]);
    assertEqual({results.claims.verdict}, {'fails', 'holds'});
    helpers.assertContains(results.conclusion, 'Of the 2 claims, 1 holds and 1 fails. On 9 bytes one takes 1.00');
end

function test_disturbed_samples_are_taken_again()
    restoreControl = withControl('1e-3 * (1 + (n > 40 && n < 160))'); %#ok<NASGU>
    [steady, restore] = withFakeClock('steady', '0.01'); %#ok<ASGLU>
    results = measureHere(steady);
    assertTrue(all([results.summary.disturbedRounds] > 4));
    assertTrue(all([results.summary.rounds] - [results.summary.disturbedRounds] >= 17));
end

function test_a_cipher_that_waits_keeps_its_waiting()
    results = measureHere(helpers.xorCipher('waits', @() pause(0.02)), 'Repetitions', 3);
    assertEqual([results.samples(strcmp({results.samples.operation}, 'encrypt')).waitedSeconds], [0, 0, 0]);
end

function test_workers_have_one_thread()
    helpers.requireOctave('MATLAB takes too long to start');
    restore = {cryptobench.internal.setVariable('OPENBLAS_NUM_THREADS', '2'), ...
               helpers.shadow('threads', ['varargout = varargin(1); if strfind(tempdir(), ''temporary''), ', ...
                                          'assert(getenv(''OPENBLAS_NUM_THREADS''), ''1''); end'])}; %#ok<NASGU>
    results = measureHere(cryptobench.cipher('a', 'Encrypt', @threads, 'Decrypt', @threads), 'Processes', 2, ...
                          'Repetitions', 2);
    assertEqual({results.run.settings.processes, results.run.machine.blasThreads, getenv('OPENBLAS_NUM_THREADS')}, ...
                {2, 1, '2'});
end

function test_a_block_cipher_without_a_mode_runs_in_ctr()
    ciphers = {'aes', cryptobench.cipher('des', 'Label', 'mine'), cryptobench.cipher('aes', 'Mode', 'cbc'), ...
               cryptobench.cipher('tea', 'Padding', 'pkcs7'), cryptobench.cascade({'aes', 'des'}, 'Label', 'both'), ...
               cryptobench.cipher(cryptobench.hybrid('rsa', 'aes'), 'KeyBits', 512)};
    results = measureHere(ciphers, 'Repetitions', 1);
    assertEqual({results.run.ciphers.mode}, {'ctr', 'ctr', 'cbc', 'cbc', 'ctr', 'ctr'});
    assertEqual({results.run.ciphers([1, 2, 5]).label, results.run.ciphers(6).keyBits}, {'aes', 'mine', 'both', 512});
    helpers.assertContains(evalc('cryptobench.output.showResults(results)'), 'AES (128-bit, CTR');
    assertEqual(numel(cryptobench.encrypt('aes', 1, 1:16, 'IV', 1:16)), 16);

    study = cryptobench.studies.resolve(struct('name', 'a', 'ciphers', {{'aes', 'mxor'}}, 'sizes', 9));
    settings = cryptobench.studies.chooseSettings(study, {'Replace', {'mxor', 'des'}});
    chosen = cryptobench.studies.configureCiphers(study, settings);
    assertEqual(arrayfun(@(cipher) {cipher.options.Mode}, chosen), {'ctr', 'ctr'});
end

function test_a_users_block_cipher_keeps_the_mode_that_it_was_given()
    invert = @(x) 255 - x;
    flipped = @(varargin) cryptobench.cipher('a', 'Encrypt', invert, 'Decrypt', invert, 'BlockBytes', 8, varargin{:});
    results = measureHere({flipped(), flipped('Mode', 'ecb', 'Label', 'b'), ...
                           flipped('Padding', 'pkcs7', 'Label', 'c')}, 'Repetitions', 1);
    assertEqual({results.run.ciphers.mode}, {'ctr', 'ecb', 'cbc'});
end

function test_a_slow_cipher_does_not_stop_the_further_rounds_of_others()
    restoreControl = withControl('1e-3'); %#ok<NASGU>
    [ciphers, restore] = cellfun(@withFakeClock, {'one', 'twin', 'slow', 'slowTwin'}, ...
                                 {'0.01', '0.01 * exp(0.2 * sin(n / 9))', '5', '5 * exp(0.2 * sin(n / 9))'}, ...
                                 'UniformOutput', false); %#ok<ASGLU>
    results = measureHere(ciphers, 'TimeLimit', 1e4);
    assertTrue(all([results.summary(1:4).rounds] > 21));
end

function test_a_run_that_was_stopped_after_one_decryption_can_be_read()
    results = measureHere({'mxor', 'rc4'}, 'Repetitions', 1);
    first = find(strcmp({results.samples.operation}, 'decrypt'), 1);
    partial = cryptobench.results.assemble(results.samples(first), results.run);
    helpers.assertContains(evalc('cryptobench.output.showResults(partial)'), 'too few times of encryption');
    helpers.assertContains(results.conclusion, 'too few rounds for a verdict');
end

function test_progress_is_one_line_in_a_terminal_and_is_erased()
    code = 'for word = {''first'', ''second'', ''''}, cryptobench.internal.showStatus(word{1}); end';
    erase = @(count) repmat([char(8), ' ', char(8)], 1, count);
    assertFalse(helpers.has(helpers.inNewOctave(code), 'first'));
    helpers.assertContains(helpers.inNewOctave(['function status = system(~), status = 0; end; ', code]), ...
                           ['first', erase(5), 'second', erase(6)]);
end
