function [signer, seed] = prepare(operation, scheme, key, pairs)
    % PREPARE The signer (see definitions) and the option Seed for cryptobench.signMessage or verifyMessage.
    %   OPERATION is 'sign' or 'verify', and PAIRS is the cell of options. Checking a key takes far longer
    %   than native code does to use it, so the last few signers are remembered.

    persistent marks signers
    seed = [];
    mark = markOf(operation, scheme, key, pairs);
    place = find(strcmp(mark, marks), 1);
    if ~isempty(place)
        signer = signers{place};
        return
    end

    owns = struct('sign', struct('Seed', []), 'verify', struct());
    description = cryptobench.ciphers.resolve(scheme, operation);
    [description, own] = cryptobench.schemes.configure(description, pairs, owns.(operation), 'message');
    if isfield(own, 'Seed')
        seed = own.Seed;
    end
    signer = description.setup(key, description.options, {operation});
    if ~isempty(mark)
        % The set-up may have loaded native code, which changes the mark.
        marks = [{markOf(operation, scheme, key, pairs)}, marks(1:min(end, 7))];
        signers = [{signer}, signers(1:min(end, 7))];
    end
end

function mark = markOf(operation, scheme, key, pairs)
    % One text for all that a signer depends on, because isequal on a key is slower than verifying.
    % It is empty unless the options are texts and the key is uint8 rows.
    mark = '';
    if ~(isstruct(key) && isscalar(key))
        return
    end
    parts = struct2cell(key);
    words = [{scheme}, pairs];
    lengths = cellfun('prodofsize', [words, parts']);
    if iscellstr(words) && all(cellfun('isclass', parts, 'uint8') & cellfun('isreal', parts)) && ...
            all(cellfun('size', [words, parts'], 2) == lengths)
        backend = cryptobench.schemes.runBackend();
        names = fieldnames(key);
        mark = [sprintf('%d ', exist('cryptobench_native', 'file'), backend.usedNative, lengths), ...
                sprintf('%s ', operation, backend.name, words{:}, names{:}), char([parts{:}])];
    end
end
