% cryptobench: what does this cipher cost?
% Version 1.2.0 31-Dec-2026
%
% Call each function with the package's name, as in cryptobench.list().
%
% Ciphers
%   list        - The built-in ciphers, hashes and signature schemes
%   keygen      - A random key
%   readKey     - Read a key of RSA, ECDSA or Ed25519 from a PEM file
%   writeKey    - Write a key of RSA, ECDSA or Ed25519 to a PEM file
%   encrypt     - Encrypt data in memory
%   decrypt     - Decrypt data in memory
%   encryptFile - Encrypt a file of any size
%   decryptFile - Decrypt a file of any size
%   toBytes     - Bytes from text, hexadecimal or Base64
%   fromBytes   - Text, hexadecimal or Base64 from bytes
%
% Hashes and signatures
%   digest        - The hash or the HMAC of data in memory
%   digestFile    - The same for a file of any size
%   signMessage   - Sign data with a private key
%   verifyMessage - Check a signature with a public key
%
% Measuring
%   cipher      - A built-in cipher with chosen options, or your own
%   cascade     - A cipher that applies several ciphers, one after another
%   hybrid      - A cipher that makes a key for each message, and wraps it with another cipher
%   benchmark   - Time ciphers side by side
%   reproduce   - Run a published study, and judge its claims
%   claim       - One statement of a paper, for a study of your own
%   chart       - Draw one figure of a report, to restyle it
%   report      - Write samples, tables, figures and an HTML page
%   loadResults - Read a results folder
%   compare     - Set two runs, or a run and a paper's table, side by side
%   analyze     - Entropy, NPCR, key sensitivity and more, as image-cipher papers report them
%   analyzeMap  - Lyapunov exponents, bifurcation diagram and cycle of a chaotic map
%   audit       - Check the numbers that a paper prints
%   attack      - Try to decrypt without the key, by chosen-plaintext attacks
%   energy      - Modelled energy of a computation
%
% Installation
%   build       - Compile the native backend
%   selftest    - Check the installation, and print what a bug report needs
%
% Metrics, in cryptobench.metrics
%   entropy, expectedEntropy, histogram, chiSquare, correlation, npcr, uaci
%   avalanche, hammingDistance, localEntropy, mse, psnr, ssim, randomness, sbox
%
% Big integers, in cryptobench.bigint
%   fromHex, toHex, fromDecimal, toDecimal, fromBytes, toBytes
%   compare, add, subtract, multiply, divmod, powmod, invmod, greatestCommonDivisor, isPrime
%
% The functions above are public, and programs that use them keep working in later
% releases. The other sub-packages, the inside of big-integer and cipher values, and
% fields of results that no help lists are the toolbox's own business.
