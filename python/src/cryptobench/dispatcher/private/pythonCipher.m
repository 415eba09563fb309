function value = pythonCipher(number, name, roles, takesKey, varargin)
    % PYTHONCIPHER The cipher value for the functions that Python knows by NUMBER.
    %   ROLES is a cell of the options that are functions, and the further inputs are the other options.
    %   The key is set up in Python and stays there, so the state of the cipher is only a number.

    handles = struct('encrypt', @(data, state) callBack('e', [number, state], data), ...
                     'decrypt', @(ciphertext, state) decryptWithExtras([number, state], ciphertext), ...
                     'digest', @(bytes) callBack('d', [number, 0], bytes), ...
                     'setup', @(key) callBack('s', [number, 0], [], key), ...
                     'keygen', @() callBack('k', [number, 0], []));
    pairs = [roles; cellfun(@(role) handles.(role), roles, 'UniformOutput', false)];
    cipher = cryptobench.ciphers.resolve(cryptobench.cipher(name, pairs{:}, varargin{:}));
    cipher.language = 'Python';
    cipher.takesKey = takesKey;
    cipher.advice = cipher.advice(1:end * takesKey);
    cipher.timers = @(~, ~, ~) [];
    cipher.timerOf = @(call) recordedTimer(call, false);
    cipher.timerOfAll = @(call) recordedTimer(call, true);
    value = cryptobench.ciphers.sealed(cipher);
end

function data = decryptWithExtras(numbers, ciphertext)
    [ciphertext, extras] = cryptobench.schemes.user.splitExtras(ciphertext);
    data = callBack('u', numbers, ciphertext, extras{:});
end

function timer = recordedTimer(call, includesToolbox)
    % Python records the calls of its functions that CALL leads to, and the timer has them repeated there.
    callBack('b', [0, 0], []);
    [~] = call();
    recording = callBack('f', [0, 0], []);
    if recording == 0
        timer = cryptobench.schemes.timerOf(call);
    else
        timer = @(count) timeCalls(recording, count, call, includesToolbox);
    end
end

function [times, output] = timeCalls(recording, count, call, includesToolbox)
    % Only a key is ever wanted as the output. A message would take long to send.
    timed = callBack('t', [recording, count], []);
    [times, output] = timed{:};
    if includesToolbox
        % A few calls show the toolbox's share. A whole batch of transfers could take minutes.
        few = min(count, 3);
        before = callBack();
        timer = cryptobench.schemes.timerOf(call);
        [whole, output] = timer(few);
        times = times + max(0, whole - (callBack() - before)) * count / few;
    end
end
