function place = prepareAnalysis(folder, figureFolder)
    % PREPAREANALYSIS Check that an analysis can be written. See cryptobench.folders.prepare.
    %   FIGUREFOLDER is the option Figures.

    names = {'report.html', 'chapter.tex', 'analysis.mat', 'metrics.csv', 'tables.tex', 'methods.md', 'methods.tex', ...
             'figures/histograms.pdf', 'tables/verdicts.csv'};
    place = cryptobench.folders.prepare(folder, 'analysis', names, figureFolder);
    if ~isempty(place.figureFolder) && strcmp(cryptobench.internal.canonicalPath(place.figureFolder), ...
                                              cryptobench.internal.canonicalPath(fullfile(folder, 'figures')))
        place.figureFolder = '';  % That is where the figures go anyway.
    end
end
