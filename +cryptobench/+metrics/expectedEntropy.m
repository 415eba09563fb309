function bits = expectedEntropy(n, levels)
    % EXPECTEDENTROPY The mean entropy of N uniformly random bytes, in bits per byte.
    %   BITS = cryptobench.metrics.expectedEntropy(N) is a double array of the size of N,
    %   which holds whole numbers. It is NaN where N is 0. This, and not 8, is what a perfect
    %   cipher scores on average. expectedEntropy(N, LEVELS) is for samples with that many values, not 256.
    %
    %   Example:
    %     >> cryptobench.metrics.expectedEntropy(256)
    %     ans = 7.1750
    %
    %
    %   See also cryptobench.metrics.entropy.

    cryptobench.internal.requireArguments(nargin, {'N'});
    if ~isnumeric(n)
        error('cryptobench:badOption', 'N must hold byte counts, but is %s.', cryptobench.internal.describe(n));
    end
    if nargin < 2
        levels = 256;
    end
    levels = cryptobench.internal.asInteger(levels, 'LEVELS', 1, Inf);
    bits = arrayfun(@(count) forLength(cryptobench.internal.asInteger(count, 'N', 0, Inf), levels), n);
end

function bits = forLength(n, levels)
    if n == 0
        bits = NaN;
    elseif n > 4096 * levels || levels == 1
        % gammaln loses digits here, and the next term of this series is below 1e-12.
        bits = log2(levels) - ((levels - 1) / (2 * n) + (levels^2 - 1) / (12 * n^2)) / log(2);
    else
        % The count of each value is binomial. Counts more than 12 standard deviations above
        % the mean are too rare to matter.
        k = 0:min(n, ceil(n / levels + 12 * sqrt(n / levels) + 20));
        logWeights = -gammaln(k + 1) - gammaln(n - k + 1) - k * log(levels - 1);
        weights = exp(logWeights - max(logWeights));
        bits = levels * sum(weights .* k / n .* log2(n ./ max(k, 1))) / sum(weights);
    end
end
