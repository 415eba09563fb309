function method = keptHistogram()
    % KEPTHISTOGRAM The leak of a cipher that only moves values, or replaces them all by one table.

    method = cryptobench.attacks.pixelPermutation();
    [method.name, method.title, method.needs] = deal('histogram', 'The histogram survives', 'nothing');
    method.explanation = ['The ciphertext has as many different values as the plaintext, each as often. That ', ...
                          'shows what kind of image or text it is, and can identify a known one.'];
    method.remedy = 'Change the values as well as their places, with a mask that is new for each message.';
    [method.recover, method.confirm] = deal([], @confirm);
end

function isLeak = confirm(problem)
    % The message has two values. A header of up to 64 bytes may add others.
    letters = problem.oracle.alphabet([ceil(end / 4), ceil(end / 2)]);
    isLeak = problem.count >= 64 && letters(1) ~= letters(2) && numel(problem.oracle.alphabet) >= 16;
    for trial = 1:2
        if isLeak
            message = letters(1 + (cryptobench.arith.randomBytes(problem.count) < 85));
            counts = @(bytes) sort(cryptobench.metrics.histogram(uint8(real(bytes))), 'descend');
            ciphertext = encrypt(problem.oracle, message);
            extra = numel(ciphertext) - problem.count;
            isLeak = extra >= 0 && extra <= 64 && sum(abs(counts(ciphertext) - counts(message))) == extra;
        end
    end
end
