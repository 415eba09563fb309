function test_suite = test_timers()
    % TEST_TIMERS The short cuts for timing and for repeated calls do the same work as the full path.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function [encrypted, decrypted, ciphertext] = timedOutputs(cipher, message, key)
    cipher = cryptobench.ciphers.resolve(cipher);
    state = cipher.setup(key, cipher.options, {'encrypt', 'decrypt'});
    ciphertext = cipher.encrypt(message, state, true);
    timers = cryptobench.schemes.timers(cipher, message, ciphertext, state);
    [times, encrypted] = timers.encrypt(2);
    [~, decrypted] = timers.decrypt(2);
    assertTrue(times(1) > 0);
    [encrypted, decrypted] = deal(encrypted(:)', decrypted(:)');
end

function test_block_and_stream_timers_give_the_ciphertext_and_the_message()
    message = helpers.randomBytes(75, 1);
    for listed = cryptobench.ciphers.catalog()
        if ~listed.hasOnlyBlocks
            continue
        end
        choices = cryptobench.internal.mapCells(@(mode) {'Mode', mode}, listed.modes);
        for backend = helpers.backends()
            for choice = [{{}}, choices]
                cipher = cryptobench.cipher(listed.name, choice{1}{:}, 'Backend', backend{1});
                [encrypted, decrypted, ciphertext] = timedOutputs(cipher, message, ...
                                                                  cryptobench.keygen(cipher, 'Seed', 1));
                assertEqual(decrypted(1:75), message, listed.name);
                assertFalse(isempty(strfind(char(ciphertext), char(encrypted(1:75)))), listed.name); %#ok<STREMP>
            end
        end
    end
end

function test_rsa_and_text_timers()
    key = cryptobench.keygen('mxorrsa', 'KeyBits', 512, 'Seed', 1);
    message = [uint8(0), helpers.randomBytes(63, 1)];
    for backend = helpers.backends()
        [encrypted, decrypted, ciphertext] = timedOutputs( ...
            cryptobench.cipher('rsa', 'Padding', 'none', 'Backend', backend{1}), message, key.rsa);
        assertEqual({encrypted, decrypted}, {ciphertext, message});
        [~, decrypted] = timedOutputs(cryptobench.cipher('mxorrsa', 'Backend', backend{1}), message, key);
        assertEqual(decrypted, message);
    end
    % Alef becomes Yeh, and a Latin letter stays.
    [encrypted, decrypted] = timedOutputs(cryptobench.cipher('atbash'), helpers.hex('d8a761'), []);
    assertEqual({encrypted, decrypted}, {[1610, 97], [1575, 97]});
    [encrypted, decrypted] = timedOutputs(cryptobench.cipher('firstorder'), uint8('AA'), [1, 100]);
    assertEqual({encrypted, decrypted}, {hex2dec({'ffffff56', 'ffffff33'})', [65, 65]});
end

function test_the_native_clock_refuses_a_bad_count()
    helpers.requireNative();
    for count = {0, NaN, Inf, [1, 2], uint8(1), '1'}
        helpers.assertError(@() timeNatively(count{1}), 'nativeRefused');
    end
    assertEqual(timeNatively(3), uint8(8));
end

function out = timeNatively(count)
    [~, out] = cryptobench_native('time', count, 'power', uint8(2), uint8(77), uint8(3), uint8([]), uint8([]));
end

function test_a_remembered_call_notices_every_change()
    [key, message] = deal(uint8(1:16), uint8(1:40));
    for backend = helpers.backends()
        for call = {{key, 'IV', 1:16}, {key + 1, 'IV', 1:16}, {key + 1, 'IV', 2:17}, ...
                    {key + 1, 'IV', 2:17, 'Mode', 'ctr'}, ...
                    {key + 1, 'IV', 2:17, 'Mode', 'ofb'}, {[key, key], 'Mode', 'ecb'}}
            options = [call{1}, {'Backend', backend{1}}];
            % A cipher value is never remembered, and a column never takes the short cut.
            expected = cryptobench.encrypt(cryptobench.cipher('aes'), message', options{:});
            assertEqual({cryptobench.encrypt('aes', message, options{:}), ...
                         cryptobench.encrypt('aes', message, options{:})}, ...
                        {expected, expected});
        end
    end
    assertFalse(isequal(cryptobench.encrypt('aes', message, key), cryptobench.encrypt('aes', message, key)));
    helpers.assertError(@() cryptobench.encrypt('aes', message, char(key)), 'textAsBytes');
end

function test_a_remembered_call_survives_a_reset_of_the_path()
    helpers.requireNative();
    expected = cryptobench.encrypt('aes', uint8(1), uint8(1:16), 'Mode', 'ecb');
    rmpath(fileparts(which('cryptobench_native')));
    assertEqual(cryptobench.encrypt('aes', uint8(1), uint8(1:16), 'Mode', 'ecb'), expected);
end

function test_calls_that_take_turns_are_all_remembered()
    calls = {uint8(1:16), {'Mode', 'ctr'}; uint8(1:16), {'Mode', 'ecb'}; uint8(2:17), {'Mode', 'ctr'}}';
    prepare = @(each, resolve) cryptobench.schemes.prepareCall('encrypt', 'aes', each{1}, each{2}, resolve);
    for each = calls
        prepare(each, @cryptobench.ciphers.resolve);
    end
    for each = calls
        call = prepare(each, @(~) error('The options were checked again.'));
        assertEqual({call.state.key, call.state.modeName}, {each{1}, each{2}{2}});
    end
end
