function out = undoChain(rule, bytes, first)
    % UNDOCHAIN The inverse of chain.
    %   RULE must be one-to-one in its first argument.

    [value, previous] = ndgrid(0:255);
    [~, inverse] = sort(rule(value, previous), 1);
    out = inverse(1 + bytes + 256 * [first; bytes(1:end - 1)]) - 1;
end
