function cipher = hybrid(parts, wrappedBytes)
    % HYBRID The cipher value in which the first of two PARTS wraps a fresh key of the second for each message.
    %   Each part is a cipher value, or its recipe. help cryptobench.hybrid gives the layout of the
    %   ciphertext. Its header states the length of the wrapped key, because that may depend on a
    %   public key which the receiver lacks, or on a user's function.
    %   If the function COUNT = WRAPPEDBYTES(OPTIONS) is given, it tells that length and there is no
    %   header. The caller must then set the recipe.

    if nargin < 2
        wrappedBytes = @(~) [];
    end
    parts = cryptobench.internal.mapCells(@cryptobench.schemes.fromRecipe, parts);
    [first, second] = parts{:};
    if first.takesText || ~isempty(first.alphabet) || first.tolerance >= 0.5
        error('cryptobench:badHybrid', ...
              ['The first cipher of a hybrid wraps a random key, so it must take any bytes and give them back ', ...
               'exactly. %s does not.'], first.title);
    end
    facts = cryptobench.schemes.combined(parts, 'cryptobench.schemes.hybrid', second);
    partsWith = facts.parts;
    [facts.name, facts.title] = deal([first.label, '-', second.label], [first.title, '-', second.title]);
    facts.kind = 'hybrid';
    facts.wrapsKey = true;
    facts.drawsThroughout = second.drawsThroughout;
    [facts.keyBits, facts.keyOptions] = deal(first.keyBits, first.keyOptions);
    facts.otherKeyBits = first.otherKeyBits;
    facts.options = rmfield(first.options, setdiff(fieldnames(first.options), first.keyOptions));
    facts.checkOptions = @(options) checkOptions(partsWith(options), options);
    facts.keygen = @(options) keygen(partsWith(options));
    facts.setup = @(key, options, operations) setup(partsWith(options), key, operations, wrappedBytes(options));
    [facts.encrypt, facts.decrypt, facts.timers] = deal(@encrypt, @decrypt, @timersOfSteps);
    facts.calling = @(~) {sprintf(['Each message gets a fresh %s key, which %s wraps. Making, wrapping and ', ...
                                   'setting up that key count as work on the message.'], second.title, first.title)};
    cipher = cryptobench.schemes.define(facts);
end

function options = checkOptions(parts, options)
    checked = parts{1}.checkOptions(parts{1}.options);
    for name = reshape(setdiff(fieldnames(options), {'Backend'}), 1, [])
        options.(name{1}) = checked.(name{1});
    end
end

function key = keygen(parts)
    key = parts{1}.keygen(parts{1}.options);
end

function state = setup(parts, key, operations, wrappedBytes)
    % A user's Encrypt may return any array, but here its result is joined to other bytes.
    state.first = cryptobench.schemes.user.returningBytes(parts{1});
    state.second = cryptobench.schemes.user.returningBytes(parts{2});
    state.ofFirst = parts{1}.setup(key, parts{1}.options, operations);
    state.isNative = strcmp(cryptobench.schemes.chooseBackend(parts{2}), 'native');
    [state.mark, state.wrappedBytes] = deal(uint8('CBh1'), wrappedBytes);
    [state.isStarted, state.ofSecond, state.pending] = deal(false, [], zeros(1, 0, 'uint8'));
end

function [out, state] = encrypt(data, state, isLast)
    if state.isStarted
        [out, state] = throughSecond('encrypt', data, state, isLast);
        return
    end
    key = cryptobench.schemes.freshKey(state.second);
    start = wrapKey(key, state);
    [out, state] = throughSecond('encrypt', data, withKey(state, key, {'encrypt'}), isLast);
    out = [start, out];
end

function [out, state] = decrypt(bytes, state, isLast)
    out = zeros(1, 0, 'uint8');
    if ~state.isStarted
        if ~isempty(state.pending)
            bytes = [state.pending, bytes];
        end
        [wrapped, rest, isComplete] = takeWrapped(bytes, state, isLast);
        if ~isComplete
            state.pending = bytes;
            return
        end
        [bytes, state] = deal(rest, withKey(state, unwrapKey(wrapped, state), {'decrypt'}));
    end
    if isLast || ~isempty(bytes)
        [out, state] = throughSecond('decrypt', bytes, state, isLast);
    end
end

function state = withKey(state, key, operations)
    state.ofSecond = state.second.setup(key, state.second.options, operations);
    state.isStarted = true;
end

function [out, state] = throughSecond(operation, data, state, isLast)
    % That the key could be unwrapped does not confirm it: the Mode of the second cipher may still be wrong.
    [out, state.ofSecond, state.isKeyConfirmed] = ...
        cryptobench.schemes.throughPart(state.second, operation, data, state.ofSecond, isLast);
end

