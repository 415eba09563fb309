function notes = writeAnalysis(analysis, place)
    % WRITEANALYSIS Write the page, the tables, the figures and the ANALYSIS itself to the PLACE from prepareAnalysis.
    %   NOTES has a sentence for each figure that could not be drawn.

    entry = @cryptobench.internal.fileEntry;
    tables = cryptobench.output.analysisTables(analysis);
    charts = cryptobench.output.analysisCharts(analysis);
    [figures, drawn, notes] = cryptobench.output.illustrate(charts, place);
    illustrations = struct('topic', reshape({charts.topic}, 1, []), 'block', figures);
    page = cryptobench.output.analysisPage(analysis, tables, illustrations);

    method = cryptobench.output.analysisMethod(analysis);
    latex = cryptobench.internal.mapCells(@cryptobench.output.toLatex, {tables.block});
    singles = [arrayfun(@(each) entry(['tables/', each.name, '.csv'], each.csv), tables), ...
               arrayfun(@(k) entry(['tables/', tables(k).name, '.tex'], latex{k}), 1:numel(tables))];
    % LaTeX stops if too many tables wait for a place, so the page is cleared after every few.
    latex(6:6:end) = strcat(latex(6:6:end), {['\clearpage', newline]});
    files = [entry('metrics.csv', metricsCsv(analysis)), entry('tables.tex', [latex{:}]), ...
             entry('methods.md', [cryptobench.output.escapeMarkdown(method), newline]), ...
             entry('methods.tex', [cryptobench.output.escapeLatex(method), newline]), ...
             entry('report.html', cryptobench.output.toHtml(page)), ...
             entry('chapter.tex', cryptobench.output.toLatexDocument(page))];
    marker = entry('analysis.mat', cryptobench.internal.matBytes(struct('analysis', analysis)));
    cryptobench.folders.replace(place, [files, singles, drawn, marker]);
end

function text = metricsCsv(analysis)
    rows = analysis.rows;
    [~, owners] = ismember({rows.cipher}, {analysis.cases.cipher});
    cells = [{rows.cipher}; {analysis.cases(owners).mode}; {rows.input}; repmat({analysis.ivPolicy}, 1, numel(rows))
             {rows.metric}; {rows.plaintext}; {rows.ciphertext}; {rows.expected}; {rows.low}; {rows.high}
             {rows.verdict}; {rows.channel}; {rows.p}];
    text = cryptobench.internal.toCsv({'cipher', 'mode', 'input', 'iv_policy', 'metric', 'plaintext', 'ciphertext', ...
                                       'expected', 'low', 'high', 'verdict', 'channel', 'p'}, reshape(cells, 13, [])');
end
