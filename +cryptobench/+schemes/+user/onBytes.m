function [fitted, reading] = onBytes(cipher, key, input)
    % ONBYTES Check a cipher's round trip on one input, and adapt a user's cipher to take and give bytes.
    %   INPUT is from corpus.item. Through schemes.repeatable,
    %   FITTED encrypts any uint8 row of the input's length to a uint8 row, and decrypts such a row.
    %   Bits and hex digits are packed. The further outputs of Encrypt are kept aside. Decrypt gets its own
    %   for one of the last 16 ciphertexts under KEY, and those of INPUT for any other ciphertext or key.
    %   READING has the fields:
    %     shape        the size of the array that a user's cipher returned, or []
    %     extraBytes   the size of its further outputs
    %     range        what its values are: see valueRange
    %     show         SEEN = show(MESSAGE, STATE) encrypts with a STATE from FITTED.setup. SEEN has the rows that an
    %                  opponent gets: values (the bytes, or doubles if they are no bytes), and the numbers in extras
    %     sentences    cell row on how it was called and how its output was read; empty for a built-in cipher

    [trip, like] = checkedTrip(cipher, key, input);
    reading = struct('shape', [], 'extraBytes', trip.form.extraBytes, ...
                     'range', cryptobench.schemes.user.valueRange([], trip.form, 'uint8'), ...
                     'sentences', {cryptobench.schemes.user.describeFit(cipher, trip, like)});
    fitted = cipher;
    if cipher.givesBytes || cipher.hasOnlyBlocks
        reading.show = @(message, state) struct('extras', zeros(1, 0), ...
            'values', cryptobench.schemes.transform(cipher, 'encrypt', message, state));
        return
    elseif trip.form.isStorable
        reading.shape = trip.form.shape;
    end
    inner = cryptobench.schemes.user.shaped(cipher, like);
    [form, range] = widestForm(inner, key, trip, numel(input.bytes));
    trip.form = form;
    if ~strcmp(range.kind, 'bytes')
        trip.form.wording = 'values, and not as the bytes that store them';
    end
    reading.sentences = cryptobench.schemes.user.describeFit(cipher, trip, like);
    reading.range = range;
    reading.show = @(message, state) show(inner.encrypt(message, state.inner, true), form, range);
    kept = cryptobench.schemes.user.Memo();
    kept.value = struct('original', {trip.ciphertext}, 'recent', {cell(0, 2)});
    [fitted.takes, fitted.returns] = deal('bytes');
    fitted.timers = @(~, ~, ~) [];
    fitted.setup = @(given, options, operations) withKeyFlag(inner.setup(given, options, operations), given, key);
    fitted.encrypt = @(bytes, state, ~) encrypt(bytes, state, inner, form, kept, input.bytes);
    fitted.decrypt = @(bytes, state, ~) decrypt(bytes, state, inner, form, kept);
end

function [trip, like] = checkedTrip(cipher, key, input)
    restoreRand = cryptobench.internal.preserveRand(); %#ok<NASGU>
    [scratch, removeScratch] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    try
        state = cryptobench.schemes.user.callQuietly(@() cipher.setup(key, cipher.options, {'encrypt', 'decrypt'}));
        [trip, like] = cryptobench.schemes.user.fit(cipher, state, input, 'memory', scratch);
    catch cause
        message = cryptobench.schemes.user.withAdvice(cause, cipher);
        if strncmp(cause.identifier, 'cryptobench:', 12)
            error(cause.identifier, '%s', message);
        end
        error('cryptobench:roundTrip', '%s failed on %s: %s', cipher.title, input.name, message);
    end
end

