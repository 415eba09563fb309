function digests = compute(name, messages, secondsAllowed)
    % COMPUTE The hash called NAME of each row of the uint8 matrix MESSAGES, as one uint8 row each.
    %   NAME is md5, sha1, sha256, sha384, sha512, sha3-256 or sha3-512. Octave's built-in function does
    %   the work where it can, and M code elsewhere. That is slow, and gives up after the optional
    %   SECONDSALLOWED. DIGESTS then has no columns.

    facts = cryptobench.hashes.algorithm(name);
    [count, width] = size(messages);
    if facts.isBuiltIn
        digits = repmat(' ', 2 * facts.digestBytes, count);
        for row = 1:count
            digits(:, row) = hash(name, char(messages(row, :)));  % Octave only
        end
        digests = reshape(uint8(sscanf(digits(:)', '%2x')), facts.digestBytes, count)';
        return
    elseif nargin < 3
        secondsAllowed = Inf;
    end
    started = tic();
    digests = zeros(count, facts.digestBytes, 'uint8');
    rowsAtOnce = 256;
    chunkBytes = 2^12;
    for top = 1:rowsAtOnce:count
        group = top:min(top + rowsAtOnce - 1, count);
        stream = cryptobench.hashes.start(name);
        for first = 1:chunkBytes:max(width, 1)
            if toc(started) > secondsAllowed
                digests = zeros(count, 0, 'uint8');
                return
            end
            last = min(first + chunkBytes - 1, width);
            [found, stream] = cryptobench.hashes.advance(stream, messages(group, first:last), last == width);
        end
        digests(group, :) = found;
    end
end
