function [boxes, inches, legend] = chartLayout(chart)
    % CHARTLAYOUT Where the parts of a CHART (see drawChart) go, in inches from the lower left corner.
    %   BOXES has a row [left, bottom, width, height] for each panel, and INCHES the width and height
    %   of the whole. LEGEND has the number of its columns, and their width.

    [down, across] = size(chart.panels);
    legend.width = 0.65 + 0.09 * min(43, max([0, cellfun(@cryptobench.internal.characterCount, chart.series)]));
    legend.columns = min(numel(chart.series), floor(8.6 / legend.width));
    % The space for one panel, and its margins (left, bottom, right, top).
    slot = [9 / across, 4.2];
    margins = [0.95, 0.62, 0.2, 0.38];
    if isequal(chart.panels{1}.draw, @cryptobench.output.drawBars)
        % The bars' labels stand on the left, one to a line.
        categories = chart.panels{1}.categories;
        margins(1) = 1 + 0.07 * min(39, max(cellfun(@cryptobench.internal.characterCount, categories)));
        slot(2) = 1.2 + numel(categories) * max(0.18, min(0.35, 2 / numel(categories)));
    elseif all(cellfun(@(panel) isempty(panel.yLabel), chart.panels(:)))
        % Pictures need no room for axis labels.
        slot(2) = min(2.7, slot(1) + 0.28);
        margins(1:3) = 0.1;
    elseif down > 4
        slot = [max(3, slot(1)), 1.9];
    elseif down > 1 && across > 2
        slot = [3, 2.7];
    elseif down > 1
        slot(2) = 3.6;
    end
    inches = [across * slot(1), down * slot(2) + 0.25 * ceil(numel(chart.series) / max(1, legend.columns))];
    [rows, columns] = ind2sub([down, across], (1:down * across)');
    boxes = [[columns - 1, down - rows] .* slot + margins(1:2), ...
             repmat(slot - margins(1:2) - margins(3:4), down * across, 1)];
end
