function order = randomOrder(count)
    % RANDOMORDER The numbers 1 to COUNT in a random order, as a column.

    [~, order] = sort(cryptobench.internal.littleEndian(cryptobench.arith.randomBytes(4 * count), 'uint32')');
end
