function test_suite = test_signing()
    % TEST_SIGNING The four signature schemes on both backends: known answers, bad signatures and bad keys.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_vectors()
    for each = helpers.vectors('signing', 'signatures')
        key = structfun(@helpers.hex, each.key, 'UniformOutput', false);
        message = helpers.hex(each.message);
        signature = helpers.hex(each.signature);
        for backend = helpers.backends()
            options = [{'Backend'}, backend];
            if ~isempty(each.hash)
                options = [options, {'Hash', each.hash}]; %#ok<AGROW>
            end
            assertTrue(cryptobench.verifyMessage(each.scheme, message, signature, publicPart(key), options{:}));
            if ~strcmp(each.scheme, 'rsa-pss')
                assertEqual(cryptobench.signMessage(each.scheme, message, key, options{:}), signature);
            end
        end
    end
end

function key = publicPart(key)
    key = rmfield(key, intersect(fieldnames(key), {'private', 'd', 'p', 'q'}));
end

function key = keyOf(scheme)
    if strncmp(scheme, 'rsa', 3)
        key = helpers.rsaKey(1024);
    else
        key = cryptobench.keygen(scheme, 'Seed', 1);
    end
end

function assertVerdicts(expected, scheme, message, signatures, key, varargin)
    for backend = helpers.backends()
        verify = @(signature) cryptobench.verifyMessage(scheme, message, signature, key, varargin{:}, ...
                                                        'Backend', backend{1});
        assertEqual(cellfun(verify, signatures), repmat(expected, size(signatures)));
    end
end

function test_wrong_signatures_give_false()
    for scheme = {'rsa-pkcs1', 'rsa-pss', 'ecdsa', 'ed25519'}
        key = keyOf(scheme{1});
        good = cryptobench.signMessage(scheme{1}, 'abc', key);
        flipped = good;
        flipped(end - 5) = bitxor(good(end - 5), 1);
        assertVerdicts(true, scheme{1}, uint8('abc')', {double(good')}, key);
        assertVerdicts(false, scheme{1}, 'abd', {good}, key);
        assertVerdicts(false, scheme{1}, 'abc', {flipped, [], 48, good(2:end), good(1:end - 1), [0, good], ...
                                                 [good, 0], 0 * good, 0 * good + 255, zeros(1, 5000)}, key);
    end
end

function test_ecdsa_takes_only_strict_der_in_range()
    % The example of RFC 6979, appendix A.2.5, where r and s both need a zero byte in front.
    scheme = cryptobench.ciphers.resolve('ecdsa');
    key = structfun(@helpers.hex, scheme.knownAnswer{1}, 'UniformOutput', false);
    good = helpers.hex(scheme.knownAnswer{3});
    r = good(5:37);
    s = good(40:72);
    order = helpers.hex('00ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551');
    der = @(r, s) [48, numel(r) + numel(s) + 4, 2, numel(r), r, 2, numel(s), s];
    assertVerdicts(true, 'ecdsa', 'sample', {der(r, s)}, key);
    assertVerdicts(false, 'ecdsa', 'sample', ...
                   {der(r(2:end), s), der([0, r], s), der(r, 0), der(0, s), der([], []), der(r, order), ...
                    der(r, sumOf(s, order)), [48, 129, good(2:end)], [49, good(2:end)], [48, 35, good(3:37)]}, key);
end

function bytes = sumOf(a, b)
    bytes = cryptobench.bigint.toBytes(cryptobench.bigint.add(cryptobench.bigint.fromBytes(a), ...
                                                              cryptobench.bigint.fromBytes(b)));
end

function test_ecdsa_refuses_a_sum_at_infinity()
    % With the private key 1 and r = -digest, the two multiples cancel.
    order = cryptobench.bigint.fromHex('ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551');
    digest = cryptobench.bigint.fromBytes(cryptobench.hashes.compute('sha256', uint8('abc')));
    r = cryptobench.bigint.toBytes(cryptobench.bigint.subtract(order, digest));
    assertVerdicts(false, 'ecdsa', 'abc', {[48, 37, 2, 32, r, 2, 1, 1]}, struct('private', [zeros(1, 31), 1]));
end

function test_ed25519_refuses_an_s_that_is_not_reduced()
    key = keyOf('ed25519');
    good = cryptobench.signMessage('ed25519', 'abc', key);
    order = helpers.hex('1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed');
    assertVerdicts(false, 'ed25519', 'abc', {[good(1:32), fliplr(sumOf(good(64:-1:33), order))]}, key);
end

function test_rsa_agrees_with_openssl_for_every_hash_and_salt()
    % With 1033 bits, the encoding of PSS is a byte shorter than the modulus.
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    helpers.shell(folder, 'openssl genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:1033 -out key.pem');
    key = cryptobench.readKey(fullfile(folder, 'key.pem'));
    helpers.write(folder, 'message', 'abc');
    path = fullfile(folder, 'signature');
    for name = {'md5', 'sha1', 'sha256', 'sha384', 'sha512', 'sha3-256', 'sha3-512'}
        helpers.shell(folder, ['openssl dgst -', name{1}, ' -sign key.pem -out signature message']);
        assertVerdicts(true, 'rsa-pkcs1', 'abc', {cryptobench.internal.readBytes(path)}, key, 'Hash', name{1});
    end
    pss = 'openssl dgst -sha256 -sigopt rsa_padding_mode:pss -sigopt rsa_pss_saltlen:';
    for salt = {'0', 'max'}
        helpers.shell(folder, [pss, salt{1}, ' -sign key.pem -out signature message']);
        assertVerdicts(true, 'rsa-pss', 'abc', {cryptobench.internal.readBytes(path)}, key);
    end
    for backend = helpers.backends()
        helpers.write(folder, 'signature', cryptobench.signMessage('rsa-pss', 'abc', key, 'Backend', backend{1}));
        helpers.shell(folder, [pss, 'digest -prverify key.pem -signature signature message']);
    end
