function states = orbit(step, start, n)
    % ORBIT N states of a chaotic map, one in each row.
    %   STEP advances each row of a matrix of states. The first 300 steps are thrown away. For speed, a sequence of
    %   more than 1024 states is joined from 128 orbits, which start at fixed multiples of the row START.

    lanes = 1 + 127 * (n > 1024);
    state = (1 - (0:lanes - 1)' / 1009) * start;
    for i = 1:300
        state = step(state);
    end
    states = zeros(lanes, numel(start), ceil(n / lanes));
    for i = 1:size(states, 3)
        state = step(state);
        states(:, :, i) = state;
    end
    states = reshape(permute(states, [3, 1, 2]), [], numel(start));
    states = states(1:n, :);
end
