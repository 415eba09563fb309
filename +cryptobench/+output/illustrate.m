function [blocks, files, notes] = illustrate(charts, place)
    % ILLUSTRATE Draw a struct row of CHARTS, as a cell row of BLOCKS and as FILES in the subfolder figures.
    %   If the PLACE from folders.prepare has a separate folder for figures, that gets a copy of each.
    %   NOTES has a sentence for each figure that could not be drawn.

    [blocks, drawn] = arrayfun(@(chart) cryptobench.output.figureBlock(@() chart, chart.name), charts, ...
                               'UniformOutput', false);
    blocks = reshape(blocks, 1, []);
    notes = cryptobench.internal.mapCells(@(block) block.text, blocks(cellfun('isempty', drawn)));
    copies = [drawn{:}];
    files = copies;
    for k = 1:numel(files)
        files(k).name = ['figures/', files(k).name];
    end
    if ~isempty(place.figureFolder)
        files = [files, copies];
    end
end
