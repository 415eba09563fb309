function showResults(results)
    % SHOWRESULTS Print the conclusion of RESULTS. Then a study's verdicts and tables, or a benchmark's ranking.

    tables = cryptobench.output.reportTables(results);
    blocks = {cryptobench.output.block('paragraph', results.conclusion)};
    ending = {};
    if isempty(results.run.study)
        % Key generation is there only if the user asked for it.
        shown = {'encrypt_time', 'digest_time', 'sign_time', 'verify_time', 'keygen_time', 'private_key_bytes'};
        tables = tables(cellfun(@(each) any(strcmp(each.metrics{1}, shown)), tables));
        blocks = [blocks, cryptobench.output.rankingBlocks(results)];
    else
        ending = cryptobench.output.arithmeticBlocks(results.run.study);
        ending = ending(1:min(end, 1));
    end
    if ~isempty(results.claims)
        blocks = [blocks, {cryptobench.output.verdictTable(results.claims)}, ...
                  cryptobench.output.caveatBlocks(results.claims)];
    end
    blocks = [blocks, cryptobench.output.warnings(results), ...
              cryptobench.internal.mapCells(@cryptobench.output.tableBlock, tables), ending];
    fprintf('%s', cryptobench.output.toConsole(blocks));
end
