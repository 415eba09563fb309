function report(results, folder, varargin)
    % REPORT Write results to a folder: samples, tables, figures and one HTML page.
    %   cryptobench.report(RESULTS, FOLDER) takes what cryptobench.benchmark, cryptobench.reproduce
    %   or cryptobench.analyze returned. FOLDER is a character row or a string. Earlier
    %   output of the same kind in it is replaced completely or not at all, and your own files
    %   stay. A folder with another kind of output is refused. If figures cannot be drawn, the
    %   rest is still written.
    %
    %   Options:
    %     Figures   folder for the PNG and PDF figures (FOLDER)
    %
    %   Example:
    %     >> results = cryptobench.benchmark('mxor', 'Sizes', 1000, 'Quiet', true);
    %     >> folder = tempname();
    %     >> cryptobench.report(results, folder);
    %     >> isfile(fullfile(folder, 'report.html'))
    %     ans = 1
    %
    %
    %   See also cryptobench.benchmark, cryptobench.reproduce.

    cryptobench.internal.requireArguments(nargin, {'RESULTS', 'FOLDER'});
    options = cryptobench.internal.parseOptions(struct('Figures', []), varargin);
    analysis = cryptobench.analysis.upgrade(results);
    if ~isempty(analysis)
        folder = cryptobench.internal.absolutePath(folder, 'FOLDER');
        place = cryptobench.output.prepareAnalysis(folder, options.Figures);
        cellfun(@disp, cryptobench.output.writeAnalysis(analysis, place));
        return
    end
    results = cryptobench.results.requireResults(results, 'RESULTS');
    [~] = cryptobench.measure.keepingSamples(@(journal) prepareAndWrite(results, folder, options.Figures, journal));
end

function page = prepareAndWrite(results, folder, figures, journal)
    % The journal saves the samples if writing fails. In report(benchmark(...), folder) there is no other copy.
    journal.samples = results.samples;
    journal.runInfo = results.run;
    place = cryptobench.output.prepareReport(cryptobench.internal.absolutePath(folder, 'FOLDER'), figures, ...
                                             cryptobench.results.stored.kindOf(results.run), ...
                                             cryptobench.results.outline(results));
    page = cryptobench.output.writeReport(results, place);
end
