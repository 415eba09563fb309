function value = cipher(name, varargin)
    % CIPHER A built-in cipher with chosen options, or a cipher of your own.
    %   VALUE = cryptobench.cipher(NAME, ...) fixes the options of a built-in cipher:
    %   those of cryptobench.encrypt, and KeyBits, the size of the keys that keygen and
    %   benchmark make for it. A key that you pass has its own size.
    %   VALUE = cryptobench.cipher(NAME, 'Encrypt', ENC, 'Decrypt', DEC, ...) describes
    %   your own. NAME is a character row or a string.
    %   VALUE = cryptobench.cipher(NAME, 'Digest', HASH) describes a hash of your own, for
    %   digest, digestFile, benchmark and analyze. Its only other options are Label and Returns.
    %
    %   VALUE can be used in place of a cipher's name in benchmark, keygen, encrypt and decrypt.
    %   Its fields are internal and may change.
    %
    %   Options:
    %     Label        name in results, tables and figures (NAME)
    %     Encrypt      CIPHERTEXT = ENC(BYTES, KEY), where BYTES is a uint8 row
    %     Decrypt      BYTES = DEC(CIPHERTEXT, KEY). If it has more arguments, it gets the further
    %                  outputs of ENC: [C, S] = ENC(BYTES, KEY) goes with DEC(C, KEY, S)
    %     Digest       DIGEST = HASH(BYTES), always of one length and class: bytes, wider integers
    %                  (read with the highest byte first), hex text or bits
    %     Keygen       KEY = GEN() (16 random bytes)
    %     Key          the key itself, of any class, in place of Keygen
    %     KeyRange     {LOWEST, HIGHEST}: two keys with the ends of the range of each number
    %                  in the key. analyze counts the key space within them (estimated)
    %     Setup        turns a key into what ENC and DEC take, such as a key schedule. It
    %                  is timed apart from them (the key as it is)
    %     Takes        'bytes'; 'array' for data in its own shape and class, such as an image;
    %                  or 'auto' to try both: an image first as an array, and anything else
    %                  first as bytes. The first whose round trip works is used ('auto')
    %     Returns      how CIPHERTEXT or DIGEST is written: 'bytes'; 'bits' for 0s and 1s; 'hex' for
    %                  text of hex digits; 'base64'; or 'auto' to tell it from the output ('auto')
    %     Alphabet     the only characters that ENC takes, as ASCII text or byte values (all)
    %     Tolerance    by how much each decrypted value may differ from the original (0)
    %     BlockBytes   1 to 255, if ENC and DEC take one block of so many bytes. The cipher then
    %                  has the options Mode, Padding, IV and AssociatedData of cryptobench.encrypt,
    %                  and not Takes, Alphabet or Tolerance (they take the whole message)
    %
    %   Example:
    %     >> flip = @(bytes, key) bitxor(bytes, key(1));
    %     >> mine = cryptobench.cipher('mine', 'Encrypt', flip, 'Decrypt', flip);
    %     >> cryptobench.fromBytes(cryptobench.encrypt(mine, 'abc', uint8(32)), 'text')
    %     ans = ABC
    %
    %
    %   See also cryptobench.benchmark, cryptobench.list.

    cryptobench.internal.requireArguments(nargin, {'NAME'});
    isHandle = cellfun(@(argument) isa(argument, 'function_handle'), varargin);
    names = varargin(1:2:end);
    isGiven = @(wanted) any(cellfun(@(option) isequal(strcmpi(option, wanted), true), names));
    if isGiven('Digest')
        value = cryptobench.schemes.user.defineHash(cryptobench.internal.asLabel(name, 'NAME'), varargin);
    elseif any(isHandle) || isGiven('Encrypt')
        value = cryptobench.schemes.user.define(cryptobench.internal.asLabel(name, 'NAME'), varargin);
    else
        value = withOptions(cryptobench.ciphers.resolve(name), varargin);
    end
    value = cryptobench.ciphers.sealed(value);
end

function value = withOptions(value, pairs)
    [value, own, given] = cryptobench.schemes.configure(value, pairs, struct('Label', ''), 'all');
    if any(strcmp(given, 'Label'))
        value.label = cryptobench.internal.asLabel(own.Label, 'Label');
        value.title = value.label;
    end
end
