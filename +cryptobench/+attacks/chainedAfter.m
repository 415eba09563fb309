function method = chainedAfter(inner)
    % CHAINEDAFTER Extend the method INNER to a cipher that also combines each value with an earlier ciphertext value.

    method = inner;
    [method.name, method.title] = deal([inner.name, 'ThenChain'], [inner.title, ', and then chaining']);
    method.explanation = ['The cipher combines each value with an earlier ciphertext value, by XOR or addition. ', ...
                          'Anyone can see that value and take it out again, so the chaining hides nothing. ', ...
                          inner.explanation];
    [method.needs, method.recover] = deal('bytes', @(problem) recover(problem, inner.recover));
end

function candidates = recover(problem, recoverInner)
    candidates = {};
    strip = recall(problem.oracle, 'chain', @() findChain(problem));
    if ~isempty(strip)
        places = (1:size(problem.targets, 1))';
        ask = problem.ask;
        zero = strip(problem.zero(), places);
        problem.ask = @(values) strip(ask(values), places);
        problem.askValues = problem.ask;
        problem.zero = @() zero;
        problem.targets = strip(problem.targets, places);
        problem.targetValues = problem.targets;
        candidates = recoverInner(problem);
    end
end

function best = findChain(problem)
    % Two messages differ in one byte of eight. With the right chain taken out, so do their ciphertexts.
    % The places are random, because equal steps could line up with the cipher's blocks.
    [message, changed] = deal(problem.probe, ceil(problem.count / 8));
    chosen = min(problem.count, 8 * (0:changed - 1) + cryptobench.arith.randomIntegers(8, changed));
    message(chosen) = bitxor(message(chosen), uint8(cryptobench.arith.randomIntegers(255, changed))');
    pair = [problem.targets(:, 2), problem.ask(message)];
    zero = problem.zero();
    count = size(pair, 1);
    sample = unique(cryptobench.arith.randomIntegers(count, 4096))';

    % Taking out no mask comes first, because the inner method deals better with one that lies inside the chain.
    operations = cryptobench.attacks.operations();
    outerOperations = [setfield(operations(1), 'remove', @(values, ~) values), operations];
    [best, fewest] = deal([], changed + 5);
    for chain = possibleChains(problem, count)
        previous = chain{1}();
        for outer = outerOperations
            for inner = operations
                strip = @(ciphertexts, places) withoutChain(ciphertexts, places, previous, zero, outer, inner);
                differences = @(places) nnz(diff(double(strip(pair, places)), 1, 2));
                if differences(sample) <= 0.17 * numel(sample) + 4 && differences((1:count)') < fewest
                    [best, fewest] = deal(strip, differences((1:count)'));
                end
            end
        end
    end
end

function chains = possibleChains(problem, count)
    shape = problem.shape;
    if count ~= problem.count
        shape = count;
    end
    chains = cryptobench.attacks.chainOrders(shape);
    % A cipher may chain whole blocks. One change then comes back after each block length.
    steps = diff(cryptobench.attacks.changedBytes(problem, 1));
    if ~isempty(steps) && min(steps) > 1
        chains{end + 1} = @() max(0, (1:count)' - min(steps));
    end
end

function values = withoutChain(ciphertexts, places, previous, zero, outer, inner)
    % The cipher is taken to be C = (VALUE inner C(PREVIOUS)) outer MASK, where the ciphertext of zeros gives MASK.
    earlier = @(columns) columns(max(1, previous(places)), :) .* uint8(previous(places) > 0);
    mask = outer.remove(zero(places), earlier(zero));
    values = inner.remove(outer.remove(ciphertexts(places, :), mask), earlier(ciphertexts));
end
