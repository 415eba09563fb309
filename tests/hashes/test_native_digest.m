function test_suite = test_native_digest()
    % TEST_NATIVE_DIGEST The native commands for hashes. make memcheck runs these too.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_a_message_survives_whole_messages_and_63_others_in_chunks()
    helpers.requireNative();
    cipher = helpers.described('sha256', 'Backend', 'native');
    start = cipher.setup([], cipher.options, {'digest'});
    for k = 1:65
        [~, states(k)] = cipher.digest(uint8(k), start, false); %#ok<AGROW>
    end
    whole = cipher.digest(uint8([2, 7]), start, true);
    assertEqual(cipher.digest(uint8(7), states(2), true), whole);
    [~, ~] = cipher.digest(uint8(7), states(3), false);
    % The first lost its place, the second has ended, and the third has moved on.
    for k = 1:3
        helpers.assertError(@() cipher.digest(uint8(7), states(k), true), 'nativeRefused', 'no longer under way');
    end
end

function test_a_timed_batch_repeats_the_same_message()
    helpers.requireNative();
    cipher = helpers.described('sha3-256', 'Backend', 'native');
    for key = {[], uint8(1:20)}
        timers = cipher.timers(uint8(1:70), [], cipher.setup(key{1}, cipher.options, {'digest'}));
        [times, last] = timers.digest(3);
        assertEqual(last, cryptobench.digest('sha3-256', 1:70, 'Key', key{1}, 'Backend', 'm'));
        assertTrue(times(1) > 0);
    end
    assertFalse(isempty(regexp(cipher.library(), '^libgcrypt \d+\.\d+', 'once')));
end

function test_a_remembered_call_tells_a_run_that_it_used_native_code()
    helpers.requireNative();
    for backend = {'m', 'auto'}
        cryptobench.digest('md5', 'a');
        restore = cryptobench.schemes.useBackend(backend{1}); %#ok<NASGU>
        cryptobench.digest('md5', 'a');
        current = cryptobench.schemes.runBackend();
        assertEqual(current.usedNative, strcmp(backend{1}, 'auto'));
        clear('restore');
    end
end

function test_a_file_of_several_chunks()
    helpers.requireNative();
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    % The digest is from Python's hashlib.
    path = helpers.write(folder, 'million', repmat(uint8('a'), 1, 1e6));
    assertEqual(cryptobench.digestFile('sha256', path, 'Backend', 'native'), ...
                helpers.hex('cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0'));
end

function test_the_commands_survive_any_argument()
    helpers.requireNative();
    bytes = @(count) helpers.randomBytes(count, count);
    helpers.assertGatewaySurvives({{'digest', 'sha512', bytes(20), bytes(200), 0, true}, ...
                                   {'digest', 'sha3-256', uint8([]), bytes(3), 0, false}, {'digestVersion'}});
end
