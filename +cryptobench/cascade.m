function value = cascade(ciphers, varargin)
    % CASCADE A cipher that applies several ciphers, one after another.
    %   VALUE = cryptobench.cascade(CIPHERS, ...) takes a cell of two or more names or values from
    %   cryptobench.cipher. The first cipher encrypts the data, the second encrypts that ciphertext,
    %   and so on. Decryption goes through them in reverse.
    %
    %   VALUE can be used wherever a cipher's name can. Its key is a cell row with one key for each
    %   cipher. Choose modes and key sizes for each cipher with cryptobench.cipher. Files of any size
    %   go in chunks, unless a part is a cipher of your own.
    %
    %   Options:
    %     Label   name in results, tables and figures (the ciphers' names, joined by +)
    %
    %   Example:
    %     >> both = cryptobench.cascade({'mxor', 'aes'});
    %     >> key = cryptobench.keygen(both);
    %     >> cryptobench.decrypt(both, cryptobench.encrypt(both, 'Twice', key), key, 'Like', '')
    %     ans = Twice
    %
    %
    %   See also cryptobench.cipher, cryptobench.reproduce.

    cryptobench.internal.requireArguments(nargin, {'CIPHERS'});
    [options, given] = cryptobench.internal.parseOptions(struct('Label', ''), varargin);
    if isa(ciphers, 'string') || isstruct(ciphers)
        ciphers = num2cell(ciphers);
    end
    if ~iscell(ciphers) || numel(ciphers) < 2
        error('cryptobench:badOption', 'CIPHERS must be a list of two or more ciphers, but is %s.', ...
              cryptobench.internal.describe(ciphers));
    end
    value = cryptobench.schemes.cascade(cryptobench.internal.mapCells(@cryptobench.ciphers.resolve, ciphers(:)'));
    if ~isempty(given)
        [value.label, value.title] = deal(cryptobench.internal.asLabel(options.Label, 'Label'));
    end
    value = cryptobench.ciphers.sealed(value);
end
