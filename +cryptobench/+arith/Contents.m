% The arithmetic under the ciphers and cryptobench.bigint, and random bytes. Not public.
%
% M code is fast only on whole arrays, and a double holds whole numbers exactly only below 2^53.
% So everything here works on many numbers at once, in pieces small enough to stay exact. The
% functions trust their arguments, except fromValue and its kin, chooseSeed and useSeed, which
% check what a user gave.
%
% Big numbers. A number is a double row of limbs: digits in base 65536, least significant first.
% A matrix holds one number in each row, so one call serves all blocks of a message. Start with carry.
%   carry, trim, widen                 - Bring limbs into range, and remove or add leading zeros
%   add, multiply, divide, euclid      - Sums, products, quotients, and the gcd and inverse
%   fromBytes, toBytes, toBits         - Conversions
%   bitLength, rebase, formatDigits    - Digits in other bases
%   fromValue, fromDivisor, toValue    - To and from the values of cryptobench.bigint
%   fromSigned, fromResidue            - From such values where they may be negative
%
% Modular powers. Here a number is held as its residues modulo two sets of small primes, A and B,
% so a product needs no carries. Montgomery's reduction moves between the two sets by two matrix
% products, which the BLAS computes for all blocks at once (Bajard and Imbert, "A full RNS
% implementation of RSA", 2004). In the comments, MA and MB are the products of the sets, and the
% cofactor of a prime is the product of its set divided by that prime. Residues are signed, and lie
% within half a prime of zero. Start with exponentiate.
%   residueBasis                       - The primes, and the tables that depend only on them
%   residueRing                        - The tables for one modulus
%   exponentiate                       - Powers of many numbers at once
%   passesFermat, isPrime              - A quick test of many candidate primes, and a full test of one
%   centredResidues, placeValues, smallPower - Arithmetic modulo the small primes
%
% Primes just below a power of two.
%   foldingField                       - The arithmetic of Poly1305 and X25519
%   primeField                         - The arithmetic of the curves for signatures
%
% Words of 32 or 64 bits.
%   bitsOf                             - Words or bytes as columns of bits
%   wordOperations                     - For words that fill their class
%   fromBigEndian, toBigEndian         - Blocks to words, and back
%   addWords, rotateWords              - For words held in doubles
%   rotateLeft                         - For words held in uint64
%   expandKeystream, chachaKeystream   - The block layout of Salsa20 and ChaCha20, and ChaCha20's rounds
%
% Random bytes. The generator is a ChaCha20 key stream. Its key comes from the operating system, or
% from a seed while useSeed is in force. It does not use rand, because MATLAB starts rand the same
% way every time, Octave's sequence is different, and the state of rand belongs to the caller.
%   randomBytes, randomIntegers        - Draw from the generator
%   useSeed, chooseSeed                - Make the draws repeatable
%   systemBytes                        - The generator's state, and its first key
