function key = changeAll(key, parts)
    % CHANGEALL Make a large change in each of the PARTS of a KEY that can be changed. PARTS are from keyParts.

    for part = reshape(parts(~strcmp({parts.kind}, 'other')), 1, [])
        key = cryptobench.analysis.changeKey(key, part, 'all');
    end
end
