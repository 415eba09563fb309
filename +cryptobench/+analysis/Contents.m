% How good a ciphertext is: the measurements behind cryptobench.analyze. Not public.
%
% A good ciphertext looks like random data, and changes completely when the input or the key
% changes by one bit. This package measures that. It writes nothing: the package output shows
% the result. Start with runAnalysis, then read observe and checks.
%
% The steps
%   readInputs         - The bytes and the pixels of arrays and files
%   fitChannels        - Grey image files as RGB, if the ciphers need that
%   runAnalysis        - Each cipher on each input, within the time limit
%   observe            - Run every experiment for one cipher and one input
%   checks             - The table of checks. A new metric is one more row here
%   topics, damages    - The sections that the checks belong to, and the levels of cropping and noise
%   judge              - Apply the checks, to each channel too
%   runHashAnalysis, observeHash, hashChecks - The same steps for a hash. isOfHashes tells the results apart
%   readPairs, runPairAnalysis - The same for images that were encrypted elsewhere. isOfPairs tells them apart
%   overallVerdict     - One verdict that allows for chance
%   emptyAnalysis, upgrade - The fields of the result, and an earlier format in today's
%   withCase, failureOf, withFieldsOfOneCase, caveats, gatherNotes - Parts of the result
%   quotedRows         - Other papers' values
%
% The experiments
%   differentialTrials - NPCR and UACI at many positions
%   diffusion          - The avalanche effect. Benchmarks use it too
%   withKeyTests, keySensitivity - What each part of the key changes
%   withRecovery       - What is left of the image after cropping and noise
%   runAttack, setUpAttack, attackSummary - Let the package attacks try to recover the input, and check its answer
%   nistTests          - The NIST tests on one ciphertext
%   noisyChannel       - What flipped ciphertext bits do to the decryption
%
% Helpers
%   score, normalScore, trialScore, lowestOfBinomials - A value with its limits
%   changeSample, changeKey, changeAll - Change a message, one part of a key, or all of it
%   keyParts, keyNotes, rangeName - The parts of a key of any form, and sentences about them
%   decryptAnyway      - Decrypt after damage, or with a wrong key
%   withSamples, asSamples, cipherImage, noiseLike, forFigure - Bytes as samples or as an image
%   hasTimeForBytes    - Whether work on a large image fits in the time limit
%   useCommunications  - Load the optional package that noisyChannel needs
