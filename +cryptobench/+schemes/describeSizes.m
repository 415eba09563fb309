function text = describeSizes(sizes)
    % DESCRIBESIZES A row of SIZES in words: '128, 192 or 256'.

    if isempty(sizes)
        text = 'none';
    elseif numel(sizes) <= 4 || any(diff(sizes, 2))
        listed = sprintf(', %d', sizes);
        text = regexprep(listed(3:end), ', (\d+)$', ' or $1');
    elseif sizes(2) - sizes(1) == 1
        text = sprintf('%d to %d', sizes(1), sizes(end));
    else
        text = sprintf('%d to %d in steps of %d', sizes(1), sizes(end), sizes(2) - sizes(1));
    end
end
