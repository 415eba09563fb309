function answers = goesElsewhere(place, names)
    % GOESELSEWHERE Which files in the cell row NAMES go to the separate folder for figures of a PLACE from prepare.

    answers = endsWith(names, {'.png', '.pdf'}) & ~startsWith(names, 'figures/') & ~isempty(place.figureFolder);
end
