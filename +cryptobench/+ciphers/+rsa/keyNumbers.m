function numbers = keyNumbers(key, operations)
    % KEYNUMBERS Check a user's RSA key for the cell row of OPERATIONS, and convert it to limbs.
    %   NUMBERS has the fields n, e, d, p and q, empty where the key has none.

    if ~(isstruct(key) && isscalar(key))
        refuse(['have the fields n, e, d, p and q in big-endian bytes, as cryptobench.keygen ', ...
                'makes, but is ', cryptobench.internal.describe(key)]);
    end
    for name = 'nedpq'
        numbers.(name) = [];
        if isfield(key, name) && ~isempty(key.(name))
            if isnumeric(key.(name)) && isscalar(key.(name)) && key.(name) > 255
                refuse(['hold big-endian bytes, but ', name, ' is a number above 255. In Octave or MATLAB, ', ...
                        'cryptobench.bigint.toBytes gives its bytes']);
            end
            bytes = cryptobench.internal.asByteValues(key.(name), ['KEY.', name]);
            numbers.(name) = cryptobench.arith.fromBytes(bytes);
        end
    end

    exponents = struct('encrypt', 'e', 'decrypt', 'd', 'verify', 'e', 'sign', 'd');
    for operation = operations
        exponent = exponents.(operation{1});
        if ~any(numbers.n) || ~any(numbers.(exponent))
            refuse(sprintf('have non-zero fields n and %s to %s', exponent, operation{1}));
        end
    end
    cryptobench.internal.checkLimit('modulusBits', 16 * max(structfun(@numel, numbers)), 'KEY');

    if isempty(numbers.p) || isempty(numbers.q)
        numbers.p = [];
        numbers.q = [];
    elseif any(strcmp(operations, 'decrypt') | strcmp(operations, 'sign')) && ~hasTwoFactors(numbers)
        refuse('have two different primes p and q whose product is n');
    end
end

function answer = hasTwoFactors(key)
    % If p and q differ but share a factor, each backend finds that out when it inverts q.
    answer = isequal(cryptobench.arith.multiply(key.p, key.q), key.n) && ...
        ~isequal(key.p, 1) && ~isequal(key.q, 1) && ~isequal(key.p, key.q);
end

function refuse(requirement)
    error('cryptobench:badKey', 'KEY for RSA must %s.', requirement);
end
