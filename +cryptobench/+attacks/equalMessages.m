function method = equalMessages()
    % EQUALMESSAGES The leak of a cipher that uses no IV.

    method = cryptobench.attacks.define(struct( ...
        'name', 'equalMessages', 'title', 'Equal messages give equal ciphertexts', 'needs', 'nothing', ...
        'confirm', @confirm, ...
        'explanation', ['An observer sees when a message is sent again. Anyone who can have a guess encrypted can ', ...
                        'also test whether it is right.'], ...
        'remedy', 'Use a new random IV for each message, and send it with the ciphertext.'));
end

function isLeak = confirm(problem)
    % Two more tries rule out a small random IV that came up twice.
    isLeak = ~problem.isRandom;
    for trial = 1:2
        isLeak = isLeak && isequal(encrypt(problem.oracle, problem.probe), problem.ciphertexts{2});
    end
end
