function states = flow(slope, start, n)
    % FLOW N states of a differential equation, one in each row.
    %   SLOPE gives the derivative at each row of a matrix. The method is Runge-Kutta 4 with a step of 0.005.

    states = bench.papers.orbit(@(s) advance(slope, s, 0.005), start, n);
end

function s = advance(slope, s, h)
    a = slope(s);
    b = slope(s + h / 2 * a);
    c = slope(s + h / 2 * b);
    s = s + h / 6 * (a + 2 * b + 2 * c + slope(s + h * c));
end
