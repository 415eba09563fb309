function points = doublings(curve, point)
    % DOUBLINGS A POINT of a CURVE times 1, 2, 4 and so on: one multiple for each bit of the curve's prime.

    add = curve.add;
    points = repmat(point, 1, cryptobench.arith.bitLength(curve.prime));
    for k = 2:size(points, 2)
        point = add(point, point);
        points(:, k, :) = point;
    end
end
