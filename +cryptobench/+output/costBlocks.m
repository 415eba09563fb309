function blocks = costBlocks(results)
    % COSTBLOCKS The table of each cipher's fixed cost and cost per byte, as a cell with one block or none.
    %   The time of a call is about the fixed cost, plus the cost per byte times the size. On a short
    %   message the first part decides, and says little about the cipher.

    blocks = {};
    costs = results.costs;
    if isempty(costs)
        return
    end
    [headings, backendNote] = cryptobench.results.cipherHeadings(results.run);
    labels = {results.run.ciphers.label};
    isTimed = ismember(labels, {costs.cipher});
    operations = cryptobench.results.operationsOf(results.run);
    values = NaN(numel(labels), 2 * numel(operations));
    for cost = costs
        columns = 2 * find(strcmp(cost.operation, {operations.name})) - [1, 0];
        values(strcmp(labels, cost.cipher), columns) = [1e6 * cost.fixedSeconds, 1e9 * cost.secondsPerByte];
    end
    cells = [headings(isTimed)', cryptobench.internal.mapCells(@cryptobench.internal.rounded, values(isTimed, :))];
    header = {'Cipher'};
    for name = {operations.name}
        header = [header, {[upper(name{1}(1)), name{1}(2:end), ': us per call'], 'ns per byte'}]; %#ok<AGROW>
    end
    caption = ['Fixed cost and cost per byte', backendNote, ', from the shortest and the longest message timed'];
    blocks = {cryptobench.output.textTable(caption, header, cells)};
end
