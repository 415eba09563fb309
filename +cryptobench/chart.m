function [fig, ax] = chart(results, number, varargin)
    % CHART Draw one figure of a report, so that you can restyle it.
    %   [FIG, AX] = cryptobench.chart(RESULTS, NUMBER, ...) draws the figure with that NUMBER, such
    %   as 1 or 'K', as the report names it (the first). RESULTS is from cryptobench.benchmark or
    %   cryptobench.reproduce, or is the name of a results folder.
    %   [FIG, AX] = cryptobench.chart(ANALYSIS, NAME, ...) draws a figure of cryptobench.analyze or analyzeMap.
    %   NAME is that of its file, such as 'histograms', 'correlation', 'keys', 'recovery' or 'bifurcation'.
    %
    %   FIG is the figure, and AX a matrix with the axes of each panel. Titles, labels and the legend
    %   are ordinary ones. Each cipher's line has its name as DisplayName. The intervals are
    %   findall(AX, 'Tag', 'interval'). Without a display FIG is invisible, but print can save it.
    %
    %   Options:
    %     Panel    'measured', 'published', or 'both' for all that the figure has ('both')
    %     Parent   a figure to draw in, or an array with axes for each panel (a new figure)
    %
    %   Example:
    %     >> results = cryptobench.benchmark('mxor', 'Sizes', [100 1000], 'Quiet', true);
    %     >> [fig, ax] = cryptobench.chart(results, 1, 'Panel', 'measured');
    %     >> disp(mat2str(get(findobj(ax, 'DisplayName', 'MXOR'), 'XData')))
    %     [100 1000]
    %     >> close(fig)
    %
    %
    %   See also cryptobench.report, cryptobench.loadResults.

    cryptobench.internal.requireArguments(nargin, {'RESULTS'});
    if nargin < 2
        number = [];
    elseif mod(numel(varargin), 2) == 1 && any(strcmpi(number, {'Panel', 'Parent'}))
        [number, varargin] = deal([], [{number}, varargin]);
    end
    options = cryptobench.internal.parseOptions(struct('Panel', 'both', 'Parent', []), varargin);
    side = cryptobench.internal.asWord(options.Panel, 'Panel', {'both', 'measured', 'published'});
    checkParent(options.Parent);
    if ischar(results) || isa(results, 'string')
        results = cryptobench.loadResults(results);
    end
    drawing = cryptobench.output.chosenChart(results, number);
    isPublished = cellfun(@(panel) strcmp(panel.title, 'Published'), drawing.panels(1, :));
    if strcmp(side, 'published') && ~any(isPublished)
        error('cryptobench:noFigure', 'This figure has no published values.');
    elseif ~strcmp(side, 'both')
        drawing.panels = drawing.panels(:, isPublished == strcmp(side, 'published'));
    end
    [canvas, ax] = cryptobench.output.drawEditable(drawing, options.Parent);
    if nargout > 0
        fig = canvas;
    end
end

function checkParent(parent)
    if isempty(parent)
        return
    end
    types = {''};
    if all(ishghandle(parent(:)))
        types = cellstr(get(parent(:), 'Type'));
    end
    if ~(isequal(types, {'figure'}) || all(strcmp(types, 'axes')))
        error('cryptobench:badOption', 'Parent must be a figure or an array of axes, but is %s.', ...
              cryptobench.internal.describe(parent));
    end
end
