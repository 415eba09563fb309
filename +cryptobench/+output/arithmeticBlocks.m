function blocks = arithmeticBlocks(study)
    % ARITHMETICBLOCKS What the audit of a paper's own tables found, as a cell of blocks that may be empty.
    %   The first block is the summary, which is all that the console shows.

    [findings, notes] = cryptobench.published.auditTimes(study.published);
    blocks = {};
    if isempty(findings)
        return
    end
    isFailed = strcmp({findings.verdict}, 'fails');
    text = sprintf('We checked the paper''s own tables. %d of its values follow from its times.', nnz(~isFailed));
    if any(isFailed)
        text = sprintf('%s The report lists what does not fit (%d found).', text, nnz(isFailed));
    end
    blocks = {cryptobench.output.block('paragraph', text)};
    lines = [cryptobench.internal.mapCells(@(each) [each.subject, '. ', each.explanation], findings(isFailed)), notes];
    if ~isempty(lines)
        blocks{2} = cryptobench.output.block('list', lines);
    end
end
