function x = logistic(start, n)
    % LOGISTIC A column of N values of the logistic map.
    %   The parameter is 3.9999, and START is between 0 and 1.

    x = bench.papers.orbit(@(v) 3.9999 * v .* (1 - v), start, n);
end
