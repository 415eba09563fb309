function bytes = digestBytes(output, returns)
    % DIGESTBYTES The array OUTPUT of a user's hash as a uint8 row. RETURNS is 'bytes', 'bits', 'hex' or 'base64'.

    switch returns
        case {'bits', 'hex'}
            bytes = fromDigits(output, returns);
        case 'base64'
            if ~cryptobench.schemes.user.isBase64(output)
                refuse('Base64 text', output);
            end
            bytes = cryptobench.internal.fromBase64(output);
        otherwise
            bytes = fromValues(reshape(output, 1, []));
    end
end

function bytes = fromDigits(output, returns)
    isHex = strcmp(returns, 'hex');
    if ischar(output)
        output = lower(output);
    end
    if isempty(cryptobench.schemes.user.digitCode(output, returns))
        wanted = {'only 0s and 1s', 'text of hex digits'};
        refuse(wanted{1 + isHex}, output);
    end
    bitCount = numel(output) * (1 + 3 * isHex);
    if mod(bitCount, 8) ~= 0
        % Zeros to fill the last byte would look like bits that never change.
        error('cryptobench:badDigest', 'Digest must return whole bytes, but returned %d bits.', bitCount);
    end
    toBytes = cryptobench.schemes.user.conversion(class(output), returns, size(output));
    bytes = toBytes(output);
end

function bytes = fromValues(values)
    if isinteger(values)
        % The highest byte of a word comes first, as when it is printed in hex.
        bytes = fliplr(cryptobench.internal.littleEndian(fliplr(values), 'uint8'));
        return
    end
    numbers = double(values);
    bad = find(~(numbers >= 0 & numbers <= 255 & numbers == fix(numbers)), 1);
    if ~isempty(bad)
        error('cryptobench:badDigest', ...
              ['Digest returned %.17g, which is not a byte. For larger whole numbers, return the class ', ...
               'that has their width, such as uint32.'], numbers(bad));
    end
    bytes = uint8(numbers);
end

function refuse(wanted, output)
    error('cryptobench:badDigest', 'Digest must return %s, but returned %s.', wanted, ...
          cryptobench.internal.describe(output));
end
