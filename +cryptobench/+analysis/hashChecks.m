function cells = hashChecks()
    % HASHCHECKS The rows of cryptobench.analysis.checks that judge a hash, with the DATA from observeHash.
    %   An ideal hash gives each different message its own random digest. So every bit that is counted here is
    %   the toss of a coin, independent of the others, and the limits follow from that.

    cells = {
        'collisions', 'Pairs of messages with one digest', '', 0, 'collisions', 'whole', 'digests', @checkCollisions
        'nonlinearity', 'Bits in which two avalanches differ (%)', '', 2, 'linearity', 'whole', 'changesOfChanges', ...
            @(data) meanShare(data.changesOfChanges)
        'avalancheMean', 'Avalanche, mean (%)', '', 2, 'avalanche', 'whole', 'changes', @(data) meanShare(data.changes)
        'avalancheInputBit', 'Avalanche, worst bit of the message (%)', '', 2, 'avalanche', 'whole', 'changes', ...
            @(data) worstShare(data.changes)
        'avalancheOutputBit', 'Avalanche, worst bit of the digest (%)', '', 2, 'avalanche', 'whole', 'changes', ...
            @(data) worstShare(data.changes')
        'digestBalance', 'Ones, worst bit of the digest (%)', '', 2, 'uniformity', 'whole', 'digests', ...
            @(data) worstShare(data.digestBits')
        'digestChiSquare', 'Chi-square of the bytes', '', 2, 'uniformity', 'whole', 'digests', @checkBytes
        'digestBits', 'Length of the digest (bits)', '', 0, 'length', 'whole', 'digests', @checkLength};
end

function made = meanShare(bits)
    made = cryptobench.analysis.normalScore(100 * mean(bits(:)), 50, 50 / sqrt(numel(bits)));
end

function made = worstShare(bits)
    % The column whose share of ones is farthest from a half. Each column has two tails in which it can fail.
    shares = mean(bits, 1);
    [distance, worst] = max(abs(shares - 0.5));
    [low, p] = cryptobench.analysis.lowestOfBinomials(0.5 - distance, size(bits, 1), 0.5, 2 * numel(shares));
    low = 100 * low;
    if low < 0
        low = NaN;  % With so few bits, any share may be chance.
    end
    made = cryptobench.analysis.score('ciphertext', 100 * shares(worst), 'expected', 50, 'low', low, ...
                                      'high', 100 - low, 'p', p);
end

function made = checkBytes(data)
    % Pearson's approximation needs an expected count of five for each value.
    [statistic, limit] = cryptobench.metrics.chiSquare(data.digests(:)');
    made = cryptobench.analysis.score('ciphertext', statistic, 'expected', 255);
    if numel(data.digests) >= 5 * 256
        made.high = limit;
        made.p = cryptobench.nist.chiSquareTail(statistic, 255);
    end
end

function made = checkCollisions(data)
    % The number of equal pairs among random digests is close to Poisson's distribution.
    [~, ~, kinds] = unique(data.digests', 'rows');
    pairsAmong = @(counts) sum(counts .* (counts - 1) / 2);
    found = pairsAmong(accumarray(kinds(:), 1));
    expected = max(realmin, pairsAmong(numel(kinds)) / 256^size(data.digests, 1));
    counts = 0:ceil(2 * expected + 20);
    chances = exp(counts * log(expected) - expected - gammaln(counts + 1));
    high = counts(find(cumsum(chances) >= 0.95, 1));
    made = cryptobench.analysis.score('ciphertext', found, 'expected', expected, 'high', high, ...
                                      'p', min(1, sum(chances(counts >= found))), 'level', sum(chances(counts > high)));
end

function made = checkLength(data)
    % No chance is involved.
    bits = size(data.digestBits, 1);
    made = cryptobench.analysis.score('ciphertext', bits, 'low', 224, 'p', double(bits >= 224), 'level', 0);
end
