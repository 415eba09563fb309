function chart = figureChart(layout, tables, pictures)
    % FIGURECHART Choose what one figure of a report shows, as a chart for drawChart.
    %   LAYOUT (see results.figureOf) names some of the TABLES from reportTables. Each of them
    %   gives a row of panels, with the published values on the left and ours on the right.
    %   A figure with the view 'pictures' shows the study's PICTURES instead.

    chart = struct('name', ['figure', layout.id], 'series', {{}}, 'panels', {{}}, ...
                   'caption', sprintf('Figure %s. %s%s', layout.id, layout.title, tables{1}.backendNote));
    if strcmp(layout.view, 'pictures')
        if isempty(pictures)
            error('cryptobench:noFigure', 'the smallest input is not an image that the cipher takes.');
        end
        chart.panels = cryptobench.internal.mapCells(@picturePanel, pictures);
        return
    end
    for id = layout.tables
        tableData = tables{cellfun(@(candidate) strcmp(candidate.id, id{1}), tables)};
        [ours, theirs] = deal(withSizes(tableData.measured), withSizes(tableData.publishedValues));
        if ~tableData.hasSizes
            chart.caption = sprintf('Figure %s. %s%s', layout.id, layout.title, tableData.backendNote);
            panels = metricPanels(tableData);
        elseif strcmp(layout.view, 'pooled')
            panels = {barsPanel(tableData, tableData.measured(end), [tableData.title, ', all files together'])};
        elseif numel(tableData.headings) > cryptobench.results.constant('mostLines') || ...
                (isscalar(ours) && isempty(theirs))
            [bytes, largest] = max([ours.bytes]);
            panels = {barsPanel(tableData, ours(largest), sprintf('On %d bytes', bytes))};
        else
            chart.series = tableData.headings;
            panels = {inputsPanel(ours, 'Measured')};
            if ~isempty(theirs)
                panels = [{inputsPanel(theirs, 'Published')}, panels]; %#ok<AGROW>
            end
            panels = withSameScales(panels, layout.view);
        end
        chart.panels = [chart.panels; panels];
    end
end

function panels = metricPanels(tableData)
    % A row of panels for each metric. If the paper gives some of them, only those are drawn.
    panels = {};
    theirs = tableData.publishedValues;
    for row = tableData.measured
        partner = cryptobench.output.partnerOf(row, theirs);
        if isempty(theirs)
            panels = [panels; {barsPanel(tableData, row, 'Measured')}]; %#ok<AGROW>
        elseif isfinite(partner)
            panels = [panels; {barsPanel(tableData, theirs(partner), 'Published'), ...
                               barsPanel(tableData, row, 'Measured')}]; %#ok<AGROW>
        end
    end
end

function rows = withSizes(rows)
    rows = rows(~isnan([rows.bytes]));
end

function panel = picturePanel(picture)
    panel = cryptobench.output.imagePanel(reshape(cryptobench.internal.fromBase64(picture.base64), picture.shape), ...
                                          picture.title);
end

function panel = inputsPanel(rows, title)
    panel = cryptobench.output.sizePanel(rows, vertcat(rows.middle), vertcat(rows.low), vertcat(rows.high));
    [panel.title, panel.yLabel] = deal(withMeaning(title, rows), quantityLabel(rows(1)));
end

function panel = barsPanel(tableData, row, title)
    panel = struct('draw', @cryptobench.output.drawBars, 'title', withMeaning(title, row), ...
                   'xLabel', quantityLabel(row), 'yLabel', '', 'categories', {tableData.headings}, ...
                   'middle', row.middle', 'low', row.low', 'high', row.high');
end

function title = withMeaning(title, rows)
    if any([rows.high] > [rows.low])
        title = [title, ' (95% intervals)'];
    elseif any([rows.isUnresolved])
        title = [title, ' (blank: too small to measure)'];
    end
end

function label = quantityLabel(row)
    quantity = cryptobench.results.metricInfo(row.metric);
    label = sprintf('%s (%s)', quantity.title, row.unit);
end

function panels = withSameScales(panels, view)
    % Shapes can be compared only on the same kind of axes. Logarithms are for wide ranges of positive values.
    scales = {view, view};
    if strcmp(view, 'inputs')
        isWide = @(field) any(cellfun(@(panel) max(panel.(field)(:)) > 20 * min(panel.(field)(:)), panels));
        isPositive = @(field) ~any(cellfun(@(panel) any(panel.(field)(:) <= 0), panels));
        % Time grows in proportion to size. That is a straight line only if both axes are of one kind.
        scales = {'linear', 'linear'};
        if isWide('bytes') || isWide('middle')
            scales([isPositive('bytes'), isPositive('middle')]) = {'log'};
        end
    end
    for k = 1:numel(panels)
        [panels{k}.xScale, panels{k}.yScale] = scales{:};
    end
end
