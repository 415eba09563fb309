function [block, files] = figureBlock(makeChart, name)
    % FIGUREBLOCK Draw the chart that MAKECHART() returns, as a BLOCK for the page and as FILES.
    %   A missing figure must not cost the user the rest of the report. So after any error
    %   FILES is empty, and BLOCK is a warning that the figure NAME could not be drawn.

    try
        chart = makeChart();
        files = cryptobench.output.chartFiles(chart);
        block = cryptobench.output.block('figure', chart.caption, files(1).bytes);
        block.name = chart.name;
    catch cause
        files = [];
        block = cryptobench.output.block('warning', sprintf('Figure %s could not be drawn: %s', name, ...
                                                            cryptobench.internal.printable(cause.message)));
    end
end
