function cycle = findCycle(step, start, parameter, steps)
    % FINDCYCLE The cycle into which the orbit from START falls in double precision, by Brent's method (1980).
    %   CYCLE has the parameter, the STEPS that the search may take, the cycle's length, and the tail of steps
    %   before it. The last two are NaN if no point came back. A cycle is sure to be found if it closes within
    %   a third of the STEPS.

    cycle = struct('parameter', parameter, 'steps', steps, 'length', NaN, 'tail', NaN);
    x = start;
    taken = 0;
    while taken < steps && isnan(cycle.length)
        saved = x;
        stretch = min(taken + 1, steps - taken);
        for count = 1:stretch
            x = step(x, parameter);
            if all(x == saved)
                cycle.length = count;
                break
            end
        end
        taken = taken + stretch;
    end
    if isnan(cycle.length)
        return
    end
    % Two points that are one cycle apart first meet where the cycle begins.
    ahead = start;
    for count = 1:cycle.length
        ahead = step(ahead, parameter);
    end
    x = start;
    cycle.tail = 0;
    while any(x ~= ahead) && cycle.tail < steps
        x = step(x, parameter);
        ahead = step(ahead, parameter);
        cycle.tail = cycle.tail + 1;
    end
end
