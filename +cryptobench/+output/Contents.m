% What the user sees: console text, report pages, tables and figures. Not public.
%
% This package measures nothing. It turns finished results into three kinds of plain data:
%   table data   the numbers of one table, measured and published (see reportTables)
%   block        one part of a page, such as a heading, a paragraph or a table of text (see block)
%   chart        the panels of one figure (see drawChart)
% A page is a cell row of blocks, so the same content can go to the console or to HTML.
% Start with writeReport.
%
% Printing and writing
%   showResults                        - Print to the console
%   writeReport, writeAnalysis, writeAttack, writeComparison, writeMap - Write a folder of files
%   writeReadings, writeIndex          - Write the pages that cover several runs
%   prepareReport, prepareAnalysis     - Check before measuring that the files can be written
%
% What a page says
%   resultsPage, analysisPage, comparisonPage - The blocks of report.html
%   warnings, verdictTable, rankingBlocks, comparisonBlocks, arithmeticBlocks - Parts of a report
%   attackBlocks, ratioTable, methodParagraph, costBlocks, caveatBlocks       - More of them
%   analysisTables, topicTable, hashTable, analysisMethod - The tables and the methods paragraph of an analysis
%   reportTables, partnerOf            - The numbers of the tables
%   tableBlock, tableFiles             - One table as text, and as CSV, Markdown and LaTeX files
%
% Blocks and their formats
%   block, textTable, figureBlock      - Make a block
%   toConsole, toHtml, toMarkdown, toLatex, toLatexDocument - Turn blocks into text
%   alignColumns, escapeMarkdown, escapeLatex, plusMinus, withDecimals - Helpers for text
%
% Figures
%   figureChart, analysisCharts, attackChart, mapCharts, sizePanel, imagePanel - What each figure shows
%   chosenChart                        - The figure of a result that has a given name
%   drawChart, drawEditable, chartLayout - Draw a chart for a file, or for a user to restyle
%   drawLines, drawDots, drawBars, drawImage, drawColumns - Draw one panel
%   chartFiles, illustrate             - Export a chart as PNG and PDF
%   shownValues, valueAxis             - The range and the ticks of an axis
%   newFigure, seriesStyle, drawGrid, drawSegments, drawText, safeText, usesGnuplot - Helpers for drawing
