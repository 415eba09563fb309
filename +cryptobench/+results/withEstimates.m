function measured = withEstimates(measured)
    % WITHESTIMATES Add the field estimates to MEASURED (see measurements). Every table and verdict starts from it.
    %   It has the fields and the columns of the sources. For what is timed, the first row is the estimate.
    %   Each further row is the same estimate without one group of rounds: the jackknife. A sum, a
    %   ratio or a slope is computed in every row alike, and interval turns the rows into limits.
    %   So a ratio is always the quotient of the two times in the table.
    %
    %   Runs of formats 1 and 2 keep the numbers that they had: their rows are the rounds themselves.

    operations = fieldnames(measured.disturbance)';
    measured.estimates = rmfield(measured.sources, strcat(operations, 'Waited'));
    if strcmp(measured.run.settings.estimate, 'median')
        return
    end
    groups = measured.processes;
    if all(groups == 1)
        groupSize = ceil(measured.run.settings.firstRounds / cryptobench.results.constant('usualProcesses'));
        groups = ceil((1:numel(groups))' / max(1, groupSize));
    end
    for operation = operations
        levels = measured.disturbance.(operation{1})(:, :);
        estimator = @(samples) cryptobench.results.undisturbedTime(samples, levels);
        working = measured.sources.(operation{1}) - measured.sources.([operation{1}, 'Waited']);
        measured.estimates.(operation{1}) = jackknife(estimator, working, groups);
        for source = strcat(operation, {'Cpu', 'Joules'})
            measured.estimates.(source{1}) = jackknife(estimator, measured.sources.(source{1}), groups);
        end
    end
    measured.estimates.total = measured.estimates.encrypt + measured.estimates.decrypt;
    % The time to make a key depends on luck, so every sample counts.
    measured.estimates.keygen = jackknife(@cryptobench.results.medianInterval, measured.sources.keygen, groups);
end

function rows = jackknife(estimator, source, groups)
    samples = source(:, :);
    numbers = unique(groups);
    rows = NaN(1 + numel(numbers), size(samples, 2));
    hasEnough = sum(~isnan(samples), 1) >= cryptobench.results.constant('fewestRounds');
    rows(1, :) = estimator(samples);
    for k = 1:numel(numbers) * any(hasEnough)
        others = samples;
        others(groups == numbers(k), :) = NaN;
        rows(k + 1, :) = estimator(others);
    end
    rows(2:end, ~hasEnough) = NaN;
    rows = reshape(rows, [], size(source, 2), size(source, 3));
end
