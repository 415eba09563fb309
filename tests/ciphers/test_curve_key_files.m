function test_suite = test_curve_key_files()
    % TEST_CURVE_KEY_FILES readKey and writeKey for ECDSA and Ed25519, against the openssl command and its files.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function path = fixture(name)
    path = fullfile(fileparts(fileparts(mfilename('fullpath'))), 'fixtures', 'openssl3', [name, '.pem']);
end

function bytes = derOf(name)
    blocks = cryptobench.ciphers.pem.fromPem(cryptobench.internal.readBytes(fixture(name)));
    bytes = cryptobench.internal.fromBase64(blocks(end).body);
end

function key = fromDer(bytes)
    key = cryptobench.ciphers.pem.readKeyBytes(uint8(cryptobench.ciphers.pem.toPem('PRIVATE KEY', bytes)), 'file');
end

function test_each_form_equals_that_of_openssl()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    forms = {'-pubout', {'Public', true}; '', {}; '-traditional', {'Format', 'pkcs1'}};
    for algorithm = [strcat({'EC -pkeyopt ec_paramgen_curve:P-'}, {'256', '384', '521'}), {'ed25519'}]
        helpers.shell(folder, ['openssl genpkey -out key -algorithm ', algorithm{1}]);
        key = cryptobench.readKey(fullfile(folder, 'key'));
        expected = {rmfield(key, 'private'), key, key};
        for k = 1:3 - strcmp(algorithm{1}, 'ed25519')
            helpers.shell(folder, ['openssl pkey -in key -out theirs ', forms{k, 1}]);
            assertEqual(cryptobench.readKey(fullfile(folder, 'theirs')), expected{k});
            cryptobench.writeKey(fullfile(folder, 'ours'), key, forms{k, 2}{:}, 'Overwrite', k == 1);
            helpers.shell(folder, 'cmp ours theirs');
        end
    end
end

function test_other_forms_give_the_same_key_or_a_command_that_does()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    key = cryptobench.readKey(fixture('p256-sec1'));
    assertEqual(cryptobench.readKey(fixture('p256-pkcs8')), key);
    assertEqual(cryptobench.readKey(fixture('p256-public')), rmfield(key, 'private'));
    helpers.write(folder, 'key', cryptobench.internal.readBytes(fixture('p256-sec1')));
    for command = {'-no_public', '-no_public | openssl pkey', '-conv_form compressed', '-pubout | cat - key'}
        helpers.shell(folder, ['openssl ec -in key 2> log ', command{1}, ' > other 2> log && true']);
        assertEqual(cryptobench.readKey(fullfile(folder, 'other')), key);
    end
    for options = {'-pubout -conv_form compressed', '-param_enc explicit', '-outform DER', '-pubout -outform DER'}
        helpers.shell(folder, ['openssl ec -in key -out other ', options{1}]);
        command = 'false';
        try
            cryptobench.readKey(fullfile(folder, 'other'));
        catch refusal
            command = regexprep(refusal.message, {'.*run: ', '\S+$'}, {'', 'converted'});
        end
        helpers.shell(folder, command);
        converted = cryptobench.readKey(fullfile(folder, 'converted'));
        assertEqual(converted.public, key.public);
    end
end

function test_an_ed25519_file_may_hold_its_public_half()
    key = cryptobench.readKey(fixture('ed25519-pkcs8'));
    assertEqual(cryptobench.readKey(fixture('ed25519-public')), rmfield(key, 'private'));
    bytes = derOf('ed25519-pkcs8');
    withPublic = @(public) cryptobench.ciphers.pem.toDer(48, [2, 1, 1, bytes(6:end), 129, 33, 0, public]);
    assertEqual(fromDer(withPublic(key.public)), key);
    helpers.assertError(@() fromDer(withPublic(fliplr(key.public))), 'damagedKey', 'does not belong');
end

function test_a_changed_or_cut_key_is_refused()
    changed = @(bytes, place) bitxor(bytes, uint8(1:numel(bytes) == place));
    helpers.assertError(@() fromDer(changed(derOf('p256-public'), 91)), 'damagedKey', 'curve');
    bytes = derOf('p256-sec1');
    helpers.assertError(@() fromDer(changed(bytes, 20)), 'damagedKey', 'does not belong');
    helpers.assertError(@() fromDer([bytes(1:7), zeros(1, 32), bytes(40:end)]), 'damagedKey', 'private');
    helpers.assertError(@() fromDer([48, 37, bytes(3:39)]), 'damagedKey', 'name one curve');
    % These are the tags, the lengths, the version and the name of the curve.
    for place = [1:7, 40:43, 52:57]
        helpers.assertError(@() fromDer(changed(bytes, place)), 'damagedKey');
    end
end

function test_no_other_key_is_written_as_one_of_these()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    write = @(key, varargin) cryptobench.writeKey(fullfile(folder, 'key'), key, varargin{:});
    hpke = cryptobench.keygen('hpke', 'Seed', 1);
    for given = {{hpke}, {hpke, 'Public', true}, {rmfield(hpke, 'private')}, {rmfield(hpke, 'public')}}
        helpers.assertError(@() write(given{1}{:}), 'badKey', 'HPKE');
    end
    helpers.assertError(@() write(hpke, 'Scheme', 'ed25519'), 'badKey');
    key = cryptobench.readKey(fixture('p256-pkcs8'));
    helpers.assertError(@() write(setfield(key, 'private', fliplr(key.private))), 'badKey', 'public');
    helpers.assertError(@() write(struct('public', [key.public(1:64), 0])), 'badKey', 'curve');
    helpers.assertError(@() write(key, 'Format', 'pkcs1', 'Public', true), 'badOption', 'pkcs1');
    assertTrue(isempty(cryptobench.internal.listFolder(folder)));

    write(cryptobench.readKey(fixture('ed25519-public')), 'Scheme', 'ed25519');
    assertEqual(fileread(fullfile(folder, 'key')), fileread(fixture('ed25519-public')));
    helpers.assertError(@() write(key), 'fileExists');
end
