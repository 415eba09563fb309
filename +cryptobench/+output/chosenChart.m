function drawing = chosenChart(results, number)
    % CHOSENCHART The chart (see drawChart) that cryptobench.chart draws for RESULTS and NUMBER. [] is the first.

    analysis = cryptobench.analysis.upgrade(results);
    if ~isempty(analysis)
        charts = cryptobench.output.analysisCharts(analysis);
        drawing = charts(placeOf(number, {charts.name}));
    elseif isscalar(results) && all(isfield(results, {'exponents', 'bifurcation'}))
        charts = cryptobench.output.mapCharts(results);
        drawing = charts(placeOf(number, {charts.name}));
    else
        results = cryptobench.results.requireResults(results, 'RESULTS');
        plan = cryptobench.results.outline(results);
        layout = plan.figures(placeOf(number, {plan.figures.id}));
        drawing = cryptobench.output.figureChart(layout, cryptobench.output.reportTables(results), plan.pictures);
    end
end

function place = placeOf(number, ids)
    if isempty(number)
        place = 1:min(1, numel(ids));
    elseif isnumeric(number)
        place = find(strcmp(num2str(number(:)'), ids));
    else
        place = find(strcmpi(cryptobench.internal.asText(number, 'NUMBER'), ids));
    end
    if isempty(ids)
        error('cryptobench:noFigure', 'These results have no figures.');
    elseif isempty(place)
        error('cryptobench:noFigure', 'These results have no figure %s. Their figures are: %s.', ...
              cryptobench.internal.describe(number), strjoin(ids, ', '));
    end
end
