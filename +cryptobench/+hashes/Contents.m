% Hash functions in M code, for cryptobench.digest, OAEP, HPKE, signatures and checksums. Not public.
%
% Each function works on many messages of one length at once. The functions trust their arguments.
%   compute                    - Start here: the digests of whole messages
%   hmac, hmacKeys             - HMAC of a whole message, and its two padded keys
%   start, advance             - A message in chunks, and its padding
%   algorithm                  - The sizes and the functions of each hash
%
% MD5, SHA-1 and SHA-2 hold a word as a column of bits in doubles, with one column for each message.
% Octave is slow to call bitxor and bitshift, and its integers saturate. On bits, a rotation is an
% index, XOR is a sum modulo 2, and all carries of a sum come from one matrix product.
%   md5, sha1, sha2            - Their compression functions and constants
%   carryMatrix, wordsOf       - The carries of a sum, and constants as bits
%
% SHA-3 and SHAKE are sponges.
%   keccak                     - The permutation Keccak-f[1600]
%   sha3                       - The sponge of SHA3-256 and SHA3-512
%   shake                      - SHAKE128 and SHAKE256
