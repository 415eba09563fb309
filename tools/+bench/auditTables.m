function lines = auditTables()
    % AUDITTABLES Table rows on how audit judges 1,000 tables that are right but rounded, and one changed cell in each.

    addpath(fullfile(cryptobench.internal.toolboxRoot(), 'tests'));
    [isClean, isFound] = arrayfun(@helpers.auditTrial, 1:1000);
    lines = [bench.shareRow('Rounded tables without an alarm', nnz(isClean), 1000, 'at least', 100)
             bench.shareRow('A cell just beyond its rounding, found', nnz(isFound), 1000, 'at least', 100)];
end
