function method = substitution(bits)
    % SUBSTITUTION The attack on a cipher that moves symbols, and replaces each by a table for its position.
    %   A symbol has 8 BITS, or 2 as in DNA coding.

    method = cryptobench.attacks.pixelPermutation();
    method.recover = @(problem) recover(problem, bits);
    if bits == 8
        [method.name, method.needs, symbol] = deal('substitution', 'letters', 'value');
    else
        [method.name, symbol] = deal('dnaSubstitution', 'pair of bits (DNA base)');
    end
    method.title = sprintf('A substitution of each %s, with or without a permutation', symbol);
    method.explanation = sprintf(['Each %s of the ciphertext depends on only one of the plaintext. S-boxes, DNA ', ...
                                  'rules, powers and masks then add up to one small table for each position. ', ...
                                  'Messages that repeat one symbol show all these tables at once. A few more ', ...
                                  'show the permutation.'], symbol);
end

function candidates = recover(problem, bits)
    candidates = {};
    expansion = ceil(size(problem.targets, 1) / problem.count);
    if numel(cryptobench.attacks.changedBytes(problem, ceil(problem.count / 2))) > expansion * 8 / bits
        return
    end
    alphabet = problem.oracle.alphabet(1:min(end, 2^bits));
    count = problem.count * 8 / bits;
    letters = @(numbers) cryptobench.attacks.fromSymbols(reshape(alphabet(double(numbers) + 1), count, []), bits);
    ask = @(numbers) problem.askValues(letters(numbers));
    targets = problem.targetValues;
    if bits < 8
        ask = @(numbers) cryptobench.attacks.toSymbols(problem.ask(letters(numbers)), bits);
        targets = cryptobench.attacks.toSymbols(problem.targets, bits);
    end
    reserve(problem.oracle, ceil(log2(count)) + numel(alphabet) + 6);
    origins = findOrigins(ask, count, numel(alphabet), targets(:, 2));
    if ~any(origins)
        return
    end

    % Whole tables could fill the memory. So each answer is used at once. A symbol of the plaintext is the one
    % that explains all the values that come from it.
    isUsed = origins >= 1 & origins <= count;
    owners = sparse(origins(isUsed), find(isUsed), 1, count, numel(origins));
    numbers = zeros(count, 2, 'uint8');
    for number = 0:numel(alphabet) - 1
        numbers(owners * double(targets ~= ask(repmat(number, count, 1))) == 0) = number;
    end
    candidates = {letters(numbers)};
end

function origins = findOrigins(ask, count, letterCount, probe)
    % Messages of two letters write a binary number on each position. A table that widens a value may give the
    % same answer for both letters, so up to three pairs are tried.
    numbers = unique(round((letterCount - 1) * [0, 1, 1 / 3, 2 / 3]), 'stable');
    flat = cell2mat(cryptobench.internal.mapCells(@(number) double(ask(repmat(number, count, 1))), numbers));
    origins = zeros(size(probe));
    if numel(numbers) == letterCount && mean(any(flat == double(probe), 2)) < 0.99
        return  % These are the whole tables, and they do not explain the probe.
    end
    [digits, weights] = cryptobench.attacks.positionCodes(count, 2);
    for k = 2:numel(numbers)
        isNew = origins == 0 & flat(:, k) ~= flat(:, 1);
        if any(isNew & double(probe) ~= flat(:, 1))
            for digit = 1:numel(weights)
                isSet = double(ask(numbers(k) * digits(:, digit))) ~= flat(:, 1);
                origins = origins + weights(digit) * (isNew & isSet);
            end
        end
    end
end
