function places = changedBytes(problem, place)
    % CHANGEDBYTES The PLACES in the ciphertext that change when the probe changes in one PLACE. It takes one query.

    message = problem.probe;
    others = setdiff(problem.oracle.alphabet, message(place));
    message(place) = others(cryptobench.arith.randomIntegers(numel(others), 1));
    places = find(problem.askValues(message) ~= problem.targetValues(:, 2));
end
