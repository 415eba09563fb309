function [problem, untried] = prepare(oracle, target, extras)
    % PREPARE Find out what the cipher takes, and which part of its ciphertext is random.
    %   PROBLEM is described in define. UNTRIED is as in runMethods, for the methods that cannot run on this cipher.

    problem = struct('oracle', oracle, 'count', prod(oracle.shape), 'shape', oracle.shape, ...
                     'probe', randomMessage(oracle), 'offers', {{'nothing', 'letters', 'bytes'}});
    skipped = @(reason) struct('title', 'Most methods that recover the plaintext', 'reason', reason);
    untried = cryptobench.internal.noRecords('title', 'reason');
    if numel(oracle.alphabet) < 256
        problem.offers = {'nothing', 'letters'};
        untried = skipped('They need all 256 byte values.');
    else
        problem.probe(1) = 192;  % No text starts with this byte.
    end
    draw = @() randomMessage(oracle);
    try
        [first, firstExtras] = encrypt(oracle, problem.probe);
    catch cause
        draw = @() cryptobench.internal.fromCodePoints(31 + cryptobench.arith.randomIntegers(2000, 500))';
        problem.probe = draw();
        [first, firstExtras] = encrypt(oracle, problem.probe);
        problem.offers = {'nothing', 'text'};
        untried = skipped(cause.message);
    end
    problem.ciphertexts = {target, first};

    % A random IV or header does not help if the rest is always the same. So only values that repeat are used.
    again = @(message) withLength(encrypt(oracle, message), numel(first));
    repeats = @() again(problem.probe) == first(:);
    isStable = repeats();
    problem.isRandom = ~all(isStable);
    if isempty(first)
        problem.offers = {'nothing'};
        untried = skipped('A random message gave no ciphertext.');
    elseif problem.isRandom
        isStable = isStable & repeats() & repeats();
        % A fixed header repeats too, but it says nothing about the message.
        if nnz(isStable & again(draw()) ~= first(:)) < problem.count / 2
            problem.offers = {'nothing'};
        end
    end
    stable = @(values) subsref(withLength(values, numel(first)), substruct('()', {isStable, ':'}));
    askValues = @(message) stable(encrypt(oracle, message));
    ask = @(message) asBytes(askValues(message));
    problem.askValues = askValues;
    problem.targetValues = together(2, stable(target), stable(first));
    problem.ask = ask;
    problem.targets = [asBytes(stable(target)), asBytes(stable(first))];
    count = problem.count;
    problem.zero = @() recall(oracle, 'zero', @() ask(zeros(count, 1, 'uint8')));
    lengths = [numel(first), numel(firstExtras)];
    problem.askAll = @(message) askAll(oracle, message, lengths);
    problem.targetsAll = together(2, joined(target, extras, lengths), joined(first, firstExtras, lengths));
end

function column = askAll(oracle, message, lengths)
    [values, extras] = encrypt(oracle, message);
    column = joined(values, extras, lengths);
end

function column = joined(values, extras, lengths)
    column = withLength(values, lengths(1));
    if lengths(2) > 0
        column = together(1, column, withLength(extras, lengths(2)));
    end
end

function both = together(dimension, a, b)
    % Bytes stay bytes if they can, because doubles take eight times the memory.
    if ~isa(a, class(b))
        a = double(a);
        b = double(b);
    end
    both = cat(dimension, a, b);
end

function column = withLength(row, count)
    row(end + 1:count) = 0;
    column = reshape(row(1:count), [], 1);
end

function values = asBytes(values)
    if ~isa(values, 'uint8')
        values = uint8(mod(round(real(values)), 256));
    end
end
