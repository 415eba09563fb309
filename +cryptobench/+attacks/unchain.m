function values = unchain(values, previous, operation)
    % UNCHAIN Take the earlier value out of each of the uint8 VALUES, by one of the operations.
    %   PREVIOUS is a column from chainOrders. VALUES has one message in each column.

    values = operation.remove(values, values(max(1, previous), :) .* uint8(previous > 0));
end
