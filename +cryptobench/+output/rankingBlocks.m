function [blocks, shown] = rankingBlocks(results)
    % RANKINGBLOCKS The rankings of a benchmark's ciphers on its largest input, and their caveats, as a cell row.
    %   SHOWN is a struct row with the caveat of each ranked cipher.

    blocks = {};
    shown = cryptobench.internal.noRecords('caveat');
    operations = cryptobench.results.operationsOf(results.run);
    for operation = operations(~strcmp({operations.name}, 'decrypt'))
        ranked = cryptobench.results.ranking(results, operation.name);
        if numel(ranked) < 2
            continue
        end
        lead = sprintf('%s%s of %s, the fastest first. Ratios are to %s, with 95%% intervals:', ...
                       upper(operation.noun(1)), operation.noun(2:end), ranked(1).input, ...
                       ranked([ranked.isReference]).heading);
        blocks = [blocks, {cryptobench.output.block('paragraph', lead), ...
                           cryptobench.output.block('list', cryptobench.internal.mapCells(@describe, ranked))}, ...
                  cryptobench.output.caveatBlocks(ranked, shown)]; %#ok<AGROW>
        shown = struct('caveat', [{shown.caveat}, {ranked.caveat}]);
    end
end

function text = describe(row)
    number = @cryptobench.internal.rounded;
    text = sprintf('%s: %s ms', row.heading, number(1000 * row.seconds));
    if ~row.isReference
        text = sprintf('%s, ratio %s [%s, %s], %s', text, number(row.ratio), number(row.ratioLow), ...
                       number(row.ratioHigh), row.verdict);
    end
end
