function expected = requireSame(decrypted, bytes, cipher)
    % REQUIRESAME Check that what a CIPHER DECRYPTED is the uint8 row BYTES, or name the first wrong byte.
    %   The cipher's tolerance applies to each of its samples, which may be wider than a byte.

    decrypted = cryptobench.schemes.user.returnedValues(decrypted);
    expected = cipher.recovered(bytes);
    if isa(decrypted, 'uint8') && isequal(decrypted, expected)
        return
    end
    [unit, tolerance] = deal('byte', cipher.tolerance);
    if tolerance > 0 && ~strcmp(cipher.sampleClass, 'uint8')
        % Such samples are already rounded: see shaped.
        [unit, tolerance] = deal('sample', round(tolerance));
        decrypted = cryptobench.internal.littleEndian(decrypted, cipher.sampleClass);
        expected = cryptobench.internal.littleEndian(expected, cipher.sampleClass);
    end
    shared = min(numel(decrypted), numel(expected));
    distances = abs(double(decrypted(1:shared)) - double(expected(1:shared)));
    first = find(~(distances <= tolerance), 1);  % NaN is wrong too.
    if ~isempty(first)
        detail = sprintf('%s %d came back as %s, not %d', unit, first, num2str(decrypted(first), 17), expected(first));
        if all(distances <= 8)
            detail = sprintf(['%s. No value is off by more than %.2g. If the cipher loses that much by design, ', ...
                              'give the option Tolerance'], detail, max(distances));
        end
    elseif numel(decrypted) ~= numel(expected)
        detail = sprintf('%d %ss came back for %d, so the first to differ is %s %d', ...
                         numel(decrypted), unit, numel(expected), unit, shared + 1);
    else
        return
    end
    error('cryptobench:roundTrip', 'The round trip failed: %s.', detail);
end
