function signer = prepare(operation, scheme, key, pairs)
    % PREPARE The signer (see definitions) for cryptobench.signMessage or verifyMessage.
    %   OPERATION is 'sign' or 'verify', and PAIRS is the cell of options. Checking a key takes longer
    %   than using it, so the last few signers are remembered.

    persistent entries
    request = requestOf(operation, scheme, key, pairs);
    isPlain = ischar(scheme) && iscellstr(pairs) && isstruct(key) && isscalar(key) && all(structfun(@isnumeric, key));
    for entry = entries
        if isPlain && isequal(request, entry.request)
            signer = entry.signer;
            return
        end
    end

    owns = struct('sign', struct('Seed', []), 'verify', struct());
    description = cryptobench.ciphers.resolve(scheme, operation);
    [description, own, given] = cryptobench.schemes.configure(description, pairs, owns.(operation), 'message');
    signer = description.setup(key, description.options, {operation});
    if any(strcmp(given, 'Seed'))
        signer.sign = @(bytes) signWithSeed(signer, bytes, own.Seed);
    end
    if isPlain
        % The set-up may have loaded native code, which is part of a request.
        entry = struct('request', {requestOf(operation, scheme, key, pairs)}, 'signer', signer);
        entries = [entry, entries(1:min(end, 7))];
    end
end

function request = requestOf(varargin)
    request = [varargin, {cryptobench.schemes.runBackend(), exist('cryptobench_native', 'file')}];
end

function signature = signWithSeed(signer, bytes, seed)
    restore = cryptobench.arith.useSeed(seed, 'message'); %#ok<NASGU>
    signature = signer.sign(bytes);
end
