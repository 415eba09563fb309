function value = hybrid(first, second, varargin)
    % HYBRID A cipher in which one cipher wraps a fresh key, and another encrypts the data with it.
    %   VALUE = cryptobench.hybrid(FIRST, SECOND, ...) takes two names or values from cryptobench.cipher,
    %   such as 'rsa' and 'aes'. Each message gets a new random key of SECOND, which FIRST encrypts.
    %   FIRST must take any bytes, and the key of SECOND must be a uint8 row.
    %
    %   VALUE can be used wherever a cipher's name can. Its key, and its option KeyBits, are those of
    %   FIRST, so a public key is enough to encrypt. Choose modes, paddings and the key size of SECOND
    %   with cryptobench.cipher. Files of any size go in chunks, unless a part is a cipher of your own.
    %
    %   The ciphertext is, in this order:
    %     4 bytes    the characters CBh1
    %     2 bytes    the length N of the wrapped key, high byte first
    %     N bytes    the fresh key, encrypted by FIRST
    %     the rest   the data, encrypted by SECOND as cryptobench.encrypt does it: with its IV
    %                header, padding or tag
    %   In both, a cipher of your own that returns no uint8 row gets a first line that describes its array.
    %
    %   In a benchmark, the time to encrypt includes making the fresh key, wrapping it, and the key
    %   schedule of SECOND. The time to decrypt includes unwrapping and the key schedule.
    %
    %   Options:
    %     Label   name in results, tables and figures (the ciphers' names, joined by -)
    %
    %   Example:
    %     >> both = cryptobench.hybrid('rsa', 'aes');
    %     >> key = cryptobench.keygen(both, 'KeyBits', 512);
    %     >> ciphertext = cryptobench.encrypt(both, 'Sealed', struct('n', key.n, 'e', key.e));
    %     >> cryptobench.decrypt(both, ciphertext, key, 'Like', '')
    %     ans = Sealed
    %
    %
    %   See also cryptobench.cipher, cryptobench.cascade.

    cryptobench.internal.requireArguments(nargin, {'FIRST', 'SECOND'});
    [options, given] = cryptobench.internal.parseOptions(struct('Label', ''), varargin);
    parts = {cryptobench.ciphers.resolve(first), cryptobench.ciphers.resolve(second)};
    value = cryptobench.schemes.hybrid(parts);
    if ~isempty(given)
        [value.label, value.title] = deal(cryptobench.internal.asLabel(options.Label, 'Label'));
    end
    requireFreshKeys(parts{2});
    value = cryptobench.ciphers.sealed(value);
end

function requireFreshKeys(cipher)
    restore = cryptobench.arith.useSeed(0, 'trial keys'); %#ok<NASGU>
    draw = @() cryptobench.schemes.user.callQuietly(@() cryptobench.schemes.freshKey(cipher));
    key = draw();
    % Very short keys may be equal by chance, but not eight times in a row.
    for k = 1:8
        if ~isequal(draw(), key)
            return
        end
    end
    error('cryptobench:badHybrid', ...
          'A hybrid needs a fresh key for each message, but %s always has the same. Give it a random Keygen.', ...
          cipher.title);
end
