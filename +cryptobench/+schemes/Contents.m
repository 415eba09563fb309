% How any cipher runs: its description, modes, padding, chunks and native code. Not public.
%
% A cipher is a struct, the "cipher value", that declares what the cipher can do and holds its
% functions. The code here asks that description, and never looks at a cipher's name or kind to
% decide what to do. Start with define, which lists the fields.
%
% Describing a cipher
%   define, abilities                  - Any cipher, and what the toolbox may rely on
%   operations, requireOperation       - What it can do: hashes and signature schemes are descriptions too
%   blockCipher, streamCipher, authenticatedCipher, textCipher
%                                      - Fill in most of the description from the algorithm alone
%   +user                              - A user's Encrypt and Decrypt functions
%   cascade, timersInTurn              - Several ciphers, one after another
%   hybrid, freshKey                   - One cipher that wraps a new key of another
%   combined, throughPart, sumOfTimers - What cascades and hybrids share
%   toRecipe, fromRecipe               - Make a cipher value again in another process
%   encoded, repeatable                - Adapt a cipher: text output, or fixed randomness
%   configure                          - Apply and check options
%   asKey, asKeyPair, asIV, describeSizes - Check keys and IVs
%   storedKeyBits                      - A key size that a paper states without the parity bits
%   checkAssociatedData                - Check what a tag covers besides the message
%
% Running a message. The cipher's setup turns a key into a state. transform or transformFile cuts
% the message into chunks, and passes each with the state to the cipher's encrypt or decrypt. For
% block and stream ciphers those are encryptChunk and decryptChunk, which handle the padding and
% the header with the IV. They call advance, which runs either a mode in M code or native code.
% A cipher with a tag goes through advanceWithTag instead.
%   prepareCall                        - Options and key set-up for one call, remembered for the next
%   transform, transformFile           - A whole message, in memory or in a file
%   startMessage                       - The state of a block or stream cipher, with all its fields
%   frame, splitHeader                 - The layout of a message: header, IV, padding and tag
%   encryptChunk, decryptChunk, advance, advanceWithTag - One chunk
%   modes, xorBytes                    - ECB, CBC, CTR, CFB and OFB (NIST SP 800-38A), for any block size.
%                                        They take a uint8 matrix with one block in each column
%   gcm                                - The mode with a tag (NIST SP 800-38D)
%   takeWhole, readCharacters          - Keep an incomplete block or character for the next chunk
%
% Checking and timing a cipher
%   checkKnownAnswers                  - Check the known answer in each description
%   firstCalls                         - Check each operation on an input, before it is timed
%   timers, timerOf                    - The calls that are timed: the cipher's own work and nothing else
%   seededKey, useSeedFor              - The key for a run, and repeatable random numbers for a cipher
%
% Backends
%   +native                            - Build, load and check the C code
%   runsNatively, chooseBackend        - Decide between native code and M code
%   runBackend, useBackend             - What 'auto' means for calls inside a user's cipher
