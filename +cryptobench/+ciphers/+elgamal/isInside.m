function answer = isInside(x, prime, margin)
    % ISINSIDE Whether every row of the limbs X is from MARGIN to PRIME - MARGIN.
    %   A MARGIN of 2 leaves out 0, 1 and -1, whose powers hide nothing.

    [~, isLow] = cryptobench.arith.add(x, -margin);
    [~, isHigh] = cryptobench.arith.add(cryptobench.arith.add(prime, -margin), -x);
    answer = ~any(isLow | isHigh);
end
