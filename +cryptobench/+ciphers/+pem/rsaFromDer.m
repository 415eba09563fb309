function key = rsaFromDer(bytes, expectedForm, path)
    % RSAFROMDER The RSA key in a uint8 row of DER (RFC 8017, appendix A.1). PATH is for errors.
    %   EXPECTEDFORM is 'bare private' or 'bare public'.

    [form, integers] = cryptobench.ciphers.pem.formOf(bytes);
    if ~strcmp(form, expectedForm)
        cryptobench.ciphers.pem.refuse(path, 'structure');
    elseif numel(integers) > 2
        integers = withoutVersion(integers, path);
    end
    if any(cellfun(@(bytes) isempty(bytes) || bytes(1) > 127, integers))
        cryptobench.ciphers.pem.refuse(path, 'damaged', 'one of its numbers is empty or negative');
    end
    limbs = cryptobench.internal.mapCells(@cryptobench.arith.fromBytes, integers);
    cryptobench.internal.checkLimit('modulusBits', max(cellfun(@cryptobench.arith.bitLength, limbs)), path);
    names = {'n', 'e', 'd', 'p', 'q'};
    count = min(numel(limbs), numel(names));
    numbers = cell2struct(limbs(1:count), names(1:count), 2);
    [stored, fault] = cryptobench.ciphers.rsa.storedNumbers(numbers);
    if ~isempty(fault)
        cryptobench.ciphers.pem.refuse(path, 'inconsistent', fault);
    elseif ~isequal(stored, limbs)
        cryptobench.ciphers.pem.refuse(path, 'inconsistent', ...
                                       'the three values for the Chinese remainder theorem do not fit d, p and q');
    end
    key = structfun(@(x) cryptobench.arith.toBytes(x), numbers, 'UniformOutput', false);
end

function parts = withoutVersion(parts, path)
    if isequal(parts{1}, 1) && numel(parts) == 10
        cryptobench.ciphers.pem.refuse(path, 'multi-prime');
    elseif ~isequal(parts{1}, 0) || numel(parts) == 10
        cryptobench.ciphers.pem.refuse(path, 'damaged', 'its version number is wrong');
    end
    parts = parts(2:end);
end
