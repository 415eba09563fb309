function test_suite = test_known_answers()
    % TEST_KNOWN_ANSWERS The key sizes and modes of the symmetric ciphers, with nothing but this file.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_every_key_size_of_the_block_ciphers()
    % The answers are from PyCryptodome, and for Twofish and RC6 from LibTomCrypt 1.18. Those do not take
    % RC2 keys under 5 bytes, or RC6 keys under 8 or over 128. For these sizes Python models of the
    % specifications were used, which agree with the libraries on every other size.
    % Serpent's is from libgcrypt, PRESENT's from a Python model that gives the designers' answers, and
    % those of IDEA, TEA, XTEA, Simon and Speck from Crypto++ 8.7.
    answers = {'aes', 'edd7a6d2b8707ef7fb012f627d6b9029'; 'des', '86d1bd9d241f0ebe'; '3des', 'bcf1b53d6394d67a'
               'rc2', 'd80f0d4fc39cdf03'; 'rc6', 'a4563bfff1e093d1f0607d7a81953053'
               'blowfish', '1857ee5200c945ec'; 'twofish', 'f9c62c222eb67b0496e51e675c4210d7'
               'serpent', 'a09e1948d359ef72f526617c63d33aa9'; 'present', '7558f4ec44b9fcdc'
               'idea', '5f5fb4c1cfc03dd9'; 'tea', '2d5321da444ed526'; 'xtea', 'fa9262ae31ff2394'
               'simon', {'5c2ebdc59b4fd9d448265bebdcb79bbd', 'ca8a94f1a443a6a9'}
               'speck', {'a3cd1f8692e1b421a572089690daed43', 'a71fcfae264e89f5'}};
    for listed = blockCiphers()
        isListed = strcmp(answers(:, 1), listed.name);
        assertTrue(any(isListed), ['Add an answer for ', listed.name]);
        for backend = helpers.backends()
            if strcmp(listed.name, 'blowfish') && strcmp(backend{1}, 'm')
                % Its 53 key schedules would take half a minute in M code. These are the shortest and
                % longest keys, and lengths that do and do not fill whole words.
                assertChain('blowfish', [4, 7, 16, 55, 56], 'm', 'fa44106d49fcdc20');
            elseif iscell(answers{isListed, 2})
                assertChain(listed.name, [16, 24, 32], backend{1}, answers{isListed, 2}{1});
                assertChain(listed.name, [12, 16], backend{1}, answers{isListed, 2}{2}, 'BlockBits', 64);
            else
                assertChain(listed.name, listed.keyBits / 8, backend{1}, answers{isListed, 2});
            end
        end
    end
end

function assertChain(name, keyLengths, backend, answer, varargin)
    % A block of zeros is encrypted with a key of each length in turn, so one answer depends on them all.
    expected = helpers.hex(answer);
    cipher = helpers.described(name, 'Mode', 'ecb', 'Padding', 'none', 'Backend', backend, varargin{:});
    block = zeros(size(expected), 'uint8');
    for keyBytes = keyLengths
        state = cipher.setup(mod(7 * (1:keyBytes) + keyBytes, 256), cipher.options, {'encrypt', 'decrypt'});
        next = cipher.encrypt(block, state, true);
        assertEqual(cipher.decrypt(next, state, true), block, sprintf('%s, %d bytes', name, keyBytes));
        block = next;
    end
    assertEqual(block, expected, [name, ', ', backend]);
end

function test_every_mode_is_built_from_the_block_function_as_sp_800_38a_says()
    for listed = blockCiphers()
        key = cryptobench.keygen(listed.name, 'Seed', 1);
        ecb = helpers.described(listed.name, 'Mode', 'ecb', 'Padding', 'none', 'Backend', 'm');
        ecbState = ecb.setup(key, ecb.options, {'encrypt'});
        blockBytes = ecbState.blockBytes;
        % The counter carries into the next two bytes within this message.
        iv = uint8([1:blockBytes - 2, 255, 253]);
        message = helpers.randomBytes(6 * blockBytes + 3, 2);
        for mode = listed.modes(~strcmp(listed.modes, 'gcm'))
            [expected, options] = helpers.modeByDefinition(mode{1}, @(block) ecb.encrypt(block, ecbState, true), ...
                                                           iv, message);
            for backend = helpers.backends()
                cipher = helpers.described(listed.name, options{:}, 'Backend', backend{1});
                state = cipher.setup(key, cipher.options, {'encrypt', 'decrypt'});
                label = [listed.name, ', ', mode{1}, ', ', backend{1}];
                assertEqual(cipher.encrypt(message, state, true), expected, label);
                assertEqual(cipher.decrypt(expected, state, true), message, label);
            end
        end
    end
end

function listed = blockCiphers()
    listed = cryptobench.list();
    listed = listed(~cellfun('isempty', {listed.modes}));
end

function test_every_key_and_nonce_size_of_the_stream_ciphers()
    % The last 16 bytes of block 5 and the first 16 of block 6: Salsa20 from PyCryptodome, and
    % ChaCha20 from LibTomCrypt 1.18.
    answers = {'salsa20', 16, 8, '2bf4d0676c5862484c081b868e0005595b3d6652d6f8cbeffbfdcec50aa47c0d'
               'salsa20', 32, 8, 'd1ddc01de102d4ff5db90b4340def17287ac1d755b4f1f6ff4ed48ba213313c0'
               'chacha20', 16, 8, '3057d5235014c44c3dbb579eed4ebee7272a30c905f13b51c762c2023fc9b9a0'
               'chacha20', 16, 12, 'e88d453c38f0f3fafce429e0e31bbfc1d1dabe315e059597d277ebb27d3b3fd8'
               'chacha20', 32, 8, 'e803cf6564b9c0e3289e8c0de9436e26fa9319f62481cc299dafd6120bbe1710'
               'chacha20', 32, 12, '6313f0c5969b394a9c99bbf2ff00134a22bbffbbbe1b2ae9579775ba68df4830'};
    for row = answers'
        [name, keyBytes, nonceBytes, answer] = row{:};
        for backend = helpers.backends()
            options = {'IV', 100 + (1:nonceBytes), 'Counter', 5, 'Backend', backend{1}};
            stream = cryptobench.encrypt(name, zeros(1, 80), 1:keyBytes, options{:});
            assertEqual(stream(49:80), helpers.hex(answer), [name, ', ', backend{1}]);
            assertEqual(cryptobench.decrypt(name, stream, 1:keyBytes, options{:}), zeros(1, 80, 'uint8'));
        end
    end
end
