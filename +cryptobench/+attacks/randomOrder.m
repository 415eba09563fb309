function order = randomOrder(count)
    % RANDOMORDER The numbers 1 to COUNT in a random order, as a column.

    [~, order] = sort(cryptobench.arith.randomIntegers(2^24, count)');
end
