function test_suite = test_key_files()
    % TEST_KEY_FILES readKey and writeKey against the openssl command, and on untidy or damaged files.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function key = smallKey()
    key = cryptobench.keygen('rsa', 'Primes', [65539, 4294967291]);
end

function key = publicHalf(key)
    key = struct('n', key.n, 'e', key.e);
end

function text = pemOf(key, varargin)
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    cryptobench.writeKey(fullfile(folder, 'key'), key, varargin{:});
    text = cryptobench.internal.readText(fullfile(folder, 'key'));
end

function bytes = derOf(text)
    bytes = cryptobench.toBytes(regexprep(text, '-----[A-Z ]+-----', ''), 'base64');
end

function text = wrapped(bytes)
    text = cryptobench.ciphers.pem.toPem('PRIVATE KEY', uint8(bytes));
end

function key = readFrom(folder, content)
    key = cryptobench.readKey(helpers.write(folder, 'content', content));
end

function test_all_four_forms_equal_those_of_openssl()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    forms = {'', {}; '-traditional', {'Format', 'pkcs1'}; '-pubout', {'Public', true}
             '-RSAPublicKey_out', {'Public', true, 'Format', 'pkcs1'}};
    for key = [helpers.rsaKey(512), cryptobench.keygen('rsa', 'Primes', [53, 61], 'Exponent', 17)]
        cryptobench.writeKey(fullfile(folder, 'ours'), key, 'Overwrite', true);
        helpers.assertContains(helpers.shell(folder, 'openssl rsa -in ours -check -noout'), 'ok');
        for form = forms'
            helpers.shell(folder, ['openssl rsa -in ours -out theirs ', form{1}]);
            expected = key;
            if any(strcmp(form{2}, 'Public'))
                expected = publicHalf(key);
            end
            assertEqual(cryptobench.readKey(fullfile(folder, 'theirs')), expected);
            cryptobench.writeKey(fullfile(folder, 'again'), key, form{2}{:}, 'Overwrite', true);
            helpers.shell(folder, 'cmp theirs again');
        end
        assertEqual(pemOf(publicHalf(key)), pemOf(key, 'Public', true));
    end
end

function test_a_key_from_openssl_works_in_both_directions()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    helpers.write(folder, 'message', 'Hello');
    helpers.shell(folder, 'openssl genrsa -out key 1024 2>&1 && openssl pkey -in key -pubout -out public');
    helpers.shell(folder, 'openssl pkeyutl -encrypt -inkey key -in message -out theirs');
    key = cryptobench.readKey(fullfile(folder, 'key'));
    assertEqual(cryptobench.decrypt('rsa', cryptobench.internal.readBytes(fullfile(folder, 'theirs')), key), ...
                uint8('Hello'));
    helpers.write(folder, 'ours', cryptobench.encrypt('rsa', 'Hi', cryptobench.readKey(fullfile(folder, 'public'))));
    assertEqual(helpers.shell(folder, 'openssl pkeyutl -decrypt -inkey key -in ours'), 'Hi');
    cryptobench.writeKey(fullfile(folder, 'again'), key);
    helpers.shell(folder, 'cmp key again');
end

