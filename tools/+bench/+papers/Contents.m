% PAPERS Image ciphers from the literature on chaos-based encryption, as a blind test set.
%   These are reconstructions written by a language model that had not seen the attacks. It worked from memory,
%   citations included, and compared nothing with the papers or their test images. Each file says what it
%   simplifies, so a result on one of them is not a result on the published cipher.
%
%   Each takes a square uint8 grey image whose side is a power of two from 16 to 256. Keys are rows of doubles.
%   For speed, a long chaotic sequence is joined from several orbits (see orbit). Most bytes come from the low
%   digits of a chaotic value (see quantize), whatever formula the paper has.
%
% Ciphers
%   everyCipher    - All 15, as a cell row.
%   fridrich1998   - Baker map and nonlinear feedback.
%   chen2004       - 3D cat map and XOR-plus-modulo diffusion.
%   pareek2006     - Eight byte operations chosen by two logistic maps.
%   gao2008        - Row and column shuffle, and a hyperchaotic mask.
%   wong2008       - Standard map with add-and-shift, and logistic diffusion.
%   patidar2009    - XOR keys, two diffusion passes and a standard-map mask.
%   ye2010         - Row and column scrambling of the matrix of pixel bits.
%   zhu2011        - Cat maps on bit planes, and logistic diffusion.
%   zhou2014       - Random pixel insertion, row substitution and rotation.
%   xu2016         - Mutual diffusion and swapping of two groups of bit planes.
%   chai2017       - DNA coding with SHA-256 keys and row-by-row diffusion.
%   pak2017        - Sorting permutation, chained diffusion and rotation.
%   ye2018         - Shifts and column diffusion keyed by information entropy.
%   hua2019        - Latin-square scrambling and substitution in random order.
%   xian2021       - Fractal sorting matrix and global diffusion, with hashed keys.
%
% Shared steps
%   orbit          - N states of a chaotic map, one in each row.
%   flow           - N states of a differential equation, one in each row.
%   logistic       - A column of N values of the logistic map.
%   quantize       - Whole numbers below MODULUS from chaotic values.
%   runningXor     - The cumulative XOR down each column.
%   undoRunningXor - The inverse of runningXor.
%   chain          - Encrypt each byte with the ciphertext byte before it.
%   undoChain      - The inverse of chain.
