function blocks = arithmeticBlocks(study)
    % ARITHMETICBLOCKS What the audit of a paper's own tables found, as a cell of blocks that may be empty.

    [findings, notes] = cryptobench.published.auditTimes(study.published);
    blocks = {};
    if ~isempty(findings)
        isFailed = strcmp({findings.verdict}, 'fails');
        text = sprintf('We checked the paper''s own tables. %d of its values follow from its times.', nnz(~isFailed));
        lines = cryptobench.internal.mapCells(@(each) [each.subject, '. ', each.explanation], findings(isFailed));
        blocks = {cryptobench.output.block('paragraph', strjoin([{text}, notes], ' '))};
        if any(isFailed)
            blocks{2} = cryptobench.output.block('list', lines);
        end
    end
end
