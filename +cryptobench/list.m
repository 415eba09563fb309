function ciphers = list()
    % LIST The built-in ciphers, hashes and signature schemes.
    %   cryptobench.list() prints a table of them.
    %   CIPHERS = cryptobench.list() gives a struct array instead, with the fields:
    %     name        what the other functions call it
    %     kind        'block', 'stream', 'authenticated', 'public-key' (RSA), 'discrete-log', 'elliptic-curve',
    %                 'post-quantum', 'cascade', 'text', 'hash' or 'signature'
    %     keyBits     double row of the sizes that KeyBits takes, with the default BlockBits
    %     modes       cell of the words that Mode takes
    %     standing    'standard', 'obsolete', 'broken', 'reconstruction' or 'insecure'
    %     operations  {'encrypt', 'decrypt'}, {'digest'} or {'sign', 'verify'}
    %
    %   Example:
    %     >> ciphers = cryptobench.list();
    %     >> ciphers(1).name
    %     ans = mxor
    %
    %
    %   See also cryptobench.keygen, cryptobench.encrypt.

    known = cryptobench.ciphers.catalog();
    keyBits = {known.keyBits};
    if nargout > 0
        ciphers = struct('name', {known.name}, 'kind', {known.kind}, 'keyBits', keyBits, ...
                         'modes', {known.modes}, 'standing', {known.standing}, 'operations', {known.operations});
        return
    end
    sizes = cryptobench.internal.mapCells(@cryptobench.schemes.describeSizes, keyBits);
    modes = cryptobench.internal.mapCells(@(words) strjoin(words, ' '), {known.modes});
    grid = cryptobench.output.textTable('', {'Name', 'Kind', 'Key bits', 'Modes', 'Standing'}, ...
                                        [{known.name}; {known.kind}; sizes; modes; {known.standing}]');
    fprintf('%s', cryptobench.output.toConsole({grid}));
end
