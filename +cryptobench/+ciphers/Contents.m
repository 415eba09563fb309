% The built-in ciphers, hashes and signatures: their algorithms and their catalog, and nothing else. Not public.
%
% Each cipher is one file, or one folder with a definition.m, that follows its specification and
% returns a description of the cipher. Modes, padding, IVs, chunks and the choice of backend are
% in cryptobench.schemes, so a cipher file does not repeat them.
%
% To add a cipher, write its file and add one line to catalog. Good files to copy are rc6 for a
% block cipher, salsa20 for a stream cipher, ascon for a cipher with a tag and atbash for a text
% cipher. For any other sort, see cryptobench.schemes.define.
%
%   catalog                      - The list of all built-in ciphers
%   reference                    - The cipher that users' ciphers are set beside
%   resolve, sealed              - From a name or a user's value to its description, and back
%
%   aes, idea, rc2, rc6          - Block ciphers
%   +blowfish, +twofish          - Block ciphers in several files
%   +des, +tea                   - The same, with Triple DES and XTEA
%   serpent, present, +spn       - Substitution-permutation networks, and the rounds that they share
%   simon, speck, simonSpeckFamily - Two families of block ciphers, and the sizes that they share
%   chacha20, salsa20, rc4       - Stream ciphers
%   chacha20poly1305, ascon      - Authenticated ciphers
%   +rsa                         - RSA, with its paddings and key generation
%   +pem                         - Keys of RSA, ECDSA and Ed25519 as PEM files
%   +hpke, +mlkem, kemCipher     - HPKE with X25519, ML-KEM, and the AES-GCM message that they share
%   +elgamal                     - ElGamal, with the groups of RFC 3526
%   keyHalves, optionNumber      - Read the private and the public half of a key, and a number in an option
%   hashFunctions, prepareDigest - The descriptions of cryptobench.hashes, and the set-up of one call
%   +signatures, +storedRsa      - RSA signatures, ECDSA and Ed25519; and RSA signatures with a large test key
%   mxor, mxorrsa                - Our reconstructions of the ciphers of the 2017 study
%   readings2017                 - The same ciphers under other readings of that paper
%   atbash, firstorder, mod37    - Ciphers for Arabic text
