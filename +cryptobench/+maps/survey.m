function result = survey(step, start, options)
    % SURVEY The RESULT of cryptobench.analyzeMap, for a STEP of two arguments and its checked OPTIONS.

    parameters = options.Parameters;
    result = struct('conclusion', '', 'steps', options.Steps, 'parameters', parameters, ...
                    'exponents', NaN(numel(parameters), numel(start)), 'behaviour', {cell(size(parameters))}, ...
                    'bifurcation', NaN(numel(parameters), 100), 'histogram', [], 'cycle', []);
    progress = cryptobench.internal.progress(options.Quiet);
    for k = 1:numel(parameters)
        [result.behaviour{k}, result.exponents(k, :), result.bifurcation(k, :)] = ...
            follow(step, start, parameters(k), options.Steps);
        progress = cryptobench.internal.progress(progress, k / numel(parameters), 'Following the orbits');
    end
    result.notChaotic = rangesOf(result, 'not chaotic');
    result.diverging = rangesOf(result, 'diverges');
    result.collapsing = rangesOf(result, 'collapses');

    chosen = options.At;
    if isempty(chosen)
        [~, strongest] = max(result.exponents(:, 1));
        chosen = parameters(strongest);
    end
    points = cryptobench.maps.orbit(step, start, chosen, 1e5);
    if ~isempty(points)
        result.histogram = histogramOf(points(1, :), chosen);
        result.cycle = cryptobench.maps.findCycle(step, start, chosen, options.CycleSteps);
    end
    result.conclusion = strjoin([describeRanges(result), {describeCycle(result.cycle, chosen)}], ' ');
end

function [behaviour, exponents, last] = follow(step, start, parameter, steps)
    skipped = ceil(steps / 10);
    measure = @(points) cryptobench.maps.exponents(step, points(:, skipped:end), size(start), parameter);
    points = cryptobench.maps.orbit(step, start, parameter, skipped + steps);
    behaviour = 'diverges';
    exponents = NaN(1, numel(start));
    last = NaN(1, 100);
    if isempty(points)
        return
    end
    exponents = measure(points);
    last = points(1, end - 99:end);
    if all(isnan(exponents))
        error('cryptobench:badMap', 'With the parameter %g, STEP gives no real values beside the orbit.', parameter);
    elseif exponents(1) * steps <= 3 * log(steps)
        % Without chaos, orbits may still move apart like a power of the number of steps.
        behaviour = 'not chaotic';
    elseif ~repeats(points)
        behaviour = 'chaotic';
    else
        % Rounding has caught the orbit in a cycle that repels, whose exponents are not those of the map.
        % A tiny push toward 0 in each step keeps it off that cycle.
        behaviour = 'collapses';
        exponents(:) = NaN;
        restore = cryptobench.internal.preserveRand(); %#ok<NASGU>
        cryptobench.internal.seedRand(1);
        pushed = @(x, value) step(x, value) .* (1 - 1e-13 * rand(size(x)));
        points = cryptobench.maps.orbit(pushed, start, parameter, skipped + steps);
        if ~isempty(points) && ~repeats(points)
            exponents = measure(points);
        end
    end
end

function answer = repeats(points)
    answer = any(all(points(:, 1:end - 1) == points(:, end), 1));
end

function ranges = rangesOf(result, behaviour)
    [parameters, order] = sort(result.parameters);
    changes = diff([0; strcmp(result.behaviour(order), behaviour); 0]);
    ranges = [reshape(parameters(changes(1:end - 1) == 1), [], 1), reshape(parameters(changes(2:end) == -1), [], 1)];
end

function histogram = histogramOf(values, parameter)
    limits = [min(values), max(values)];
    if diff(limits) <= 100 * eps(max(abs(limits)))
        limits = limits + [-0.5, 0.5] * max(1, abs(limits(1)));
    end
    bins = min(100, 1 + floor(100 * (values - limits(1)) / diff(limits)));
    histogram = struct('parameter', parameter, 'edges', linspace(limits(1), limits(2), 101), ...
                       'counts', accumarray(bins(:), 1, [100, 1])');
end

function sentences = describeRanges(result)
    if isscalar(result.parameters)
        sentences = {[strrep(stateOf(result.behaviour{1}), 'PLACES', at(result.parameters)), '.']};
        if ~isnan(result.exponents(1))
            exponents = cryptobench.internal.mapCells(@(value) sprintf('%.3f', value), result.exponents);
            sentences{2} = ['Its Lyapunov exponents, in nats a step: ', strjoin(exponents, ', '), '.'];
        end
        return
    end
    sentences = {sprintf('The map is chaotic for %d of the %d parameters.', ...
                         nnz(strcmp(result.behaviour, 'chaotic')), numel(result.parameters))};
    for behaviour = {'not chaotic', 'diverges', 'collapses'}
        ranges = num2cell(rangesOf(result, behaviour{1}), 2)';
        names = cryptobench.internal.mapCells(@(ends) strjoin(numbersAsText(unique(ends)), ' to '), ranges);
        if numel(names) > 12
            names = [names(1:10), {sprintf('%d more ranges', numel(names) - 10)}];
        end
        if ~isempty(names)
            places = [' for ', cryptobench.internal.listOf(names)];
            sentences{end + 1} = [strrep(stateOf(behaviour{1}), 'PLACES', places), '.']; %#ok<AGROW>
        end
    end
    [largest, k] = max(result.exponents(:, 1));
    if ~isnan(largest)
        sentences{end + 1} = sprintf('The largest Lyapunov exponent is %.3f nats a step,%s.', largest, ...
                                     at(result.parameters(k)));
    end
end

function text = stateOf(behaviour)
    texts = {'chaotic', 'The map is chaoticPLACES'; 'not chaotic', 'The map is not chaoticPLACES'
             'diverges', 'The orbit divergesPLACES'
             'collapses', 'The map would be chaoticPLACES, but in double precision this orbit ends in a short cycle'};
    text = texts{strcmp(texts(:, 1), behaviour), 2};
end

function texts = numbersAsText(numbers)
    texts = cryptobench.internal.mapCells(@(number) sprintf('%.6g', number), numbers);
end

function text = at(parameter)
    text = '';
    if ~isnan(parameter)
        text = sprintf(' at the parameter %.6g', parameter);
    end
end

function text = describeCycle(cycle, parameter)
    count = @cryptobench.internal.withCommas;
    if isempty(cycle)
        text = sprintf('There is no histogram or cycle, because the orbit diverges%s.', at(parameter));
    elseif isnan(cycle.length)
        text = sprintf('No cycle was found within %s steps%s.', count(cycle.steps), at(parameter));
    else
        text = sprintf('After %s steps%s, the orbit of doubles falls into a cycle of length %s.', count(cycle.tail), ...
                       at(parameter), count(cycle.length));
    end
end
