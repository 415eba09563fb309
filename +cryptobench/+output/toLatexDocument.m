function text = toLatexDocument(blocks)
    % TOLATEXDOCUMENT A whole LaTeX document from a cell of BLOCKS, the first of which is its title.
    %   It takes each figure from the PDF file of its name in the subfolder figures.

    body = cryptobench.internal.mapCells(@sourceOf, blocks);
    text = [sprintf('%s\n', '\documentclass{article}', '\usepackage[margin=2cm]{geometry}', ...
                    '\usepackage{booktabs, float, graphicx}', '\floatplacement{figure}{H}', ...
                    '\floatplacement{table}{H}', '\setlength{\belowcaptionskip}{4pt}', '\begin{document}', ''), ...
            sprintf('%s\n\n', body{:}), sprintf('%s\n', '\end{document}')];
end

function source = sourceOf(block)
    escape = @cryptobench.output.escapeLatex;
    switch block.kind
        case 'title'
            source = ['\section*{', escape(block.text), '}'];
        case 'heading'
            source = ['\subsection*{', escape(block.text), '}'];
        case 'list'
            items = cryptobench.internal.mapCells(escape, block.text);
            source = ['\begin{itemize}', sprintf('\n  \\item %s', items{:}), newline, '\end{itemize}'];
        case 'table'
            source = strtrim(cryptobench.output.toLatex(block));
        case 'figure'
            source = strjoin({'\begin{figure}', '  \centering', ...
                              ['  \includegraphics[width=\linewidth, height=0.75\textheight, keepaspectratio]', ...
                               '{figures/', block.name, '.pdf}'], ...
                              ['  \caption{', escape(block.text), '}'], '\end{figure}'}, newline);
        otherwise
            source = ['\noindent ', escape(block.text), '\medskip'];
    end
end
