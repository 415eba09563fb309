function cipher = define(facts)
    % DEFINE Make a cipher value from a struct of FACTS. Facts that are left out get defaults.
    %   A cipher is a description: it declares what it can do, and the rest of the toolbox asks
    %   the description, never the name. Built-in ciphers and users' own are the same kind of
    %   value. Most ciphers call blockCipher, streamCipher, authenticatedCipher or textCipher, which
    %   fill in most of it.
    %
    %   Names:
    %     name, title     the lower-case name, which is also the default label, and the printed name
    %     kind            'block', 'stream', 'authenticated', 'public-key' (RSA), 'discrete-log', 'elliptic-curve',
    %                     'post-quantum', 'cascade', 'hybrid', 'text', 'hash', 'signature' or 'user'
    %     standing        'standard', 'obsolete', 'broken', 'reconstruction' or 'insecure'
    %     otherNames      cell with a row {NAME, KEYBITS} for each other name that papers give it.
    %                     KEYBITS is the key size that the name implies, or []
    %   What it offers:
    %     operations      {'encrypt', 'decrypt'}; {'digest'} for a hash; or {'sign', 'verify'}
    %     publicFields    cell row of the fields of its key that are not secret
    %     keyBits         row of the sizes that keygen offers
    %     otherKeyBits    a row [STATED, STORED] for each size that papers state without the parity bits
    %     takesKey        false if its encrypt never gets the key
    %     keyRange        the option KeyRange of cryptobench.cipher, or {}
    %     wrapsKey        true if its key only wraps the key of each message, as a hybrid's does
    %     modes           cell of the words that Mode takes
    %     isModeChosen    true once its Mode or Padding has been given as an option
    %     options         struct of its options with their defaults. With the option IV, its
    %                     state has the fields iv and ivBytes, so that the IV can be held fixed
    %     keyOptions      cell row of the options that only keygen uses. Those other than KeyBits are
    %                     not in options. keygen adds them, and lists those that were given in OPTIONS.given
    %     takesText       true if its messages must be Unicode text
    %     takes, returns  the options Takes and Returns of cryptobench.cipher
    %     advice          cell row of sentences to add to the error if it fails
    %     alphabet        uint8 row of the only byte values that it takes, or empty for all
    %     tolerance       by how much a decrypted sample may differ from the original
    %     sampleClass     the integer class of the samples that it is given
    %     givesBytes, isTested, ...   see cryptobench.schemes.abilities
    %     hasOnlyBlocks   true if its encrypt is encryptChunk, so that the toolbox may go straight to its blocks
    %     language        the language of functions that another program runs for it, or empty. Only this
    %                     process can call them
    %     hasNativeCode   true if the native backend has it
    %     nativeObstacle  TEXT = nativeObstacle(OPTIONS, KEYBYTES) says why native code cannot run
    %                     this case, or is empty
    %     library         TEXT = library() names the library of its native code with the version, or is empty
    %     chunkBytes      the longest part of a message to give it at once, or Inf for all of it
    %     drawsThroughout true if encrypt draws random bytes all along a message, not only at its start
    %     knownAnswer     {KEY, PLAINTEXT, CIPHERTEXT, OPTION, VALUE, ...} for checkKnownAnswers
    %   Its functions:
    %     checkOptions    OPTIONS = checkOptions(OPTIONS) checks them and puts them in one form
    %     keygen          KEY = keygen(OPTIONS)
    %     setup           STATE = setup(KEY, OPTIONS, OPERATIONS) checks the key, and does the work
    %                     that all messages share. OPERATIONS is a cell row with some of its operations
    %     encrypt         [OUT, STATE] = encrypt(BYTES, STATE, ISLAST), and decrypt likewise. A
    %                     message may come in chunks of any lengths; the last is empty only if the
    %                     message is. BYTES and OUT are uint8 rows. Decrypting may set
    %                     STATE.isKeyConfirmed if a wrong key would have been detected. The defaults
    %                     are encryptChunk and decryptChunk, which need a state from startMessage
    %     digest, sign    as encrypt. OUT is the digest or the signature, and is empty until the last chunk
    %     verify          ISVALID = verify(BYTES, SIGNATURE, STATE), for a whole message
    %     calling         SENTENCES = calling(OPTIONS) says how it calls a user's functions, if it does not
    %                     pass them the whole message, or what else its times include. Empty for most
    %     recovered       BYTES = recovered(BYTES) is what a round trip should give back
    %     outputSize      COUNT = outputSize(CHUNK) estimates the bytes that encrypting CHUNK gives
    %     timers          TIMERS = timers(BYTES, CIPHERTEXT, STATE) as cryptobench.schemes.timers gives
    %                     them, for a cipher that can prepare more than that does. [] for the default
    %     timerOf         TIMER = timerOf(CALL) times its own work in a CALL of its functions, and timerOfAll
    %                     also the toolbox's. With a language, both leave out the transfer to the other program
    %     parts           for a cipher that is built from others: PARTS = parts(OPTIONS) gives their
    %                     values as a cell row, and fromParts(PARTS) builds it again from other ones
    %     recipe          feval(recipe{:}) makes the value again in another process, without its options

    cipher = struct('name', '', 'title', '', 'label', facts.name, 'kind', '', 'standing', '', 'keyBits', [], ...
                    'otherNames', {cell(0, 2)}, 'wrapsKey', false, 'keyOptions', {{'KeyBits'}}, ...
                    'otherKeyBits', zeros(0, 2), 'modes', {{}}, 'isModeChosen', false, 'options', struct(), ...
                    'takesKey', true, 'keyRange', {{}}, 'takesText', false, 'takes', 'bytes', ...
                    'alphabet', zeros(1, 0, 'uint8'), 'tolerance', 0, 'returns', 'bytes', ...
                    'advice', {cell(1, 0)}, 'calling', @(~) cell(1, 0), ...
                    'sampleClass', 'uint8', 'hasOnlyBlocks', ~isfield(facts, 'encrypt'), 'hasNativeCode', false, ...
                    'nativeObstacle', @(~, ~) '', 'chunkBytes', 2^18, 'knownAnswer', {{}}, ...
                    'checkOptions', @(options) options, 'setup', [], ...
                    'encrypt', @cryptobench.schemes.encryptChunk, 'decrypt', @cryptobench.schemes.decryptChunk, ...
                    'keygen', @(options) cryptobench.arith.randomBytes(options.KeyBits / 8), ...
                    'recovered', @(bytes) bytes, 'outputSize', @(~) 0, 'timers', @(~, ~, ~) [], 'recipe', {{}}, ...
                    'drawsThroughout', false, 'parts', @(~) {}, 'fromParts', [], ...
                    'operations', {{'encrypt', 'decrypt'}}, 'digest', [], 'sign', [], 'verify', [], ...
                    'publicFields', {cell(1, 0)}, 'library', @() '', 'language', '', ...
                    'timerOf', @cryptobench.schemes.timerOf, 'timerOfAll', @cryptobench.schemes.timerOf);
    for ability = cryptobench.schemes.abilities()
        cipher.(ability{1}) = true;
    end
    cipher = cryptobench.internal.mergeStructs(cipher, facts);
    cipher.hasOnlyBlocks = cipher.hasOnlyBlocks && strcmp(cipher.operations{1}, 'encrypt');
    cipher.options.Backend = 'auto';
end
