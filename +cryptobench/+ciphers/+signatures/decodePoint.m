function point = decodePoint(name, bytes)
    % DECODEPOINT The point for the BYTES of a public key of the scheme NAME, or [] if they are not on its curve.
    %   BYTES is a uint8 row of the right length.

    if strcmp(name, 'ed25519')
        point = fromCompressed(cryptobench.ciphers.signatures.curve(name, 32), bytes);
    else
        point = fromUncompressed(cryptobench.ciphers.signatures.curve(name, (numel(bytes) - 1) / 2), bytes);
    end
end

function point = fromUncompressed(curve, bytes)
    % SEC 1, section 2.3.4.
    point = [];
    numbers = cryptobench.arith.fromBytes(reshape(bytes(2:end), [], 2)');
    [~, isInField] = cryptobench.arith.add(numbers, -curve.prime);
    field = curve.field;
    x = field.fromNumber(numbers(1, :));
    y = field.fromNumber(numbers(2, :));
    difference = field.multiply(field.multiply(x, x), x) - 3 * x + curve.b - field.multiply(y, y);
    if bytes(1) == 4 && all(isInField) && ~any(field.toNumber(difference))
        point = curve.toPoint(numbers(1, :), numbers(2, :));
    end
end

function point = fromCompressed(curve, bytes)
    % RFC 8032, section 5.1.3: the bytes hold y, and the lowest bit of x. Then x^2 = (y^2 - 1) / (d y^2 + 1).
    point = [];
    isOdd = bytes(32) >= 128;
    y = cryptobench.arith.fromBytes([bitand(bytes(32), 127), bytes(31:-1:1)]);
    [~, isInField] = cryptobench.arith.add(y, -curve.prime);
    field = curve.field;
    one = field.fromNumber(1);
    yy = field.multiply(field.fromNumber(y), field.fromNumber(y));
    [~, inverse] = cryptobench.arith.euclid(field.toNumber(field.multiply(curve.d, yy) + one), curve.prime);
    x = squareRoot(curve, field.multiply(yy - one, field.fromNumber(inverse)));
    if isempty(x) || ~isInField || (isOdd && ~any(x))
        return
    elseif mod(x(1), 2) ~= isOdd
        x = cryptobench.arith.add(curve.prime, -x);
    end
    point = curve.toPoint(x, y);
end

function root = squareRoot(curve, square)
    % Atkin's method for a prime that is 5 modulo 8. ROOT is empty if there is none.
    field = curve.field;
    multiply = field.multiply;
    [~, exponent] = cryptobench.arith.divide(curve.prime, 8);
    power = field.fromNumber(1);
    for bit = cryptobench.arith.toBits(exponent)
        power = multiply(power, power);
        if bit
            power = multiply(power, 2 * square);
        end
    end
    rootOfMinusOne = multiply(2 * square, multiply(power, power));
    candidate = multiply(multiply(square, power), rootOfMinusOne - field.fromNumber(1));
    root = [];
    if ~any(field.toNumber(multiply(candidate, candidate) - square))
        root = field.toNumber(candidate);
    end
end
