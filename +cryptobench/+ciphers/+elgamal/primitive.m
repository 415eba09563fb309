function scheme = primitive(group, isNative)
    % PRIMITIVE ElGamal's encryption of numbers in a GROUP (see standardGroup), as a struct of functions.
    %   All numbers are rows of limbs, and are taken modulo the prime. g is the generator.
    %     K = drawExponents(COUNT)      COUNT random exponents
    %     Y = publicKey(X)              g^X
    %     [A, B] = encrypt(M, Y)        g^K and M * Y^K, with a new K for each row of M
    %     M = decrypt(A, B, X)          B / A^X
    %     TIMERS = timers(A, X, Y)      native timers of the powers that encrypt and decrypt take for A
    %   Native code computes the powers. The products are always M code.

    prime = group.prime;
    if isNative
        raise = @(x, exponent) nativePower(x, exponent, prime);
        invert = @(x) raise(x, cryptobench.arith.add(prime, -2));
    else
        ring = cryptobench.arith.residueRing(prime);
        raise = @(x, exponent) cryptobench.arith.exponentiate(x, exponent, ring);
        invert = @(x) inverseOf(x, prime);
    end
    scheme.drawExponents = @(count) drawExponents(count, group);
    scheme.publicKey = @(x) raise(group.generator, x);
    scheme.encrypt = @(m, y) encrypt(m, y, group, raise);
    scheme.decrypt = @(a, b, x) multiplyRows(b, invertRows(raise(a, x), prime, invert), prime);
    scheme.timers = @(a, x, y) nativeTimers(a, x, y, group);
end

function exponents = drawExponents(count, group)
    draw = @(width) cryptobench.arith.fromBytes(reshape(cryptobench.arith.randomBytes(width * count), width, count)');
    if isempty(group.exponentBytes)
        % From 1 to prime - 2. The eight further bytes make the remainder as good as uniform.
        exponents = cryptobench.arith.divide(draw(2 * numel(group.prime) + 8), cryptobench.arith.add(group.prime, -2));
    else
        exponents = draw(group.exponentBytes);
    end
    exponents = cryptobench.arith.add(exponents, 1);
end

function [a, b] = encrypt(m, y, group, raise)
    bases = basesOf(y, group);
    exponents = drawExponents(size(m, 1), group);
    a = zeros(size(m, 1), numel(group.prime));
    masks = a;
    for row = 1:size(m, 1)
        powers = cryptobench.arith.widen(raise(bases, cryptobench.arith.trim(exponents(row, :))), size(a, 2));
        a(row, :) = powers(1, :);
        masks(row, :) = powers(2, :);
    end
    b = multiplyRows(m, masks, group.prime);
end

function bases = basesOf(y, group)
    width = numel(group.prime);
    bases = [cryptobench.arith.widen(group.generator, width); cryptobench.arith.widen(y, width)];
end

function products = multiplyRows(a, b, prime)
    products = zeros(size(a, 1), size(a, 2) + size(b, 2) - 1);
    for row = 1:size(a, 1)
        products(row, :) = conv2(a(row, :), b(row, :));
    end
    products = cryptobench.arith.divide(cryptobench.arith.carry(products), prime);
end

function inverses = invertRows(x, prime, invert)
    % 1 / a is b / (a b). So pairs share an inverse, and pairs of pairs, until INVERT runs only once.
    count = size(x, 1);
    if count == 1
        inverses = invert(x);
        return
    end
    half = ceil(count / 2);
    x(count + 1:2 * half, 1) = 1;
    a = x(1:half, :);
    b = x(half + 1:end, :);
    shared = invertRows(multiplyRows(a, b, prime), prime, invert);
    inverses = multiplyRows([b; a], [shared; shared], prime);
    inverses = inverses(1:count, :);
end

function inverse = inverseOf(x, prime)
    [~, inverse] = cryptobench.arith.euclid(x, prime);
end

function powers = nativePower(x, exponent, prime)
    words = powerCommand(x, exponent, prime);
    powers = cryptobench.arith.fromBytes(reshape(cryptobench_native(words{:}), [], size(x, 1))');
end

function words = powerCommand(x, exponent, prime)
    modulus = cryptobench.arith.toBytes(prime);
    noFactor = zeros(1, 0, 'uint8');
    words = {'power', cryptobench.arith.toBytes(x, numel(modulus))', modulus, cryptobench.arith.toBytes(exponent), ...
             noFactor, noFactor};
end

function made = nativeTimers(a, x, y, group)
    % The exponents are not those of the message, but are drawn alike, and so cost the same.
    restore = cryptobench.arith.useSeed(0, 'cost of an exponent'); %#ok<NASGU>
    exponents = drawExponents(size(a, 1), group);
    bases = basesOf(y, group);
    ofBlocks = cell(1, size(a, 1));
    for row = 1:size(a, 1)
        ofBlocks{row} = timerOfPower(bases, cryptobench.arith.trim(exponents(row, :)), group.prime);
    end
    made = struct('encrypt', cryptobench.schemes.sumOfTimers(ofBlocks), 'decrypt', timerOfPower(a, x, group.prime));
end

function timer = timerOfPower(x, exponent, prime)
    words = powerCommand(x, exponent, prime);
    timer = @(count) cryptobench_native('time', count, words{:});
end