function [form, range] = widestForm(cipher, key, trip, byteCount)
    % The values of one ciphertext may happen to be small, as those of a black image often are.
    % So unless their class settles it, random messages show what else can come.
    first = cryptobench.schemes.user.splitExtras(trip.ciphertext);
    form = cryptobench.schemes.user.codec(first, cipher.sampleClass, trip.returns);
    values = [];
    if form.isStorable && strcmp(trip.returns, 'bytes') && ~isa(flatten(first), cipher.sampleClass)
        values = flatten(first);
        restore = cryptobench.schemes.useSeedFor(cipher, 0, 'value range'); %#ok<NASGU>
        try
            state = cryptobench.schemes.user.callQuietly(@() cipher.setup(key, cipher.options, {'encrypt'}));
            for trial = 1:min(8, ceil(2048 / byteCount))
                other = cryptobench.schemes.user.callQuietly( ...
                    @() cipher.encrypt(randomMessage(cipher.alphabet, byteCount), state, true));
                other = cryptobench.schemes.user.splitExtras(other);
                if ~form.holds(other) && isequal(size(other), size(first))
                    form = cryptobench.schemes.user.codec(other, cipher.sampleClass, 'bytes');
                end
                values = [values, flatten(other)]; %#ok<AGROW>
            end
            % A cipher may keep its last message for Decrypt, as in a global variable.
            cryptobench.schemes.user.callQuietly(trip.check);
        catch cause
            cryptobench.internal.stopIfCleared(cause);  % Other errors only mean that it refuses random messages.
            values = values(1:end * ~ischar(values));
        end
    end
    range = cryptobench.schemes.user.valueRange(values, form, cipher.sampleClass);
end

function message = randomMessage(alphabet, count)
    message = cryptobench.arith.randomBytes(count);
    if ~isempty(alphabet)
        message = alphabet(cryptobench.arith.randomIntegers(numel(alphabet), count));
    end
end

function row = flatten(value)
    % The numbers in any VALUE. A cell or a struct gives doubles, unless its arrays have one class.
    if isstruct(value)
        value = struct2cell(value);
    end
    row = zeros(1, 0);
    if iscell(value) && ~isempty(value)
        parts = cryptobench.internal.mapCells(@flatten, reshape(value, 1, []));
        if ~all(cellfun(@(part) isa(part, class(parts{1})), parts))
            parts = cryptobench.internal.mapCells(@double, parts);
        end
        row = [parts{:}];
    elseif isnumeric(value) || ischar(value) || islogical(value)
        row = reshape(full(value), 1, []);
    end
end

function seen = show(ciphertext, form, range)
    [values, extras] = cryptobench.schemes.user.splitExtras(ciphertext);
    seen.extras = double(flatten(extras));
    if (strcmp(range.kind, 'bytes') || ~isempty(range.letters)) && form.holds(values)
        seen.values = form.toBytes(values);
    else
        seen.values = double(flatten(values));
    end
end

function state = withKeyFlag(inner, given, key)
    state = struct('inner', {inner}, 'isRightKey', isequaln(given, key));
end

function bytes = encrypt(message, state, cipher, form, kept, original)
    ciphertext = cipher.encrypt(message, state.inner, true);
    values = cryptobench.schemes.user.splitExtras(ciphertext);
    if ~form.holds(values)
        error('cryptobench:badData', 'Its values do not fit the sample type of the first ciphertext.');
    end
    bytes = form.toBytes(values);
    if state.isRightKey && isequal(message, original)
        % A cipher that uses rand has other extras now than it had in the first round trip.
        kept.value.original = ciphertext;
    end
    if state.isRightKey && (isstruct(ciphertext) || ~isequal(size(values), form.shape))
        % The bytes alone cannot give this ciphertext back.
        kept.value.recent = [{bytes, ciphertext}; kept.value.recent(1:min(end, 15), :)];
    end
end

function message = decrypt(bytes, state, cipher, form, kept)
    recent = kept.value.recent;
    match = find(state.isRightKey & cellfun(@(known) isequal(known, bytes), recent(:, 1)), 1);
    if isempty(match)
        [~, extras] = cryptobench.schemes.user.splitExtras(kept.value.original);
        ciphertext = cryptobench.schemes.user.joinExtras(form.fromBytes(bytes), extras);
    else
        ciphertext = recent{match, 2};
    end
    message = cryptobench.schemes.user.returnedValues(cipher.decrypt(ciphertext, state.inner, true), cipher.tolerance);
end
