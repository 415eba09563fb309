function bytes = digestFile(algorithm, file, varargin)
    % DIGESTFILE The hash or the HMAC of a file of any size.
    %   BYTES = cryptobench.digestFile(ALGORITHM, FILE) gives the uint8 row that cryptobench.digest
    %   would give for the file's bytes. FILE is a character row or a string. It is read in chunks,
    %   except that a hash of your own gets all of it at once.
    %
    %   Options are those of cryptobench.digest, and:
    %     Quiet   true prints no progress on long work (false)
    %
    %   Example:
    %     >> numel(cryptobench.digestFile('sha256', which('cryptobench.list')))
    %     ans = 32
    %
    %
    %   See also cryptobench.digest, cryptobench.encryptFile.

    cryptobench.internal.requireArguments(nargin, {'ALGORITHM', 'FILE'});
    call = cryptobench.ciphers.prepareDigest(algorithm, varargin, struct('Key', [], 'Quiet', false));
    path = cryptobench.internal.absolutePath(file, 'FILE');
    isQuiet = cryptobench.internal.asFlag(call.own.Quiet, 'Quiet');
    total = cryptobench.internal.fileSize(path);
    % A pipe or a device has the size 0, however much comes from it.
    if isinf(call.wholeBytes) || (total > 0 && total <= call.wholeBytes)
        bytes = call.ofMessage(cryptobench.internal.readBytes(path));
    else
        bytes = digestInChunks(call.cipher, call.state, path, total, isQuiet);
    end
end

function bytes = digestInChunks(cipher, state, path, total, isQuiet)
    [reader, closeReader] = cryptobench.internal.openFile(path, 'r'); %#ok<ASGLU>
    progress = cryptobench.internal.progress(isQuiet);
    chunkBytes = 2^13;  % M code takes a fraction of a second for this.
    if state.isNative
        chunkBytes = cipher.chunkBytes;
    end
    bytesRead = 0;
    isLast = false;
    while ~isLast
        chunk = reshape(fread(reader, chunkBytes, '*uint8'), 1, []);
        isLast = numel(chunk) < chunkBytes;
        [bytes, state] = cipher.digest(uint8(chunk), state, isLast);
        bytesRead = bytesRead + numel(chunk);
        progress = cryptobench.internal.progress(progress, bytesRead / total, ...
                                                 sprintf('%d of %d bytes', bytesRead, total));
    end
    if bytesRead < total
        error('cryptobench:cannotRead', 'Only %d of the %d bytes of %s could be read.', bytesRead, total, path);
    end
end
