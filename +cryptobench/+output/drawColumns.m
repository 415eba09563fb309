function drawColumns(plotAxes, edges, heights, rgb)
    % DRAWCOLUMNS Draw the bars of a histogram, given rows of their EDGES and HEIGHTS, in the colour RGB.
    %   They are one outline, because gnuplot is slow to draw many objects.

    patch('Parent', plotAxes, 'XData', repelem(edges, 2)', 'YData', [0, repelem(heights, 2), 0]', ...
          'FaceColor', rgb, 'EdgeColor', 'none');
end
