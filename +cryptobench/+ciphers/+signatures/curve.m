function curve = curve(name, privateBytes)
    % CURVE The elliptic curve of the scheme NAME. For 'ecdsa', PRIVATEBYTES chooses P-256, P-384 or P-521.
    %   A point has projective coordinates, so that adding needs no inverse. An array of points is
    %   limbs by points by coordinates, and starts with X, Y and Z. CURVE has the fields:
    %     prime, order    big numbers: the size of the field, and the order of the base point
    %     field           from cryptobench.arith.primeField
    %     add             SUMS = add(P, Q), point by point. It also doubles, and takes the neutral point
    %     neutral         the neutral point
    %     toPoint         POINT = toPoint(X, Y), for big numbers
    %     b or d          the constant of its equation, as an element of the field
    %     baseDoublings   the base point times 1, 2, 4 and so on

    persistent known
    if isempty(known)
        known = cell(1, 66);
    end
    place = privateBytes;
    if strcmp(name, 'ed25519')
        place = 1;
    end
    if isempty(known{place})
        known{place} = prepare(cryptobench.ciphers.signatures.curveConstants(name, privateBytes));
    end
    curve = known{place};
end

function curve = prepare(constants)
    field = cryptobench.arith.primeField(constants.prime);
    multiply = field.multiply;
    zero = field.fromNumber(0);
    one = field.fromNumber(1);
    curve = struct('prime', constants.prime, 'order', constants.order, 'field', field);
    if isfield(constants, 'b')
        b = field.fromNumber(constants.b);
        curve.b = b;
        curve.add = @(p, q) addWeierstrass(p, q, 3 * b, multiply);
        curve.neutral = cat(3, zero, one, zero);
        curve.toPoint = @(x, y) cat(3, field.fromNumber(x), field.fromNumber(y), one);
    else
        d = field.fromNumber(constants.d);
        curve.d = d;
        curve.add = @(p, q) addEdwards(p, q, 2 * d, multiply);
        curve.toPoint = @(x, y) edwardsPoint(field.fromNumber(x), field.fromNumber(y), one, multiply);
        curve.neutral = curve.toPoint(0, 1);
    end
    curve.baseDoublings = cryptobench.ciphers.signatures.doublings(curve, curve.toPoint(constants.x, constants.y));
end

function sums = addWeierstrass(p, q, threeB, multiply)
    % The complete formulas of Renes, Costello and Batina (2016), for y^2 = x^3 - 3x + b.
    % Products that do not depend on each other share one call.
    squares = multiply(cat(3, p, p + p(:, :, [2, 3, 1])), cat(3, q, q + q(:, :, [2, 3, 1])));
    mixed = squares(:, :, 4:6) - squares(:, :, 1:3) - squares(:, :, [2, 3, 1]);
    xx = squares(:, :, 1);
    yy = squares(:, :, 2);
    zz = squares(:, :, 3);
    xy = mixed(:, :, 1);  % X1 Y2 + X2 Y1, and likewise the next two.
    yz = mixed(:, :, 2);
    zx = mixed(:, :, 3);
    scaled = multiply(cat(3, zz, zx), threeB(:, ones(1, 2 * size(p, 2))));
    offset = scaled(:, :, 1) - 3 * zx;
    u = scaled(:, :, 2) - 3 * xx - 9 * zz;
    v = 3 * (xx - zz);
    terms = multiply(cat(3, xy, yy + offset, yz, -yz, v, xy), cat(3, yy - offset, yy - offset, yy + offset, u, u, v));
    sums = terms(:, :, 1:3) + terms(:, :, 4:6);
end

function point = edwardsPoint(x, y, one, multiply)
    point = cat(3, x, y, one, multiply(x, y));
end

function sums = addEdwards(p, q, twoD, multiply)
    % RFC 8032, section 5.1.4, with its letters. The fourth coordinate is T = XY / Z.
    factors = @(r) cat(3, r(:, :, 2) - r(:, :, 1), r(:, :, 2) + r(:, :, 1), r(:, :, 3:4));
    products = multiply(factors(p), factors(q));
    c = multiply(products(:, :, 4), twoD(:, ones(1, size(p, 2))));
    d = 2 * products(:, :, 3);
    e = products(:, :, 2) - products(:, :, 1);
    h = products(:, :, 2) + products(:, :, 1);
    sums = multiply(cat(3, e, d + c, d - c, e), cat(3, d - c, h, d + c, h));
end