function start = wrapKey(key, state)
    % START is all that comes before the second cipher's ciphertext.
    try
        start = cryptobench.schemes.transform(state.first, 'encrypt', key, state.ofFirst);
    catch cause
        if ~strcmp(cause.identifier, 'cryptobench:badLength')
            rethrow(cause);
        end
        error('cryptobench:badHybrid', '%s cannot wrap a key of %d bytes. %s', state.first.title, numel(key), ...
              cause.message);
    end
    count = numel(start);
    if count >= 2^16
        error('cryptobench:badHybrid', 'A wrapped key may have 65535 bytes, but %s made one of %d.', ...
              state.first.title, count);
    elseif isempty(state.wrappedBytes)
        start = [state.mark, uint8([floor(count / 256), mod(count, 256)]), start];
    end
end

function [wrapped, rest, isComplete] = takeWrapped(bytes, state, isLast)
    % ISCOMPLETE is false if BYTES end before the wrapped key does.
    [headerBytes, count] = deal(0, state.wrappedBytes);
    if isempty(count)
        [headerBytes, count] = deal(numel(state.mark) + 2, 0);
        if numel(bytes) >= headerBytes
            if ~isequal(bytes(1:numel(state.mark)), state.mark)
                error('cryptobench:badCiphertext', ...
                      'The ciphertext does not start with %s, as that of a hybrid does.', char(state.mark));
            end
            count = 256 * double(bytes(headerBytes - 1)) + double(bytes(headerBytes));
        end
    end
    isComplete = numel(bytes) >= headerBytes + count;
    if isLast && ~isComplete
        error('cryptobench:badCiphertext', ...
              'The ciphertext ends after %d bytes, before its wrapped key does. It is cut short or damaged.', ...
              numel(bytes));
    end
    wrapped = bytes(headerBytes + 1:min(end, headerBytes + count));
    rest = bytes(headerBytes + count + 1:end);
end

function key = unwrapKey(wrapped, state)
    key = cryptobench.schemes.user.returnedValues(cryptobench.schemes.transform(state.first, 'decrypt', wrapped, ...
                                                                           state.ofFirst), state.first.tolerance);
    sizes = state.second.keyBits;
    if ~isa(key, 'uint8') || isempty(key) || ~(isempty(sizes) || any(8 * numel(key) == sizes))
        error('cryptobench:decryptionFailed', ...
              'What %s unwrapped is not a key for %s: KEY is wrong, or the ciphertext is damaged.', ...
              state.first.title, state.second.title);
    end
end

function made = timersOfSteps(data, ciphertext, state)
    % Each step is timed as it is when its cipher runs alone, and the times are added.
    [wrapped, rest] = takeWrapped(ciphertext, state, true);
    key = cryptobench.schemes.user.callQuietly(@() unwrapKey(wrapped, state));
    state = cryptobench.schemes.user.callQuietly(@() withKey(state, key, {'encrypt', 'decrypt'}));
    wrapping = cryptobench.schemes.timers(state.first, key, wrapped, state.ofFirst);
    message = cryptobench.schemes.timers(state.second, data, rest, state.ofSecond);
    if isfield(state.ofSecond, 'modeName') && state.ofSecond.isNative
        [making, setting] = nativeKeyTimers(state.ofSecond);
    else
        [making, setting] = keyTimers(state.second, key);
    end
    made.encrypt = cryptobench.schemes.sumOfTimers({making, wrapping.encrypt, setting.encrypt, message.encrypt});
    made.decrypt = cryptobench.schemes.sumOfTimers({wrapping.decrypt, setting.decrypt, message.decrypt});
end

function [making, setting] = keyTimers(cipher, key)
    [makeKey, setKey, options] = deal(cipher.keygen, cipher.setup, cipher.options);
    making = cipher.timerOf(@() makeKey(options));
    setting.encrypt = cipher.timerOf(@() setKey(key, options, {'encrypt'}));
    setting.decrypt = cipher.timerOf(@() setKey(key, options, {'decrypt'}));
end

function [making, setting] = nativeKeyTimers(state)
    % Beside native code, keygen and setup would cost far more in calls and checks than in work. So a key
    % costs its share of one long draw of random bytes, and native code times its own key schedule.
    restore = cryptobench.arith.useSeed(0, 'cost of a key'); %#ok<NASGU>
    drawnBytes = 2^18;
    drawing = cryptobench.schemes.timerOf(@() cryptobench.arith.randomBytes(drawnBytes));
    [times, ~] = drawing(1);
    making = @(count) deal(times * count * numel(state.key) / drawnBytes, state.key);
    words = {'sealSchedule', state.name, state.modeName, state.key};
    if isempty(state.tagged)
        words = [{'schedule'}, words(2:end), {zeros(1, max(state.ivBytes, numel(state.iv)), 'uint8')}];
    end
    setting.encrypt = @(count) cryptobench_native('time', count, words{:});
    setting.decrypt = setting.encrypt;
end
