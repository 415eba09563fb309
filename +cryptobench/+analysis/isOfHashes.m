function answer = isOfHashes(analysis)
    % ISOFHASHES Whether an ANALYSIS is of hashes, and not of ciphers.

    answer = isfield(analysis, 'avalanches');
end
