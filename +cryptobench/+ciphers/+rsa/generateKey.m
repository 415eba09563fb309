function key = generateKey(options, isNative)
    % GENERATEKEY An RSA key: a random one of OPTIONS.KeyBits bits, or the one of OPTIONS.Primes.
    %   KEY is a struct of big-endian uint8 rows n, e, d, p and q. If ISNATIVE is true, native code
    %   tests the primes. Only keygen adds the fields Primes, Exponent and given to OPTIONS.

    options = cryptobench.internal.mergeStructs(struct('Primes', [], 'Exponent', []), options);
    e = [];
    if ~isempty(options.Exponent)
        e = asExponent(options.Exponent);
    end
    if isempty(options.Primes)
        [p, q, e, order] = randomParts(options.KeyBits, e, isNative);
    else
        [p, q, e, order] = chosenParts(options, e, isNative);
    end
    [~, d] = cryptobench.arith.euclid(e, order);

    numbers = struct('n', cryptobench.arith.multiply(p, q), 'e', e, 'd', d, 'p', p, 'q', q);
    key = structfun(@(x) cryptobench.arith.toBytes(x), numbers, 'UniformOutput', false);
end

function e = asExponent(value)
    e = cryptobench.ciphers.optionNumber(value, 'Exponent');
    cryptobench.internal.checkLimit('modulusBits', cryptobench.arith.bitLength(e), 'Exponent');
    if mod(e(1), 2) == 0 || isequal(e, 1)
        error('cryptobench:badExponent', 'Exponent must be odd and at least 3, but is %s.', spell(e));
    end
end

function text = spell(x)
    text = cryptobench.internal.printable(cryptobench.bigint.toDecimal(cryptobench.arith.toValue(x)), 40);
end

function e = usualExponent()
    e = cryptobench.arith.carry(65537);
end

function answer = areCoprime(a, b)
    answer = isequal(cryptobench.arith.euclid(a, b), 1);
end

function answer = passesPrimeTest(x, isNative)
    if isNative
        answer = cryptobench_native('isPrime', cryptobench.arith.toBytes(x));
    else
        answer = cryptobench.arith.isPrime(x);
    end
end

function [p, q, e, order] = chosenParts(options, e, isNative)
    % Textbooks invert e modulo (p - 1)(q - 1), so their readers expect that d.
    [p, q] = asPrimes(options.Primes, isNative);
    bits = cryptobench.arith.bitLength(cryptobench.arith.multiply(p, q));
    if any(strcmp(options.given, 'KeyBits')) && bits ~= options.KeyBits
        error('cryptobench:badKeyBits', 'KeyBits is %d, but the product of Primes has %d bits. Leave out KeyBits.', ...
              options.KeyBits, bits);
    end
    order = cryptobench.arith.multiply(cryptobench.arith.add(p, -1), cryptobench.arith.add(q, -1));
    if isempty(e)
        e = suitableExponent(order);
    elseif ~areCoprime(e, order)
        error('cryptobench:badExponent', ...
              'Exponent %s shares the factor %s with (p - 1)(q - 1) = %s, so there is no d. Exponent %s works.', ...
              spell(e), spell(cryptobench.arith.euclid(e, order)), spell(order), spell(suitableExponent(order)));
    end
end

function [p, q] = asPrimes(values, isNative)
    if ischar(values) || numel(values) ~= 2
        error('cryptobench:badPrimes', ...
              ['Primes must be two primes, as in [61, 53], or a list of two big integers or decimal texts, ', ...
               'but is %s.'], cryptobench.internal.describe(values));
    elseif ~iscell(values)
        values = {values(1), values(2)};
    end
    p = cryptobench.ciphers.optionNumber(values{1}, 'The first of Primes');
    q = cryptobench.ciphers.optionNumber(values{2}, 'The second of Primes');
    bits = cryptobench.arith.bitLength(cryptobench.arith.multiply(p, q));
    cryptobench.internal.checkLimit('modulusBits', bits, 'the product of Primes');
    for factor = {p, q}
        if ~passesPrimeTest(factor{1}, isNative)
            error('cryptobench:badPrimes', 'Primes holds %s, which is not a prime.', spell(factor{1}));
        end
    end
    if isequal(p, q)
        error('cryptobench:badPrimes', 'Primes must be two different primes, but both are %s.', spell(p));
    end
end

function e = suitableExponent(order)
    e = usualExponent();
    [~, isTooLarge] = cryptobench.arith.add(order, -e);
    if isTooLarge || ~areCoprime(e, order)
        e = 3;
        while ~areCoprime(e, order)
            e = cryptobench.arith.add(e, 2);
        end
    end
end

function [p, q, e, order] = randomParts(bits, e, isNative)
    % After FIPS 186-5 A.1.3, which inverts e modulo the least common multiple of p - 1 and q - 1.
    if isempty(e)
        e = usualExponent();
    elseif cryptobench.arith.bitLength(e) > 256
        error('cryptobench:badExponent', 'For random primes, Exponent must be below 2^256, but is %s.', spell(e));
    end
    p = randomPrime(bits / 2, e, isNative);
    q = p;
    while isequal(p, q)
        q = randomPrime(bits / 2, e, isNative);
    end
    [~, isSmaller] = cryptobench.arith.add(p, -q);
    if isSmaller
        [p, q] = deal(q, p);
    end
    pOrder = cryptobench.arith.add(p, -1);
    qOrder = cryptobench.arith.add(q, -1);
    [~, order] = cryptobench.arith.divide(cryptobench.arith.multiply(pOrder, qOrder), ...
                                          cryptobench.arith.euclid(pOrder, qOrder));
end

function prime = randomPrime(bits, e, isNative)
    % Both backends take the first prime of the same candidates, so a Seed gives one key.
    mayBePrime = @cryptobench.arith.passesFermat;
    if isNative
        mayBePrime = @(numbers) true(size(numbers, 1), 1);
    end
    divisors = primes(2^16);
    placeValues = cryptobench.arith.placeValues(ceil(bits / 16), divisors);
    while true
        candidates = randomCandidates(bits, 256);
        % Trial division removes nine candidates in ten.
        candidates = candidates(all(mod(candidates * placeValues, divisors), 2), :);
        for row = reshape(find(mayBePrime(candidates)), 1, [])
            prime = candidates(row, :);
            if passesPrimeTest(prime, isNative) && areCoprime(cryptobench.arith.add(prime, -1), e)
                return
            end
        end
    end
end

function candidates = randomCandidates(bits, count)
    width = ceil(bits / 16);
    bytes = double(cryptobench.arith.randomBytes(2 * width * count));
    candidates = reshape([1, 256] * reshape(bytes, 2, []), width, count)';
    candidates(:, 1) = 2 * floor(candidates(:, 1) / 2) + 1;
    % With their top two bits set, two primes multiply to exactly twice BITS bits.
    quarter = 2^(bits - 16 * (width - 1) - 2);
    candidates(:, end) = 3 * quarter + mod(candidates(:, end), quarter);
end
