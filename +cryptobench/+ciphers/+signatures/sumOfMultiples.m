function [x, y] = sumOfMultiples(curve, baseFactor, factor, point)
    % SUMOFMULTIPLES BASEFACTOR times the base point of a CURVE, plus the optional FACTOR times POINT.
    %   The factors and the coordinates X and Y are big numbers. X and Y are empty for the point at infinity.
    %   A multiple is the sum of the doublings that the bits of its factor select. They are added in pairs,
    %   then those sums in pairs, and so on, so that each of a few calls does many additions.

    terms = [curve.neutral, selected(curve.baseDoublings, baseFactor)];
    if nargin > 2
        terms = [terms, selected(cryptobench.ciphers.signatures.doublings(curve, point), factor)];
    end
    while size(terms, 2) > 1
        half = floor(size(terms, 2) / 2);
        terms = [curve.add(terms(:, 1:half, :), terms(:, half + 1:2 * half, :)), terms(:, 2 * half + 1:end, :)];
    end

    x = [];
    y = [];
    field = curve.field;
    z = field.toNumber(terms(:, :, 3));
    if any(z)
        [~, inverse] = cryptobench.arith.euclid(z, curve.prime);
        x = field.toNumber(field.multiply(terms(:, :, 1), field.fromNumber(inverse)));
        y = field.toNumber(field.multiply(terms(:, :, 2), field.fromNumber(inverse)));
    end
end

function terms = selected(doublings, factor)
    terms = doublings(:, fliplr(cryptobench.arith.toBits(factor)) == 1, :);
end
