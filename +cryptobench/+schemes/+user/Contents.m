% A user's cipher: how it is defined and called, and how its output becomes bytes. Not public.
%
% A user's functions may print, return any value or give wrong bytes. Only this package deals with that.
% The rest of the toolbox asks what a cipher declares: see cryptobench.schemes.abilities.
%
% Defining it
%   define, defineBlocks, Memo         - From the functions of a message, or of one block
%   defineHash, digestBytes            - A user's hash, and its digest as bytes
%
% Calling it. Start with chooseShape.
%   chooseShape, shaped                - Decide whether it gets bytes or an array, and adapt it to that
%   fit, describeFit                   - Its first round trip on an input, and the words for what was found
%   encryptData, fileBytes             - What encrypt and encryptFile get from it
%   onBytes, returningBytes            - Adapt it for an analysis or an attack, and for a cascade or a hybrid
%   callQuietly, wasCleared, announced - Call it safely
%   requireSame, requireAlphabet, withAdvice - Check it, and say what to try if it failed
%
% Its output. For a new shape of ciphertext, start with codec.
%   codec, conversion                  - Choose how a ciphertext is stored, and convert it
%   pack, unpack                       - The same bytes after a line that gives their class and size
%   detectReturns, digitCode, isBase64 - Tell whether it returns bits, hex digits or Base64
%   valueRange                         - Whether its values are bytes, or which range they have
%   joinExtras, splitExtras            - Carry the further outputs of Encrypt with the ciphertext
%   returnedValues                     - What Decrypt returned, as a row