function test_untidy_files_read_as_clean_ones()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    key = smallKey();
    text = pemOf(key);
    lineEnd = @(replacement) strrep(text, newline, sprintf(replacement));
    certificate = cryptobench.ciphers.pem.toPem('CERTIFICATE', uint8(1:99));
    pairs = [uint8(text); zeros(size(text), 'uint8')];
    for content = {lineEnd('\r\n'), lineEnd('\r'), lineEnd(' \n\n\t  '), lineEnd(''), lineEnd(' '), lineEnd('\\n'), ...
                   text(1:end - 1), [239, 187, 191, uint8(text)], [255, 254, pairs(:)'], [0, pairs(1:end - 1)], ...
                   [uint8('Cl'), 233, 10, uint8(text)], [certificate, 'Bag Attributes', newline, text, certificate], ...
                   [pemOf(key, 'Public', true), text], strrep(text, 'PRIVATE', 'RSA PRIVATE')}
        assertEqual(readFrom(folder, content{1}), key);
    end
end

function test_the_command_in_each_error_gives_a_file_that_is_read()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    key = helpers.rsaKey(512);
    cryptobench.writeKey(fullfile(folder, 'key'), key);
    [request, password] = deal('openssl req -new -key key -subj /CN=a', ' -passin pass:word');
    cases = {'openssl pkey -in key -aes128 -passout pass:word', 'encryptedKey', 'password', password
             'openssl rsa -in key -traditional -aes128 -passout pass:word', 'encryptedKey', 'password', password
             'openssl pkcs8 -topk8 -in key -outform DER -passout pass:word', 'notPem', 'encrypted', password
             'openssl pkcs12 -export -nocerts -inkey key -passout pass:word', 'notPem', 'PKCS #12', password
             'openssl pkey -in key -outform DER', 'notPem', 'private key in binary', ''
             'openssl rsa -in key -RSAPublicKey_out -outform DER', 'notPem', 'public key in binary', ''
             [request, ' -x509'], 'notAKey', 'certificate', ''
             [request, ' -x509 -outform DER'], 'notPem', 'certificate', ''
             request, 'notAKey', 'request', ''};
    for row = cases'
        helpers.shell(folder, [row{1}, ' -out ''the file''']);
        helpers.assertError(@() cryptobench.readKey(fullfile(folder, 'the file')), row{2:3});
        try
            cryptobench.readKey(fullfile(folder, 'the file'));
        catch refusal
            command = regexprep(refusal.message, '.*run: ', '');
        end
        helpers.shell(folder, [regexprep(command, '\S+$', 'converted'), row{4}]);
        assertEqual(publicHalf(cryptobench.readKey(fullfile(folder, 'converted'))), publicHalf(key), command);
        cryptobench.internal.removePath(fullfile(folder, 'converted'));
    end
end

function test_other_kinds_of_keys_are_named()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    for row = {'genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-224', 'another curve'
               'ecparam -name secp256k1 -genkey', 'another curve'
               'genpkey -algorithm x25519 | openssl pkey -pubout', 'X25519'
               'genpkey -algorithm ed448', 'Ed448'
               'genpkey -algorithm RSA-PSS -pkeyopt rsa_keygen_bits:512', 'RSA-PSS'
               'genrsa -primes 3 1024', 'multi-prime'}'
        helpers.shell(folder, ['openssl ', row{1}, ' 2> log > key']);
        helpers.assertError(@() cryptobench.readKey(fullfile(folder, 'key')), 'unsupportedKey', row{2}, 'openssl');
    end
end

function test_files_without_one_whole_key_are_refused()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    text = pemOf(smallKey());
    other = pemOf(helpers.rsaKey(512), 'Public', true);
    for row = {'', 'notPem', 'BEGIN'; [text, text], 'severalKeys', '2 keys'; [text, other], 'severalKeys', '2 keys'
               text(1:100), 'damagedKey', 'END'; text([1:40, 45:end]), 'damagedKey', 'cut short'
               [text(1:40), '*', text(42:end)], 'damagedKey', 'Base64'
               strrep(text, 'PRIVATE', 'OPENSSH PRIVATE'), 'unsupportedKey', 'ssh-keygen -p'
               'ssh-rsa AAAAB3NzaC1yc2E me', 'unsupportedKey', 'ssh-keygen -e'
               '---- BEGIN SSH2 PUBLIC KEY ----', 'unsupportedKey', 'ssh-keygen -i'
               'PuTTY-User-Key-File-3: ssh-rsa', 'unsupportedKey', 'PuTTYgen'
               blanks(2^18 + 1), 'limit', 'too long'}'
        helpers.assertError(@() readFrom(folder, row{1}), row{2:3});
    end
    helpers.assertError(@() cryptobench.readKey(fullfile(folder, 'missing')), 'cannotRead', 'missing');
    helpers.assertError(@() cryptobench.readKey(text), 'badPath', 'name of a file');
end

function test_inconsistent_numbers_are_neither_read_nor_written()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    fileOf = @(numbers) wrapped([48, 3 * numel(numbers), reshape([2 + 0 * numbers; 1 + 0 * numbers; numbers], 1, [])]);
    assertEqual(struct2cell(readFrom(folder, fileOf([0, 33, 7, 3, 11, 3, 3, 1, 4])))', num2cell(uint8([33 7 3 11 3])));
    for row = {[0, 35, 7, 3, 11, 3, 3, 1, 4], 'product'; [0, 33, 7, 5, 11, 3, 5, 1, 4], 'inverse'
               [0, 33, 7, 3, 11, 3, 3, 1, 5], 'remainder'; [0, 99, 7, 23, 11, 9, 3, 7, 5], 'primes'
               [0, 121, 7, 3, 11, 11, 3, 3, 0], 'different'; [33, 4], 'odd'; [0, 3], 'small'; [143, 7], 'negative'}'
        helpers.assertError(@() readFrom(folder, fileOf(row{1})), 'damagedKey', row{2});
    end

    write = @(key, varargin) cryptobench.writeKey(fullfile(folder, 'new'), key, varargin{:});
    key = smallKey();
    helpers.assertError(@() write(setfield(key, 'd', 3)), 'badKey', 'inverse');
    helpers.assertError(@() write(rmfield(key, 'p')), 'badKey', 'Public');
    helpers.assertError(@() write(struct('mxor', 1:16, 'rsa', key)), 'badKey', 'field rsa');
    helpers.assertError(@() write(key, 'Format', 'der'), 'badOption', 'pkcs1');
    % All is right here, except that p = 2^32 + 1 is not a prime. As a Fermat number it passes base 2.
    [p, q] = deal(2^32 + 1, 5);
    numbers = struct('n', p * q, 'e', 3, 'd', (2 * (p - 1) + 1) / 3, 'p', p, 'q', q);
    helpers.assertError(@() write(structfun(@cryptobench.bigint.toBytes, numbers, 'UniformOutput', false)), ...
                        'badKey', 'different primes');
    assertEqual(cryptobench.internal.listFolder(folder), {'content'});
end

function test_a_private_key_is_for_its_owner_from_the_first_byte()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    assertMode = @(path, mode) helpers.assertContains(helpers.shell(folder, ['ls -l ', path]), mode);
    helpers.shell(folder, 'touch old public && chmod 666 old public');
    for name = {'new', 'old'}
        cryptobench.writeKey(fullfile(folder, name{1}), smallKey());
        assertMode(name{1}, '-rw-------');
    end
    cryptobench.internal.replaceFile(fullfile(folder, 'new'), @(empty) assertMode(empty, '-rw-------'), true);
    helpers.assertError(@() cryptobench.writeKey(fullfile(folder, 'no', 'key'), smallKey()), 'cannotWrite', 'key');
    assertEqual(numel(cryptobench.internal.listFolder(folder)), 3);
    cryptobench.writeKey(fullfile(folder, 'public'), smallKey(), 'Public', true);
    assertMode('public', '-rw-rw-rw-');
end

function test_a_key_file_loses_nothing_unless_overwrite_is_given()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    file = fullfile(folder, 'key');
    key = smallKey();
    other = cryptobench.keygen('rsa', 'Primes', [67, 71]);
    cryptobench.writeKey(file, key, 'Public', true);
    cryptobench.writeKey(file, key, 'Format', 'pkcs1');
    cryptobench.writeKey(file, key);
    for given = {{key, 'Public', true}, {publicHalf(key)}, {other}}
        helpers.assertError(@() cryptobench.writeKey(file, given{1}{:}), 'fileExists', file, 'Overwrite');
    end
    assertEqual(cryptobench.readKey(file), key);
    cryptobench.writeKey(file, other, 'Overwrite', true);
    assertEqual(cryptobench.readKey(file), other);
    helpers.write(folder, 'key', ['A note', newline, pemOf(key)]);
    helpers.assertError(@() cryptobench.writeKey(file, key), 'fileExists');
end

function key = keyOrRefusal(bytes)
    key = [];
    try
        key = cryptobench.ciphers.pem.readKeyBytes(uint8(bytes), 'file');
    catch cause
        assertTrue(startsWith(cause.identifier, 'cryptobench:'), cause.message);
    end
end

function test_no_cut_or_changed_private_key_is_taken_for_another()
    key = smallKey();
    bytes = derOf(pemOf(key));
    changes = max(1, helpers.randomBytes(numel(bytes), 1));
    for place = 1:numel(bytes)
        assertTrue(isempty(keyOrRefusal(wrapped(bytes(1:place - 1)))));
        changed = bytes;
        changed(place) = bitxor(bytes(place), changes(place));
        found = keyOrRefusal(wrapped(changed));
        assertTrue(isempty(found) || isequal(found, key));
    end
end

function test_any_input_gives_a_key_or_a_clear_error()
    text = uint8(pemOf(smallKey(), 'Public', true));
    bytes = derOf(char(text));
    for seed = 1:30
        draws = helpers.randomBytes(3 * seed, seed);
        [changedText, changedBytes] = deal(text, bytes);
        changedText(1 + mod(double(draws(1)), numel(text))) = draws(2);
        changedBytes(seed) = draws(3);
        assertTrue(isempty(keyOrRefusal(draws)) && isempty(keyOrRefusal(wrapped(draws))));
        % A public key has no redundancy, so a changed one may be valid. It must then be what the file says,
        % or the same key if the change hit the algorithm's parameters, which RSA does not use.
        found = keyOrRefusal(wrapped(changedBytes));
        assertTrue(isempty(found) || any(cellfun(@(der) isequal(derOf(pemOf(found)), der), {changedBytes, bytes})));
        found = keyOrRefusal(changedText);
        assertTrue(isempty(found) || nnz(derOf(pemOf(found)) ~= bytes) <= 2);
    end

    der = @cryptobench.ciphers.pem.toDer;
    nested = uint8([]);
    for depth = 1:500
        nested = der(48, nested);
    end
    huge = der(48, [der(2, ones(1, 1e5, 'uint8')), der(2, uint8(3))]);
    for input = {wrapped(nested), wrapped(huge), wrapped([48, 132, 255, 255, 255, 255, 0]), ...
                 wrapped([48, 255, 1:200]), ...
                 wrapped(repmat([48, 128], 1, 1e4)), wrapped(der(48, repmat(uint8([2, 1, 0]), 1, 1e4))), ...
                 repmat('--BEGIN KEY--', 1, 2e4), repmat('-', 1, 2^18), ['-----BEGIN ', blanks(2^18)]}
        assertTrue(isempty(keyOrRefusal(input{1})));
    end
end

function test_the_der_reader_stops_at_its_limit_of_elements()
    zero = uint8([2, 1, 0]);
    assertEqual(cryptobench.ciphers.pem.fromDer(repmat(zero, 1, 10), 10), repmat(2, 1, 10));
    assertTrue(isempty(cryptobench.ciphers.pem.fromDer(repmat(zero, 1, 11), 10)));
end
