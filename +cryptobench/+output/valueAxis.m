function properties = valueAxis(values, axisName, scale, mostTicks)
    % VALUEAXIS Axes properties for an axis that shows VALUES: its scale, limits and ticks.
    %   AXISNAME is 'X' or 'Y'. SCALE is 'linear', 'log', or 'auto' for a logarithmic scale if the
    %   largest value is more than ten times the smallest. If the lowest value is 0, the axis starts there.
    %   MOSTTICKS is about how many labels fit (8).

    if nargin < 4
        mostTicks = 8;
    end
    values = values(isfinite(values) & (values > 0 | ~strcmp(scale, 'log')));
    if isempty(values) || ~any(values)
        values = [0, 1] + strcmp(scale, 'log');
    end
    [lowest, highest] = deal(min(values), max(values));
    if strcmp(scale, 'log') || (strcmp(scale, 'auto') && lowest > 0 && highest > 10 * lowest)
        scale = 'log';
        limits = [lowest, highest] .* max(2, highest / lowest).^[-0.06, 0.06];
        multiples = [1; 2; 5];
        if highest > 10^(mostTicks * 3 / 8) * lowest
            multiples = 1;
        end
        ticks = reshape(multiples * 10.^(floor(log10(limits(1))):log10(limits(2))), 1, []);
        if highest < 5 * lowest
            ticks = evenTicks(limits, mostTicks);  % So narrow a range holds too few of those.
        end
    else
        scale = 'linear';
        span = max(highest - lowest, 0.1 * abs(highest) * (highest == lowest || strcmp(axisName, 'Y')));
        limits = [lowest, highest] + 0.08 * span * [-1, 1];
        if lowest == 0
            limits(1) = 0;
        end
        ticks = evenTicks(limits, mostTicks);
    end
    ticks = ticks(ticks >= limits(1) & ticks <= limits(2));
    labels = cryptobench.internal.mapCells(@(tick) tickLabel(tick, max(ticks)), ticks);
    names = strcat(axisName, {'Scale', 'Lim', 'Tick', 'TickLabel', 'MinorTick'});
    properties = reshape([names; {scale, limits, ticks, labels, 'off'}], 1, []);
end

function ticks = evenTicks(limits, mostTicks)
    steps = [1, 2, 5, 10] * 10^floor(log10(diff(limits) / mostTicks));
    step = steps(find(steps >= diff(limits) / mostTicks, 1));
    ticks = step * (ceil(limits(1) / step):limits(2) / step);
end

function text = tickLabel(value, highest)
    if highest >= 1e6 && value >= 1e4
        text = sprintf('%g M', value / 1e6);
    else
        % Adding 0 turns -0 into 0.
        text = regexprep(sprintf('%.12f', value + 0), '\.?0+$', '');
        if abs(value) >= 1
            text = sprintf('%.10g', value);
        end
    end
end
