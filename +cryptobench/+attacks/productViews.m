function codings = productViews(problem, sumTrial)
    % PRODUCTVIEWS The ways in which a cipher that multiplies modulo 257 may be affine, as a struct row for affineView.
    %   Such a cipher works with the numbers 1 to 256. It adds 1 to each byte, or lets 0 stand for 256.
    %   If it only multiplies, it is affine in the logarithms. If it takes sums first, it is affine once the factors
    %   are divided out. SUMTRIAL() gives the ciphertexts of A, B, A + B and zeros. CODINGS has the fields name,
    %   toSamples and toMessage for messages, and reads, a function that gives a cell of such readings of ciphertexts.

    % 3 generates all of the numbers 1 to 256.
    powers = ones(256, 1);
    for k = 2:256
        powers(k) = mod(3 * powers(k - 1), 257);
    end
    [~, places] = sort(powers);
    plusOne = @(bytes) lookUp(places - 1, bytes);
    zeroLast = @(bytes) lookUp(circshift(places - 1, 1), bytes);
    logarithms = {plusOne, zeroLast};
    codings = struct('name', {'plusOne', 'zeroLast', 'bytes'}, 'toSamples', {plusOne, zeroLast, @double}, ...
                     'toMessage', {@(logs) uint8(lookUp(powers - 1, logs)), ...
                                   @(logs) uint8(lookUp(mod(powers, 256), logs)), @uint8}, ...
                     'reads', {@() logarithms, @() logarithms, @() quotients(problem, sumTrial(), logarithms, powers)});
end

function values = lookUp(table, indices)
    values = reshape(table(double(indices) + 1), size(indices));
end

function reads = quotients(problem, four, logarithms, powers)
    % Let each value be a sum modulo 256, times a factor. Then E(A) + E(B) - E(A + B) - E(0) is 0 modulo 257 where
    % no sum has wrapped around, and elsewhere it is plus or minus the factor. Either sign leaves an affine map.
    reads = {};
    if size(four, 1) ~= problem.count
        return
    end
    strips = withoutChains(problem.shape, four, logarithms, powers);
    if isempty(strips)
        return
    end
    messages = [zeros(problem.count, 1, 'uint8'), problem.probe];
    ciphertexts = [problem.zero(), problem.targets(:, 2)];
    factors = zeros(problem.count, numel(strips));
    isPossible = true(size(strips));
    while ~all(all(factors(:, isPossible))) && size(messages, 2) < 120
        % The first messages are random. Each later one is A + B - C of three earlier ones, so it costs one query.
        order = cryptobench.attacks.randomOrder(size(messages, 2));
        if numel(order) < 6
            messages(:, end + 1) = randomMessage(problem.oracle); %#ok<AGROW>
        else
            messages(:, end + 1) = mod(double(messages(:, order(1:3))) * [1; 1; -1], 256); %#ok<AGROW>
        end
        ciphertexts(:, end + 1) = problem.ask(messages(:, end)); %#ok<AGROW>
        for k = reshape(find(isPossible & numel(order) >= 6), 1, [])
            seen = mod(lookUp(powers, strips{k}(ciphertexts(:, [order(1:3); end]))) * [1; 1; -1; -1], 257);
            seen = min(seen, 257 - seen);
            isPossible(k) = all(seen == 0 | factors(:, k) == 0 | seen == factors(:, k));
            factors(:, k) = max(factors(:, k), seen);
        end
    end
    for k = reshape(find(isPossible & all(factors, 1)), 1, [])
        divisors = logarithms{1}(factors(:, k) - 1);
        strip = strips{k};
        reads{end + 1} = @(bytes) mod(lookUp(powers, mod(strip(bytes) - divisors, 256)), 256); %#ok<AGROW>
    end
end

function strips = withoutChains(shape, four, logarithms, powers)
    % Each value may also be multiplied by the one before it, by the one after it, or both in turn. STRIPS has the
    % functions from ciphertexts to logarithms without such a chain, for which many values show no wrapping.
    forward = @(logs) [logs(1, :); diff(logs, 1, 1)];
    backward = @(logs) [-diff(logs, 1, 1); logs(end, :)];
    undoings = {@(logs) logs, forward, backward, @(logs) forward(backward(logs)), @(logs) backward(forward(logs))};
    strips = {};
    for order = cryptobench.attacks.dimensionOrders(shape)
        positions = reshape(order{1}(), [], 1);
        for logarithm = logarithms
            for undo = undoings
                sample = mod(undo{1}(logarithm{1}(four(positions(1:min(end, 512)), :))), 256);
                if mean(mod(lookUp(powers, sample) * [1; 1; -1; -1], 257) == 0) > 0.3
                    strips{end + 1} = @(bytes) inOrder(undo{1}, logarithm{1}(bytes), positions); %#ok<AGROW>
                end
            end
        end
    end
end

function logs = inOrder(undo, logs, positions)
    logs(positions, :) = mod(undo(logs(positions, :)), 256);
end
