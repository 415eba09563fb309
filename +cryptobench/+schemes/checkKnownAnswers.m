function [passed, unavailable] = checkKnownAnswers(ciphers, backend)
    % CHECKKNOWNANSWERS Run the known answer of each of a struct row of CIPHERS on BACKEND, in both directions.
    %   A wrong answer is an error. PASSED and UNAVAILABLE are cell rows of the ciphers' names.
    %   In a known answer, the plaintext, the ciphertext and any key given as text are hexadecimal.
    %   For a hash or a signature scheme, the digest or the signature takes the place of the ciphertext.
    %   A cipher that encrypts with random bytes gets those of Seed 1.

    ciphers = ciphers(~cellfun('isempty', {ciphers.knownAnswer}));
    isAvailable = true(size(ciphers));
    for k = 1:numel(ciphers)
        try
            check(ciphers(k), backend, ciphers(k).knownAnswer{:});
        catch cause
            if ~strcmp(cause.identifier, 'cryptobench:nativeUnavailable')
                rethrow(cause);
            end
            isAvailable(k) = false;
        end
    end
    [passed, unavailable] = deal({ciphers(isAvailable).name}, {ciphers(~isAvailable).name});
end

function check(cipher, backend, key, plaintext, ciphertext, varargin)
    hex = @cryptobench.internal.fromHex;
    if ischar(key)
        key = hex(key);
    elseif isstruct(key)
        key = structfun(hex, key, 'UniformOutput', false);
    end
    cipher = cryptobench.schemes.configure(cipher, [varargin, {'Backend', backend}]);
    state = cipher.setup(key, cipher.options, cipher.operations);
    restore = cryptobench.arith.useSeed(1, 'message'); %#ok<NASGU>
    isRight = isequal(cipher.(cipher.operations{1})(hex(plaintext), state, true), hex(ciphertext));
    switch cipher.operations{end}
        case 'decrypt'
            isRight = isRight && isequal(cipher.decrypt(hex(ciphertext), state, true), hex(plaintext));
        case 'verify'
            isRight = isRight && cipher.verify(hex(plaintext), hex(ciphertext), state);
    end
    assert(isRight, 'cryptobench:wrongAnswer', '%s does not give its known answer', cipher.name);
end
