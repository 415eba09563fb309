function cipher = define(name, pairs)
    % DEFINE The cipher value for a user's functions, given as name-value PAIRS.

    defaults = struct('Encrypt', [], 'Decrypt', [], 'Keygen', @() cryptobench.arith.randomBytes(16), 'Key', [], ...
                      'Setup', @(key) key, 'Takes', 'auto', 'Returns', 'auto', 'Alphabet', [], 'Tolerance', 0, ...
                      'KeyRange', {{}}, ...
                      'BlockBytes', [], 'Mode', [], 'Padding', [], 'IV', [], 'AssociatedData', [], 'Label', name);
    [user, given] = cryptobench.internal.parseOptions(defaults, pairs);
    checkOptions(user, given);
    label = cryptobench.internal.asLabel(user.Label, 'Label');
    facts = struct('name', label, 'title', label, 'kind', 'user', 'chunkBytes', Inf, ...
                   'recipe', {{'cryptobench.schemes.user.define', name, pairs}}, ...
                   'keygen', @(~) user.Keygen(), 'advice', {cell(1, 0)});
    for ability = cryptobench.schemes.abilities()
        facts.(ability{1}) = false;
    end
    % A Setup may keep the key for an Encrypt that has no argument for it.
    facts.takesKey = countOf(@nargin, user.Encrypt) ~= 1 || ismember('Setup', given);
    facts.keyRange = user.KeyRange;
    if ismember('Key', given)
        facts.keygen = @(~) user.Key;
    elseif ~ismember('Keygen', given) && facts.takesKey
        facts.advice = {'The default key is 16 random bytes. If your cipher needs another, give it Key or Keygen.'};
    end
    returns = cryptobench.internal.asWord(user.Returns, 'Returns', {'auto', 'bytes', 'bits', 'hex', 'base64'});
    [facts.encrypt, facts.decrypt] = deal(asStep(user.Encrypt), asStep(user.Decrypt));

    if ismember('BlockBytes', given)
        % PKCS #7 padding counts its bytes in one byte.
        blockBytes = cryptobench.internal.asInteger(user.BlockBytes, 'BlockBytes', 1, 255);
        cipher = cryptobench.schemes.user.defineBlocks(facts, user.Setup, blockBytes, returns);
        for option = given(ismember(given, modeOptions()))
            if ~isfield(cipher.options, option{1})
                error('cryptobench:badOption', '%s is for Mode gcm, which needs BlockBytes 16.', option{1});
            end
            cipher.options.(option{1}) = user.(option{1});
        end
        cipher.options = cipher.checkOptions(cipher.options);
        cipher.isModeChosen = any(ismember({'Mode', 'Padding'}, given));
        return
    end
    facts.setup = @(key, ~, ~) user.Setup(key);
    facts.takes = cryptobench.internal.asWord(user.Takes, 'Takes', {'auto', 'bytes', 'array'});
    facts.returns = returns;
    if ismember('Alphabet', given)
        facts.alphabet = asAlphabet(user.Alphabet);
    end
    if ~isequal(user.Tolerance, 0)
        facts.tolerance = cryptobench.internal.asPositive(user.Tolerance, 'Tolerance');
    end
    cipher = cryptobench.schemes.define(passingExtras(facts, user));
end

function names = modeOptions()
    names = {'Mode', 'Padding', 'IV', 'AssociatedData'};
end

function checkOptions(user, given)
    for option = {'Encrypt', 'Decrypt', 'Keygen', 'Setup'}
        if ~isa(user.(option{1}), 'function_handle')
            error('cryptobench:badOption', '%s must be a function handle, such as @my%s, but is %s.', ...
                  option{1}, option{1}, cryptobench.internal.describe(user.(option{1})));
        end
    end
    forBlocks = intersect(given, modeOptions());
    forMessages = intersect(given, {'Takes', 'Alphabet', 'Tolerance'});
    if all(ismember({'Key', 'Keygen'}, given))
        error('cryptobench:badOption', 'Key and Keygen both choose the key. Give only one.');
    elseif ismember('KeyRange', given) && ~(iscell(user.KeyRange) && numel(user.KeyRange) == 2)
        error('cryptobench:badOption', ...
              'KeyRange must be a list of two keys, the lowest and the highest, but is %s.', ...
              cryptobench.internal.describe(user.KeyRange));
    elseif ~ismember('BlockBytes', given) && ~isempty(forBlocks)
        error('cryptobench:badOption', '%s is for functions that take one block. Give BlockBytes too.', forBlocks{1});
    elseif ismember('BlockBytes', given) && ~isempty(forMessages)
        error('cryptobench:badOption', ...
              '%s cannot go with BlockBytes. A mode needs functions that take any bytes and are exact.', ...
              forMessages{1});
    end
