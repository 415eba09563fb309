function requireOperation(cipher, operation)
    % REQUIREOPERATION Refuse a description that lacks an OPERATION, and name the function that takes it.

    if ~any(strcmp(operation, cipher.operations))
        both = cryptobench.schemes.operations({cipher.operations{1}, operation});
        error('cryptobench:wrongKind', '%s is a %s, but this needs a %s. Use it with cryptobench.%s or benchmark.', ...
              cipher.title, both.family, both(1).caller);
    end
end
