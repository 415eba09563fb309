function parts = rsaToDer(key, isPublicOnly)
    % RSATODER The PARTS of the files for a user's RSA key (RFC 8017, appendix A.1), as a struct of uint8 rows:
    %     algorithm         the identifier of the algorithm, and its parameters
    %     private, public   the two halves as they are wrapped. The first is empty if there is none
    %     bare              a cell with a row {LABEL, BYTES} for each half that can stand without wrapping

    [stored, isPrivate] = checkedNumbers(key, isPublicOnly);
    [tag, algorithms] = cryptobench.ciphers.pem.constants();
    der = @cryptobench.ciphers.pem.toDer;
    integers = cryptobench.internal.mapCells(@cryptobench.ciphers.pem.integerToDer, stored);
    parts.algorithm = [der(tag.identifier, cryptobench.internal.fromHex(algorithms(1).identifier)), ...
                       der(tag.null, uint8([]))];
    parts.public = der(tag.sequence, [integers{1:2}]);
    parts.private = uint8([]);
    if isPrivate
        version = der(tag.integer, uint8(0));
        parts.private = der(tag.sequence, [version, integers{:}]);
    end
    parts.bare = {'RSA PRIVATE KEY', parts.private; 'RSA PUBLIC KEY', parts.public};
end

function [stored, isPrivate] = checkedNumbers(key, isPublicOnly)
    numbers = cryptobench.ciphers.rsa.keyNumbers(key, {'encrypt'});
    isPrivate = ~isPublicOnly && ~isempty([numbers.d, numbers.p]);
    if ~isPrivate
        numbers = rmfield(numbers, {'d', 'p', 'q'});
    elseif isempty(numbers.d) || isempty(numbers.p)
        error('cryptobench:badKey', ['A private key file holds d, p and q, but KEY has only some of them. ', ...
                                     'To write only n and e, set the option Public to true.']);
    end
    [stored, fault] = cryptobench.ciphers.rsa.storedNumbers(numbers);
    if ~isempty(fault)
        error('cryptobench:badKey', 'The numbers of KEY are not an RSA key: %s.', fault);
    end
end
