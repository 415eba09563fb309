function twin = withSameSeed(problem, column, isConstant, strips)
    % WITHSAMESEED A uint8 message with the histogram or the sum of the plaintext in that COLUMN of the targets, or [].
    %   ISCONSTANT and STRIPS are from seededBySum. Each way to read the seed is first tried
    %   on the probe, whose plaintext is known.

    twin = fromHistogram(problem, column, strips);
    % If anything travels beside the ciphertext, the seed is there.
    isExtra = (1:numel(isConstant))' > numel(problem.ciphertexts{2});
    isConstant = isConstant & (isExtra | ~any(isExtra));
    side = prod(problem.shape(1:2));
    sums = sum(reshape(problem.probe, side, []), 1, 'double')';
    if isempty(twin) && isequal(problem.targetsAll(isConstant, 2), sums)
        twin = cell2mat(cryptobench.internal.mapCells(@(total) withSum(total, side), ...
                                                      double(problem.targetsAll(isConstant, column))));
    elseif isempty(twin) && any(isConstant)
        twin = fromSum(problem, column, isConstant);
    end
end

function twin = fromHistogram(problem, column, strips)
    % The histogram may travel beside the ciphertext. Or the mask is fixed, and only the order depends on the seed.
    counts = double(problem.targetsAll(max(1, end - 255):end, :));
    if isequal(counts(:, 2)', cryptobench.metrics.histogram(problem.probe))
        twin = repelem(uint8(0:255), counts(:, column)')';
        return
    end
    for strip = strips
        stripped = strip{1}([problem.targets, problem.zero()]);
        for operation = cryptobench.attacks.operations()
            moved = operation.remove(stripped, stripped(:, 3));
            if isequal(sort(moved(:, 2)), sort(problem.probe))
                twin = moved(:, column);
                return
            end
        end
    end
    twin = [];
end

function twin = fromSum(problem, column, isConstant)
    % The constant values are taken to be the sum, perhaps scaled, reduced, masked or cut into bytes.
    % A probe whose sum is larger by 1 gives the scale.
    next = problem.probe;
    place = find(next < 255, 1);
    next(place) = next(place) + 1;
    askConstants = @(message) double(subsref(problem.askAll(message), substruct('()', {isConstant})));
    seen = [double(problem.targetsAll(isConstant, [column, 2])), askConstants(next), askConstants(0 * next)];
    tags = real(seen(any(seen ~= seen(:, 1), 2), :));
    readings = tags(1:min(end, 8), :);
    if size(tags, 1) <= 6 && all(ismember(tags(:), 0:255))
        weights = 256.^(0:size(tags, 1) - 1);
        unmasked = bitxor(tags, repmat(tags(:, 4), 1, 4));
        readings = [[weights; fliplr(weights)] * tags; [weights; fliplr(weights)] * unmasked; tags; unmasked];
    end
    totals = sum(problem.probe, 'double') + (readings(:, 1) - readings(:, 2)) ./ (readings(:, 3) - readings(:, 2));
    totals = round(totals);
    for total = reshape(unique(totals(totals >= 0 & totals <= 255 * problem.count), 'stable'), 1, [])
        twin = withSum(total, problem.count);
        if isequal(askConstants(twin), seen(:, 1))
            return
        end
    end
    twin = [];
end

function message = withSum(total, count)
    % A flat message, in which pairs of values then move apart, so that its rearrangements differ.
    message = floor(total / count) + ((1:count)' <= mod(total, count));
    ups = (1:floor(count / 2))';
    downs = count + 1 - ups;
    room = min(255 - message(ups), message(downs));
    steps = floor((room + 1) .* (cryptobench.arith.randomIntegers(256, numel(ups))' - 1) / 256);
    message([ups; downs]) = message([ups; downs]) + [steps; -steps];
    message = uint8(message);
end
