function assertVector(name, key, known, options)
    % ASSERTVECTOR Check a KNOWN plaintext and ciphertext in both directions.

    [plain, ciphertext] = deal(helpers.hex(known.plaintext), helpers.hex(known.ciphertext));
    label = sprintf('%s, key %s', name, mat2str(key(1:min(4, end))));
    % One key set-up serves both, as Blowfish's takes long in M code.
    for backend = helpers.backends()
        cipher = helpers.described(name, options{:}, 'Backend', backend{1});
        state = cipher.setup(key, cipher.options, {'encrypt', 'decrypt'});
        assertEqual(cipher.encrypt(plain, state, true), ciphertext, [label, ', ', backend{1}]);
        assertEqual(cipher.decrypt(ciphertext, state, true), plain, [label, ', ', backend{1}]);
    end
end
