function signer = prepare(operation, scheme, key, pairs)
    % PREPARE The signer (see definitions) for cryptobench.signMessage or verifyMessage.
    %   OPERATION is 'sign' or 'verify', and PAIRS is the cell of options. Checking a key takes far longer
    %   than native code takes to use it, so the last few signers are remembered.

    persistent entries
    backend = cryptobench.schemes.runBackend();
    words = [{operation, backend.name, scheme}, pairs];
    setting = [backend.usedNative; exist('cryptobench_native', 'file')];
    for entry = entries
        % Every call here counts: in Octave, isequal on a key is ten times slower than verifying with RSA.
        % Words or keys of another shape raise an error, and that too means that they differ.
        try
            if strcmp(words, entry.words)
                parts = struct2cell([entry.key, key]);
                if [setting; cellfun('prodofsize', parts(:)); cellfun('isclass', parts(:), 'uint8')] == entry.outline
                    if [parts{:, 2}] == entry.bytes
                        signer = entry.signer;
                        return
                    end
                end
            end
        catch
        end
    end

    signer = setUp(operation, scheme, key, pairs);
    parts = struct2cell(key);
    if iscellstr(words) && all(cellfun(@(part) isa(part, 'uint8') && isrow(part), parts))
        % The set-up may have loaded native code.
        backend = cryptobench.schemes.runBackend();
        outline = [backend.usedNative; exist('cryptobench_native', 'file')
                   cellfun('prodofsize', [parts; parts]); true(2 * numel(parts), 1)];
        entry = struct('words', {words}, 'key', key, 'outline', outline, 'bytes', [parts{:}], 'signer', signer);
        entries = [entry, entries(1:min(end, 7))];
    end
end

function signer = setUp(operation, scheme, key, pairs)
    owns = struct('sign', struct('Seed', []), 'verify', struct());
    description = cryptobench.ciphers.resolve(scheme, operation);
    [description, own, given] = cryptobench.schemes.configure(description, pairs, owns.(operation), 'message');
    signer = description.setup(key, description.options, {operation});
    if any(strcmp(given, 'Seed'))
        signer.sign = @(bytes) signWithSeed(signer, bytes, own.Seed);
    end
end

function signature = signWithSeed(signer, bytes, seed)
    restore = cryptobench.arith.useSeed(seed, 'message'); %#ok<NASGU>
    signature = signer.sign(bytes);
end