end

function test_only_a_seed_repeats_a_salt()
    sign = @(varargin) cryptobench.signMessage('rsa-pss', 'abc', keyOf('rsa-pss'), varargin{:});
    assertEqual(sign('Seed', 3), sign('Seed', 3, 'Backend', 'm'));
    assertFalse(isequal(sign('Seed', 3), sign('Seed', 4)));
    assertFalse(isequal(sign(), sign()));
end

function test_backends_make_the_same_keys_and_nonces()
    % Short digests need several blocks for a nonce.
    helpers.requireNative();
    for each = {'ecdsa', 521, {'Hash', 'sha1'}; 'ecdsa', 384, {'Hash', 'md5'}; 'ed25519', 256, {}}'
        [scheme, bits, options] = each{:};
        keygen = @(backend) cryptobench.keygen(scheme, 'KeyBits', bits, 'Seed', 5, 'Backend', backend);
        sign = @(backend) cryptobench.signMessage(scheme, [], keygen(backend), options{:}, 'Backend', backend);
        assertEqual(keygen('m'), keygen('native'));
        assertEqual(sign('m'), sign('native'));
    end
end

function test_a_repeated_call_notices_another_key_or_hash()
    key = publicPart(keyOf('rsa-pkcs1'));
    signature = cryptobench.signMessage('rsa-pkcs1', 'abc', keyOf('rsa-pkcs1'));
    verify = @(varargin) cryptobench.verifyMessage('rsa-pkcs1', 'abc', signature, varargin{:});
    for other = {{setfield(key, 'e', uint8([1, 0, 3]))}, {key, 'Hash', 'sha1'}}
        assertTrue(verify(key) && verify(key));
        assertFalse(verify(other{1}{:}));
    end
    assertTrue(verify(key));
    helpers.assertError(@() verify(setfield(key, 'e', char(key.e))), 'textAsBytes', 'KEY.e');
end

function test_chunks_give_the_signature_of_the_whole()
    scheme = cryptobench.ciphers.resolve('ed25519');
    key = keyOf('ed25519');
    [nothing, state] = scheme.sign(uint8('ab'), scheme.setup(key, scheme.options, {'sign'}), false);
    assertTrue(isempty(nothing));
    assertEqual(scheme.sign(uint8('c'), state, true), cryptobench.signMessage('ed25519', 'abc', key));
end

function test_bad_keys_are_named()
    key = keyOf('ecdsa');
    other = cryptobench.keygen('ecdsa', 'Seed', 2);
    public = @(bytes) struct('public', bytes);
    cases = {'ecdsa', 1:32, 'fields private and public'
             'ecdsa', struct(), 'field public'
             'ecdsa', struct('private', 1:31), '32, 48 or 66 bytes'
             'ecdsa', struct('private', zeros(1, 32)), 'above zero'
             'ecdsa', struct('private', repmat(255, 1, 32)), 'below the order'
             'ecdsa', public([key.public(1:64), bitxor(key.public(65), 1)]), 'not a point'
             'ecdsa', public([6, key.public(2:end)]), 'not a point'
             'ecdsa', setfield(key, 'public', other.public), 'does not belong'
             'ed25519', public(key.public), '32 bytes'
             'ed25519', public([2, zeros(1, 31)]), 'not a point'
             'ed25519', public([1, zeros(1, 30), 128]), 'not a point'
             'ed25519', public([238, repmat(255, 1, 30), 127]), 'not a point'
             'rsa-pss', key, 'n and e to verify'
             'rsa-pkcs1', struct('n', 1:61, 'e', 3), 'at least 489 bits'};
    for backend = helpers.backends()
        for each = cases'
            helpers.assertError(@() cryptobench.verifyMessage(each{1}, 'a', 1, each{2}, 'Backend', backend{1}), ...
                                'badKey', each{3});
        end
    end
    helpers.assertError(@() cryptobench.signMessage('ecdsa', 'a', publicPart(key)), 'badKey', 'private to sign');
    helpers.assertError(@() cryptobench.signMessage('rsa-pss', 'a', keyOf('rsa-pss'), 'Hash', 'sha512'), ...
                        'badKey', 'at least 1034 bits');
end

function test_bad_arguments_are_named()
    key = keyOf('ed25519');
    helpers.assertError(@() cryptobench.signMessage('aes', 'a', 1:16), 'wrongKind', 'AES');
    helpers.assertError(@() cryptobench.signMessage('ecdsa', 'a', key, 'Hash', 'sha224'), 'badOption', 'sha3-256');
    helpers.assertError(@() cryptobench.signMessage('ed25519', 'a', key, 'Hash', 'sha256'), 'unknownOption', 'Hash');
    helpers.assertError(@() cryptobench.verifyMessage('ed25519', 'a', 'ff00', key), 'textAsBytes', 'SIGNATURE');
end
