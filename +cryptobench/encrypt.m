function [ciphertext, extras] = encrypt(cipher, data, key, varargin)
    % ENCRYPT Encrypt data in memory.
    %   CIPHERTEXT = cryptobench.encrypt(CIPHER, DATA, KEY) gives a uint8 row. CIPHER
    %   is a name from cryptobench.list or a value from cryptobench.cipher, and KEY is
    %   as cryptobench.keygen makes it. DATA may have any shape, and is read as:
    %     uint8               its bytes, column by column
    %     char, string        UTF-8
    %     other integers      little-endian bytes
    %     double, logical     one byte each, so whole numbers 0-255
    %
    %   For a cipher of your own, CIPHERTEXT is what its Encrypt returns. If its Decrypt takes further
    %   outputs of Encrypt, [CIPHERTEXT, EXTRAS] = cryptobench.encrypt(...) gives those as a cell row.
    %
    %   Options, each for the ciphers named:
    %     Mode            block ciphers: 'cbc' (default), 'ecb', 'ctr', 'cfb' or 'ofb'. Those with
    %                     blocks of 128 bits also have 'gcm'
    %     Padding         ecb and cbc: 'pkcs7' (default) or 'none'. RSA and MXORRSA:
    %                     'pkcs1' (default), 'oaep-sha1', 'oaep-sha256', 'none', or
    %                     'textbook' for one byte a block, which suits a classroom key.
    %                     ElGamal: 'numbered' (default) or 'textbook'
    %     IV              one block of bytes; Salsa20 8 bytes; ChaCha20 12 or 8; ChaCha20-Poly1305 12;
    %                     Ascon 16; gcm any number, usually 12. If you give it, the output is only the
    %                     ciphertext, as OpenSSL's is. If you do not, the output starts with the
    %                     bytes CBv1 and a new random IV
    %     AssociatedData  gcm, ChaCha20-Poly1305, Ascon, HPKE, ML-KEM: bytes or text that are not encrypted
    %                     or stored, but are covered by the tag of 16 bytes that ends the output (none)
    %     BlockBits       Simon, Speck: 128 (default) or 64
    %     Counter         Salsa20, ChaCha20: the first block's number; uint64 above 2^53 (0)
    %     EffectiveBits   RC2: 1 to 1024 (the key's bits)
    %     Alphabet        Atbash: 'hijai' (default) or 'abjadi'
    %     Seed            whole number that fixes the random IV or random padding (none)
    %     Backend         'm', 'native' or 'auto' ('auto')
    %
    %   mod37, firstorder and atbash take text: UTF-8, or UTF-16 with a byte order mark,
    %   which decrypts to UTF-8. They, MXOR, MXORRSA and RSA's layout of long messages
    %   are partly our reconstructions; docs/ciphers.md defines them. Nothing here is
    %   constant-time or audited: do not use it to protect secrets. The last four keys of each
    %   cipher stay in memory, so that further calls with them need no key set-up.
    %
    %   Example:
    %     >> ciphertext = cryptobench.encrypt('aes', [65 0 0], 0:15, 'IV', 16:31);
    %     >> cryptobench.fromBytes(ciphertext, 'hex')
    %     ans = 382be0cdb1b460d15d96644d36033bcb
    %
    %
    %   See also cryptobench.decrypt, cryptobench.keygen, cryptobench.toBytes.

    if nargin < 3
        cryptobench.internal.requireArguments(nargin, {'CIPHER', 'DATA', 'KEY'});
    end
    call = cryptobench.schemes.prepareCall('encrypt', cipher, key, varargin, @cryptobench.ciphers.resolve);
    if isa(data, 'uint8') && isrow(data) && isreal(data) && numel(data) <= call.shortBytes
        % In Octave the calls below cost more than the encryption of a short message.
        ciphertext = call.encryptShort(data);
        extras = {};
        return
    end
    bytes = cryptobench.internal.asBytes(data, 'DATA');
    cryptobench.schemes.user.requireAlphabet(call.cipher, bytes);
    ciphertext = cryptobench.schemes.user.encryptData(call, key, data, bytes);
    [ciphertext, extras] = cryptobench.schemes.user.splitExtras(ciphertext);
end