end

function alphabet = asAlphabet(value)
    if ischar(value) || isa(value, 'string')
        value = double(cryptobench.internal.asText(value, 'Alphabet'));
        if any(value > 127)
            error('cryptobench:badOption', 'Alphabet as text must be ASCII. Give other bytes as numbers 0-255.');
        end
    end
    alphabet = unique(cryptobench.internal.asByteValues(value, 'Alphabet'));
    if numel(alphabet) < 2
        error('cryptobench:badOption', 'Alphabet needs two or more different characters, such as ''A'':''Z''.');
    end
end

function count = countOf(counter, handle)
    % COUNTER is nargin or nargout. COUNT is negative if it is not fixed, or not known.
    try
        count = counter(handle);
    catch
        count = -1;  % A built-in, or a function that is not on the path yet.
    end
end

function step = asStep(handle)
    if countOf(@nargin, handle) == 1
        step = @(data, ~, ~) handle(data);
    else
        step = @(data, key, ~) handle(data, key);
    end
end

function facts = passingExtras(facts, user)
    % The arguments of Decrypt after the key are the outputs of Encrypt after the ciphertext.
    [outputs, inputs] = deal(countOf(@nargout, user.Encrypt), countOf(@nargin, user.Decrypt));
    % In [c, s] = enc(x) and dec(c, s) there is no key.
    keyCount = double(~(countOf(@nargin, user.Encrypt) == 1 && outputs == inputs));
    count = inputs - 1 - keyCount;
    if outputs > 0
        count = min(count, outputs - 1);
    end
    if count < 1
        return
    end
    extraCount = cryptobench.schemes.user.Memo();
    extraCount.value = count;
    encrypt = facts.encrypt;
    facts.encrypt = @(data, key, ~) encryptWithExtras(encrypt, data, key, extraCount, outputs > 0);
    facts.decrypt = @(data, key, ~) decryptWithExtras(user.Decrypt, data, {key}, keyCount);
    facts.advice{end + 1} = ['Decrypt has further arguments, so it gets any further outputs of Encrypt. ', ...
                             'To prevent that, give Decrypt as @(c, key) myDecrypt(c, key).'];
end

function ciphertext = encryptWithExtras(encrypt, data, key, extraCount, isCountKnown)
    extras = cell(1, extraCount.value);
    try
        [ciphertext, extras{:}] = encrypt(data, key, true);
    catch cause
        if isCountKnown || isempty(extras)
            rethrow(cause);
        end
        % An anonymous function does not say how many outputs it has, and Decrypt's arguments may be optional.
        ciphertext = encrypt(data, key, true);
        [extras, extraCount.value] = deal({}, 0);
    end
    ciphertext = cryptobench.schemes.user.joinExtras(ciphertext, extras);
end

function data = decryptWithExtras(decrypt, ciphertext, keys, keyCount)
    [ciphertext, extras] = cryptobench.schemes.user.splitExtras(ciphertext);
    if ~isempty(extras)
        data = decrypt(ciphertext, keys{1:keyCount}, extras{:});
        return
    end
    try
        data = decrypt(ciphertext, keys{:});
    catch cause
        error('cryptobench:missingExtras', ...
              ['Decrypt has further arguments, and failed without them (%s). They are the further outputs of ', ...
               'Encrypt: cryptobench.encrypt returns them second, and cryptobench.decrypt takes them as Extras.'], ...
              cause.message);
    end
end
