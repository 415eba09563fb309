function points = orbit(step, start, parameter, count)
    % ORBIT The COUNT points after START, one in each column, or [] if the orbit diverges.
    %   It diverges if it leaves the real numbers, or grows to 1e12 times the size of START or of 1.

    points = zeros(numel(start), count);
    limit = 1e12 * max(1, norm(start));
    x = start;
    try
        for k = 1:count
            x = step(x, parameter);
            points(:, k) = x;
        end
    catch cause
        if isBounded(points, limit)
            error('cryptobench:badMap', 'STEP failed in step %d, with the parameter %g: %s', k, parameter, ...
                  cryptobench.internal.printable(cause.message));
        end
    end
    if ~isBounded(points, limit)
        points = [];
    end
end

function answer = isBounded(points, limit)
    answer = isreal(points) && all(abs(points(:)) < limit);
end
