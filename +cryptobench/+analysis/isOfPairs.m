function answer = isOfPairs(analysis)
    % ISOFPAIRS Whether an ANALYSIS is of images that were encrypted elsewhere, so that no cipher ran.

    answer = isfield(analysis, 'pairs');
end
