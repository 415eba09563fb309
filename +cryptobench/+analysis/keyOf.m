function key = keyOf(cipher, options)
    % KEYOF The key of a CIPHER in an analysis with these OPTIONS: the user's, or else that of the Seed.

    if isfield(options, 'Key')
        key = options.Key;
    else
        key = cryptobench.schemes.seededKey(cipher, options.Seed);
    end
end
