function [solve, rank] = eliminate(matrix)
    % ELIMINATE Gaussian elimination modulo 2, once for any number of right sides.
    %   MATRIX holds whole numbers, of which only the lowest bits count. It may have any shape and RANK.
    %   [X, ISSOLVED] = SOLVE(B) gives one X for which MATRIX * X = B modulo 2, and whether there is any.
    %   Many columns are eliminated at once, so that most of the work is matrix products. These are exact
    %   without reduction, because no sum passes the largest whole number of the class single.

    work = single(mod(matrix, 2));
    steps = cryptobench.internal.noRecords('columns', 'pivots', 'others', 'inverse', 'below', 'right');
    for first = 1:128:size(matrix, 2)
        width = min(128, size(work, 2));
        panel = mod(work(:, 1:width), 2);
        [pivots, used, inverse] = invertPart(panel == 1);
        others = setdiff(1:size(work, 1), pivots);
        right = mod(inverse * mod(work(pivots, width + 1:end), 2), 2);
        below = panel(others, used);
        work = work(others, width + 1:end) - below * right;
        steps(end + 1) = struct('columns', first - 1 + used, 'pivots', pivots, 'others', others, ...
                                'inverse', inverse, 'below', below == 1, 'right', right == 1); %#ok<AGROW>
    end
    rank = numel([steps.columns]);
    unknowns = size(matrix, 2);
    solve = @(rightSides) substitute(steps, unknowns, single(mod(rightSides, 2)));
end

function [solution, isSolved] = substitute(steps, unknowns, rest)
    % A column without a pivot depends on earlier ones, so its unknown can stay 0.
    solution = zeros(unknowns, size(rest, 2), 'single');
    for step = steps
        part = mod(step.inverse * rest(step.pivots, :), 2);
        solution(step.columns, :) = part;
        rest = mod(rest(step.others, :) - single(step.below) * part, 2);
    end
    isSolved = ~any(rest(:));
    for step = fliplr(steps)
        later = solution(end - size(step.right, 2) + 1:end, :);
        solution(step.columns, :) = mod(solution(step.columns, :) - single(step.right) * later, 2);
    end
end

function [pivots, used, inverse] = invertPart(panel)
    % The rows PIVOTS and the columns USED of a logical PANEL make the largest square matrix that has an INVERSE.
    pivots = zeros(1, size(panel, 2));
    rest = panel;
    for k = 1:size(panel, 2)
        hits = find(rest(:, k));
        if ~isempty(hits)
            pivots(k) = hits(1);
            rest(hits, k:end) = rest(hits, k:end) ~= rest(hits(1), k:end);
        end
    end
    used = reshape(find(pivots), 1, []);
    pivots = pivots(used);
    width = numel(used);
    both = [panel(pivots, used), logical(eye(width))];
    for k = 1:width
        hits = both(:, k) & (1:width)' ~= k;
        both(hits, :) = both(hits, :) ~= both(k, :);
    end
    inverse = single(both(:, width + 1:end));
end
