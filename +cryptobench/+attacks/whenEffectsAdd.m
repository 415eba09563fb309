function when = whenEffectsAdd(problem)
    % WHENEFFECTSADD Whether changes in two halves of an image add up, in the lowest bit plane of the ciphertext.
    %   WHEN is 'always', 'seeded' if they do so only while each channel keeps its histogram, or 'never'.
    %   It is 'affine' for a cipher that another test has already explained.

    when = recall(problem.oracle, 'effects', @() testEffects(problem));
end

function when = testEffects(problem)
    when = 'affine';
    if ~isempty(cryptobench.attacks.affineView(problem, 'bytes')) || ...
       ~isempty(cryptobench.attacks.affineView(problem, 'bits'))
        return
    end
    % The halves are interleaved, so that every block of a block cipher has both.
    isFirst = cryptobench.arith.randomBytes(problem.count)' < 128;
    groups = isFirst + 2 * floor((0:problem.count - 1)' / prod(problem.shape(1:2)));
    shuffled = problem.probe;
    for group = reshape(unique(groups), 1, [])
        places = find(groups == group);
        shuffled(places) = shuffled(places(cryptobench.attacks.randomOrder(numel(places))));
    end
    if ~addsUp(problem, shuffled, isFirst)
        when = 'never';
    elseif addsUp(problem, randomMessage(problem.oracle), isFirst)
        when = 'always';
    else
        when = 'seeded';
    end
end

function answer = addsUp(problem, other, isFirst)
    mixed = @(first, second) first .* uint8(isFirst) + second .* uint8(~isFirst);
    lowest = mod([problem.targets(:, 2), problem.ask(other), problem.ask(mixed(other, problem.probe)), ...
                  problem.ask(mixed(problem.probe, other))], 2);
    answer = ~any(mod(sum(lowest, 2), 2)) && nnz(lowest(:, 1) ~= lowest(:, 2)) >= 32;
end
