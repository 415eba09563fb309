function charts = mapCharts(result)
    % MAPCHARTS The charts (see drawChart) of a RESULT from cryptobench.analyzeMap, as a struct row with captions.

    charts = cryptobench.internal.noRecords('name', 'caption', 'series', 'panels');
    if numel(result.parameters) > 1 && ~all(strcmp(result.behaviour, 'diverges'))
        charts(1) = chart('bifurcation', 'The first coordinate in the last 100 steps of each orbit.', ...
                          @(plotAxes, ~, ~) drawBifurcation(plotAxes, result), 'Parameter', 'First coordinate');
        charts(2) = chart('exponents', ['The Lyapunov exponents. The map is chaotic where one lies above 0. ', ...
                                        'Values below -10 are drawn at -10.'], ...
                          @(plotAxes, ~, ~) drawExponents(plotAxes, result), 'Parameter', 'Nats a step');
    end
    if ~isempty(result.histogram)
        caption = sprintf('The first coordinate in %s steps', ...
                          cryptobench.internal.withCommas(sum(result.histogram.counts)));
        if ~isnan(result.histogram.parameter)
            caption = sprintf('%s, at the parameter %.6g', caption, result.histogram.parameter);
        end
        charts(end + 1) = chart('histogram', [caption, '.'], ...
                                @(plotAxes, ~, ~) drawCounts(plotAxes, result.histogram), ...
                                'First coordinate', 'Count');
    end
end

function made = chart(name, caption, draw, xLabel, yLabel)
    panel = struct('draw', draw, 'title', '', 'xLabel', xLabel, 'yLabel', yLabel);
    made = struct('name', name, 'caption', caption, 'series', {{}}, 'panels', {{panel}});
end

function drawBifurcation(plotAxes, result)
    colour = [0, 114, 178] / 255;
    line('Parent', plotAxes, 'XData', repmat(result.parameters, size(result.bifurcation, 2), 1), ...
         'YData', result.bifurcation(:), 'LineStyle', 'none', 'Marker', 'o', 'MarkerSize', 0.5, 'Color', colour, ...
         'MarkerFaceColor', colour);
    setAxes(plotAxes, result.parameters, result.bifurcation(:));
end

function drawExponents(plotAxes, result)
    [parameters, order] = sort(result.parameters);
    exponents = result.exponents(order, :);
    exponents(exponents < -10) = -10;
    line('Parent', plotAxes, 'XData', parameters([1, end]), 'YData', [0, 0], 'Color', [0.4, 0.4, 0.4]);
    for k = 1:size(exponents, 2)
        style = cryptobench.output.seriesStyle(k);
        line('Parent', plotAxes, 'XData', parameters, 'YData', exponents(:, k), style{:}, 'MarkerSize', 1.5, ...
             'LineStyle', '-', 'LineWidth', 0.8);
    end
    setAxes(plotAxes, parameters, [exponents(:); 0.1; -0.1]);
end

function drawCounts(plotAxes, histogram)
    cryptobench.output.drawColumns(plotAxes, histogram.edges, histogram.counts, [0, 114, 178] / 255);
    setAxes(plotAxes, histogram.edges, [0, histogram.counts]);
end

function setAxes(plotAxes, x, y)
    across = cryptobench.output.valueAxis(x, 'X', 'linear');
    up = cryptobench.output.valueAxis(y, 'Y', 'linear');
    set(plotAxes, across{:}, up{:});
end
