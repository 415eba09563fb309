function values = exponents(step, points, shape, parameter)
    % EXPONENTS All Lyapunov exponents along the POINTS of an orbit, in nats a step, as a row with the largest first.
    %   STEP takes points of that SHAPE. The method is that of Benettin and others (1980): a frame of directions is
    %   carried along by the Jacobians, and made orthogonal again after each step.

    dimensions = size(points, 1);
    jacobians = zeros(dimensions, dimensions, size(points, 2) - 1);
    for k = 1:dimensions
        jacobians(:, k, :) = slopes(step, points, shape, parameter, k);
    end
    growth = jacobians(:)';
    if dimensions > 1
        growth = zeros(dimensions, size(jacobians, 3));
        % The frame starts askew, because a map may keep an axis for ever.
        [frame, ~] = qr(hilb(dimensions));
        for n = 1:size(jacobians, 3)
            [frame, triangle] = qr(jacobians(:, :, n) * frame);
            growth(:, n) = diag(triangle);
        end
    end
    values = sort(mean(log(abs(growth)), 2)', 'descend');
end

function slope = slopes(step, points, shape, parameter, k)
    % How each next point changes with coordinate K. A jump, as of mod, or the end of the map's domain lies on at
    % most one side of a point. So the gentler of the two sides is taken.
    sides = cell(1, 2);
    for side = 1:2
        moved = points(:, 1:end - 1);
        moved(k, :) = moved(k, :) + (-1)^side * 2^-27 * max(1, abs(moved(k, :)));
        given = num2cell(moved, 1);
        if shape(2) > 1
            given = num2cell(moved', 2)';
        end
        next = cellfun(step, given, repmat({parameter}, size(given)), 'UniformOutput', false, ...
                       'ErrorHandler', @(varargin) NaN(shape));
        change = reshape([next{:}], size(moved)) - points(:, 2:end);
        change(:, any(imag(change) ~= 0 | isnan(change), 1)) = Inf;
        sides{side} = real(change) ./ (moved(k, :) - points(k, 1:end - 1));
    end
    slope = sides{1};
    isGentler = sum(sides{2}.^2, 1) < sum(slope.^2, 1);
    slope(:, isGentler) = sides{2}(:, isGentler);
    slope(isinf(slope)) = NaN;
end
