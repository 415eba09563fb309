function method = chainedBefore(inner)
    % CHAINEDBEFORE Extend the method INNER to a cipher that takes a running sum or XOR before it moves the values.

    method = inner;
    [method.name, method.title] = deal([inner.name, 'AfterChain'], [inner.title, ', after chaining']);
    method.explanation = ['The cipher first takes a running sum or a running XOR. The attack sends the ', ...
                          'differences of the values that it wants, so this step only puts them together. ', ...
                          inner.explanation];
    method.recover = @(problem) recover(problem, inner.recover);
end

function candidates = recover(problem, recoverInner)
    candidates = {};
    operation = cryptobench.attacks.exactOperation(problem);
    zero = problem.zero();
    if isempty(operation) || numel(zero) ~= problem.count
        return
    end
    ask = problem.ask;
    for chain = cryptobench.attacks.chainOrders(problem.shape)
        previous = chain{1}();
        differences = @(values) cryptobench.attacks.unchain(values, previous, operation);
        % With the right chain, the ciphertext has the chosen values in another order.
        if isequal(sort(operation.remove(ask(differences(problem.probe)), zero)), sort(problem.probe))
            problem.ask = @(values) ask(differences(values));
            candidates = cryptobench.internal.mapCells(differences, recoverInner(problem));
            return
        end
    end
end
