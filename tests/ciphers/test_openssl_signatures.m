function test_suite = test_openssl_signatures()
    % TEST_OPENSSL_SIGNATURES The openssl command verifies our signatures from our PEM files, and we verify its.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function assertBothWays(scheme, key, theirOptions, varargin)
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    options = [varargin, {'Backend', 'auto'}];
    message = helpers.randomBytes(200, 1);
    helpers.write(folder, 'message', message);
    cryptobench.writeKey(fullfile(folder, 'private'), key);
    cryptobench.writeKey(fullfile(folder, 'public'), key, 'Public', true);
    command = ['openssl pkeyutl -rawin -in message ', theirOptions];

    helpers.write(folder, 'ours', cryptobench.signMessage(scheme, message, key, options{:}));
    printed = helpers.shell(folder, [command, ' -verify -pubin -inkey public -sigfile ours']);
    helpers.assertContains(printed, 'Verified Successfully');

    helpers.shell(folder, [command, ' -sign -inkey private -out theirs']);
    theirs = cryptobench.internal.readBytes(fullfile(folder, 'theirs'));
    public = cryptobench.readKey(fullfile(folder, 'public'));
    assertTrue(cryptobench.verifyMessage(scheme, message, theirs, public, options{:}));
    assertFalse(cryptobench.verifyMessage(scheme, message(2:end), theirs, public, options{:}));
end

function test_rsa_pkcs1()
    assertBothWays('rsa-pkcs1', helpers.rsaKey(1024), '-digest sha256', 'Hash', 'sha256');
end

function test_rsa_pss()
    assertBothWays('rsa-pss', helpers.rsaKey(1024), ...
                   '-digest sha256 -pkeyopt rsa_padding_mode:pss -pkeyopt rsa_pss_saltlen:digest', 'Hash', 'sha256');
end

function test_ecdsa_on_each_curve()
    for row = {256, 'sha256'; 384, 'sha384'; 521, 'sha512'}'
        key = cryptobench.keygen('ecdsa', 'KeyBits', row{1}, 'Seed', 1);
        assertBothWays('ecdsa', key, ['-digest ', row{2}], 'Hash', row{2});
    end
end

function test_ed25519()
    assertBothWays('ed25519', cryptobench.keygen('ed25519', 'Seed', 1), '');
end
