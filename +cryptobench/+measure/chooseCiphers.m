function [ciphers, backend, notices] = chooseCiphers(list, backend)
    % CHOOSECIPHERS A struct row of cipher values with distinct labels, from names or values.
    %   BACKEND applies to the built-in ciphers that have not chosen their own. Empty, it
    %   is 'm' if a user's cipher in M code takes part, so that M code is compared with M code.
    %   The BACKEND that applies is returned. NOTICES has a sentence if that choice slowed any cipher.

    if isstruct(list)
        list = num2cell(list);
    end
    list = cryptobench.internal.asList(list);
    if isempty(list)
        error('cryptobench:noCiphers', 'CIPHERS is empty. Name a cipher, such as ''aes''.');
    end
    list = cryptobench.internal.mapCells(@cryptobench.ciphers.resolve, list);
    ciphers = [list{:}];
    notices = cell(1, 0);
    if isempty(backend) && any(~[ciphers.hasBackends] & cellfun('isempty', {ciphers.language}))
        backend = 'm';
        isMoved = arrayfun(@(cipher) strcmp(cipher.options.Backend, 'auto') && ...
                           strcmp(cryptobench.schemes.chooseBackend(cipher), 'native'), ciphers);
        if any(isMoved)
            moved = cryptobench.internal.listOf({ciphers(isMoved).title});
            notices = {['Because a cipher of your own takes part, ', moved, ' ran in M code. Native code is ', ...
                        'available and far faster: ask for it with Backend ''auto''.']};
        end
    elseif isempty(backend)
        backend = 'auto';
    end

    for k = 1:numel(ciphers)
        if ciphers(k).hasBackends && strcmp(ciphers(k).options.Backend, 'auto')
            ciphers(k) = cryptobench.schemes.configure(ciphers(k), {'Backend', backend});
        end
    end
    labels = cryptobench.internal.uniqueLabels({ciphers.label});
    titles = cryptobench.internal.uniqueLabels({ciphers.title});
    [ciphers.label] = labels{:};
    [ciphers.title] = titles{:};
end
