function method = bitPermutation()
    % BITPERMUTATION The attack on a cipher that moves single bits, and may also mask them.

    method = cryptobench.attacks.pixelPermutation();
    [method.name, method.title] = deal('bitPermutation', 'A permutation of the bits, with or without a mask');
    method.explanation = ['The cipher moves the bits of every image in the same way. A black image shows any ', ...
                          'mask. Each further image gives one binary digit of the position that each bit came from.'];
    method.recover = @recover;
end

function candidates = recover(problem)
    candidates = {};
    if numel(cryptobench.attacks.changedBytes(problem, ceil(problem.count / 2))) > 8
        return
    end
    [digits, weights] = cryptobench.attacks.positionCodes(8 * problem.count, 2);
    reserve(problem.oracle, numel(weights) + 2);
    mask = problem.zero();
    moved = cryptobench.internal.mapCells(@(k) problem.ask(cryptobench.attacks.fromSymbols(digits(:, k), 1)), ...
                                          1:numel(weights));
    for operation = cryptobench.attacks.operations()
        bitsOf = @(ciphertexts) cryptobench.attacks.toSymbols(operation.remove(ciphertexts, mask), 1);
        origins = 0;
        for k = 1:numel(weights)
            origins = origins + weights(k) * double(bitsOf(moved{k}));
        end
        bits = cryptobench.attacks.putBack(bitsOf(problem.targets), origins, 8 * problem.count);
        candidates{end + 1} = cryptobench.attacks.fromSymbols(bits, 1); %#ok<AGROW>
    end
end
