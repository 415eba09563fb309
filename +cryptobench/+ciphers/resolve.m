function cipher = resolve(cipher, operation)
    % RESOLVE The cipher value for a built-in cipher's name, or for a value from sealed. A cipher value stays as it is.
    %   If an OPERATION is given, a value that lacks it is refused.

    cipher = descriptionOf(cipher);
    if nargin > 1
        cryptobench.schemes.requireOperation(cipher, operation);
    end
end

function cipher = descriptionOf(cipher)
    if isstruct(cipher) && isscalar(cipher) && isfield(cipher, 'checkOptions')
        return
    elseif isscalar(cipher) && isfield(cipher, 'internal') && isfield(cipher.internal, 'sealed')
        cipher = setfield(cipher.internal.sealed.description, 'label', cipher.label);
        return
    end
    [known, names] = cryptobench.ciphers.catalog();
    match = false;
    if (ischar(cipher) && isrow(cipher)) || (isa(cipher, 'string') && isscalar(cipher))
        match = strcmpi(cipher, names) | strcmpi(cipher, {known.title});
    end
    if ~any(match)
        error('cryptobench:unknownCipher', ...
              'There is no cipher %s. The built-in ciphers are: %s.', ...
              cryptobench.internal.describe(cipher), strjoin(names, ', '));
    end
    cipher = known(match);
end
