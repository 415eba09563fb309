function text = toConsole(blocks)
    % TOCONSOLE Plain text of a cell of BLOCKS, without their figures and links.

    parts = cryptobench.internal.mapCells(@linesOf, blocks);
    parts = cryptobench.internal.mapCells(@(lines) sprintf('%s\n', lines{:}), parts(~cellfun('isempty', parts)));
    text = strjoin(parts, newline);
end

function lines = linesOf(block)
    switch block.kind
        case {'title', 'heading'}
            lines = {block.text, repmat('=', 1, cryptobench.internal.characterCount(block.text))};
        case {'paragraph', 'conclusion'}
            lines = wrap(block.text);
        case 'warning'
            lines = wrap(['Note: ', block.text]);
        case 'list'
            lines = cryptobench.internal.mapCells(@(item) ['- ', strjoin(wrap(item), [newline, '  '])], block.text);
        case 'table'
            cells = cryptobench.output.alignColumns([block.header; block.cells], block.isNumeric);
            cells = withRoomForGroups(cells, block.groups);
            lines = cryptobench.internal.mapCells(@(row) strjoin(cells(row, :), '  '), 1:size(cells, 1));
            for row = reshape(find(~cellfun('isempty', block.remarks)), 1, [])
                lines{row + 1} = strjoin([deblank(lines(row + 1)), wrap(block.remarks{row})], [newline, '    ']);
            end
            rule = repmat('-', 1, cryptobench.internal.characterCount(lines{1}));
            lines = [wrap(block.text), groupLine(block.groups, cells(1, :)), deblank([lines(1), {rule}, lines(2:end)])];
        otherwise
            lines = {};
    end
end

function cells = withRoomForGroups(cells, groups)
    last = cumsum([groups.count]);
    for k = 1:numel(groups) - 1
        used = sum(cellfun(@cryptobench.internal.characterCount, cells(1, last(k) - groups(k).count + 1:last(k))) + 2);
        cells(:, last(k)) = strcat(cells(:, last(k)), {blanks(max(0, numel(groups(k).text) + 2 - used))});
    end
end

function lines = groupLine(groups, header)
    % Each text starts above the first of its columns.
    starts = cumsum([0, cellfun(@cryptobench.internal.characterCount, header) + 2]);
    widths = diff(starts(cumsum([1, groups.count])));
    parts = arrayfun(@(k) {sprintf('%-*s', widths(k), groups(k).text)}, 1:numel(groups));
    lines = {};
    if ~isempty(parts)
        lines = {deblank([parts{:}])};
    end
end

function lines = wrap(text)
    % Break at spaces into lines of up to 92 characters. A longer word gets a line of its own.
    lines = strtrim(regexp(text, '\S.{0,91}(?= |$)|\S+', 'match'));
end
