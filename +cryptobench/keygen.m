function key = keygen(cipher, varargin)
    % KEYGEN A random key for a cipher or a signature scheme.
    %   KEY = cryptobench.keygen(CIPHER) takes a cipher's name or a value from
    %   cryptobench.cipher. KEY is a uint8 row, except for:
    %     rsa, rsa-pkcs1, rsa-pss   a struct of big-endian uint8 rows n, e, d, p and q
    %     hpke, elgamal, mlkem, ecdsa, ed25519   a struct of the uint8 rows private and public
    %     mxorrsa             a struct with the fields mxor and rsa
    %     mod37, firstorder   a double row of two whole numbers
    %     atbash, a hash      []
    %
    %   Options:
    %     KeyBits     one of the sizes that cryptobench.list shows (RSA and ElGamal 2048, ML-KEM 768, DES 64,
    %                 PRESENT 80, 3DES 192, the curves, Salsa20 and both ChaCha20 256, the others 128).
    %                 DES also takes 56 for 64, and 3DES 112 for 128 and 168 for 192: the same keys,
    %                 counted without their parity bits
    %     BlockBits   Simon and Speck: 64 or 128. Each has its own key sizes (128)
    %     Primes      RSA and MXORRSA: p and q, as in [61 53], in place of KeyBits. Give large ones
    %                 as a cell of big integers or decimal texts (random primes)
    %     Exponent    RSA and MXORRSA: e, as an odd number, a big integer or decimal text (65537. If
    %                 that is too large for the Primes or has no inverse, the smallest e that has one)
    %     Prime, Generator   ElGamal: a group of your own in place of KeyBits, each written as Exponent is.
    %                 The key then has these two as well (a group of RFC 3526)
    %     Seed        whole number that gives the same key every time. Anyone who knows
    %                 it has the key (none: seeded by the operating system)
    %     Backend     'm', 'native' or 'auto' ('auto')
    %
    %   With Primes, d is the inverse of e modulo (p - 1)(q - 1), as in textbooks: 2753 for
    %   Primes [61 53] and Exponent 17. For random primes it is the inverse modulo
    %   lcm(p - 1, q - 1), as in FIPS 186-5, which would give 413. Both decrypt alike. To encrypt
    %   text under so small a key, use Padding 'textbook'. cryptobench.cipher does not take
    %   Primes or Exponent, because results record only the size of a key.
    %
    %   Example:
    %     >> key = cryptobench.keygen('rsa', 'KeyBits', 512, 'Seed', 7);
    %     >> numel(key.n)
    %     ans = 64
    %     >> key = cryptobench.keygen('rsa', 'Primes', [61 53], 'Exponent', 17);
    %     >> ciphertext = cryptobench.encrypt('rsa', 'A', key, 'Padding', 'textbook');
    %     >> cryptobench.bigint.toDecimal(cryptobench.bigint.fromBytes(ciphertext))
    %     ans = 2790
    %
    %
    %   See also cryptobench.encrypt, cryptobench.list, cryptobench.readKey, cryptobench.writeKey.

    cryptobench.internal.requireArguments(nargin, {'CIPHER'});
    cipher = cryptobench.ciphers.resolve(cipher);
    % Results record only the size of a key. So a cipher value holds no other key option.
    own = struct('Seed', []);
    for name = reshape(setdiff(cipher.keyOptions, {'KeyBits'}), 1, [])
        own.(name{1}) = [];
    end
    [cipher, own, given] = cryptobench.schemes.configure(cipher, varargin, own, 'keygen');
    own.given = given;
    restore = cryptobench.schemes.useSeedFor(cipher, own.Seed, 'key'); %#ok<NASGU>
    key = cipher.keygen(cryptobench.internal.mergeStructs(own, cipher.options));
end
