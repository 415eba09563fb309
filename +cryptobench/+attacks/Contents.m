% Textbook chosen-plaintext attacks, for cryptobench.attack. Not public.
%
% An attack gets an Oracle, which encrypts what it is asked to, and one ciphertext. This package
% lies below the ciphers, so it cannot reach a key, a Decrypt function or a cipher's name.
% Start with runMethods, then read catalog and fixedMask.
%
%   runMethods         - Try each method, and confirm what it finds
%   catalog            - The list of methods. A new one is one file, and one line here
%   define             - What a method declares, and what it is given
%   Oracle             - Encrypts, counts the queries, and keeps the limits
%   prepare            - The first queries, which show what the cipher takes and what is random
%
% Methods that recover the plaintext
%   fixedMask, pixelPermutation, bitPermutation, substitution, characterTable
%   affineBlocks, affineMap, linearNumbers, seededBySum
%   chainedAfter, chainedBefore - Extend a method to ciphers that also chain their values
%
% Methods that show a leak
%   equalMessages, equalBlocks, keptHistogram, limitedSpread, unusedKey, linearity, addedEffects
%
% Tests that several methods share
%   affineView, productViews, exactOperation - Whether the cipher is affine, and in which samples
%   whenEffectsAdd, withSameSeed - Whether a sum or a histogram seeds it, and a message with the target's seed
%
% Helpers
%   operations, maskOperations - XOR and addition, and also addition of 16-bit samples
%   chainOrders, dimensionOrders, unchain - The orders in which a cipher may walk through an image
%   positionCodes, putBack, changedBytes, randomOrder - Find where each value went
%   solveAffine, eliminate, reserveUnknowns, toSymbols, fromSymbols - Linear algebra, and bytes as bits
