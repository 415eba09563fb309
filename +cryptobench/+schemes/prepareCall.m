function call = prepareCall(operation, cipher, key, pairs, resolve)
    % PREPARECALL Check the options and set up the key for cryptobench.encrypt or decrypt.
    %   On a short message this takes far longer than the cipher itself. So for each built-in cipher
    %   that is given by name, the last few keys and options are remembered with the result. One would not
    %   do: two users' ciphers that call the same built-in one would be timed with each other's set-up.
    %   Without arguments, everything remembered is forgotten, also the requests that native code knows.
    %
    %   OPERATION is 'encrypt' or 'decrypt', and PAIRS is the cell of options. RESOLVE turns CIPHER
    %   into a cipher value. CALL has the fields:
    %     cipher, state   the cipher value with these options, and the result of its setup
    %     own, given      the options Seed, or Like and Extras, and the names in PAIRS
    %     encryptShort    CIPHERTEXT = encryptShort(BYTES) is the shortest way to encrypt a uint8 row
    %     shortBytes      the longest message that encryptShort takes, or -1 if it must not be used

    persistent names entries
    if nargin == 0 || isempty(names)
        % NAMES stays a row: a loop over a 0-by-1 result of find would run once.
        [names, entries] = deal(cell(1, 0), cell(0, 4));
        if nargin == 0
            if exist('cryptobench_native', 'file')
                cryptobench_native('forget');
            end
            return
        end
    end
    % Every statement on the way to a remembered call counts, and isequal is slow in Octave.
    places = [];
    if ischar(cipher) && all(cellfun('size', [{cipher}, pairs], 1) == 1)
        places = find(strcmp([operation, cipher], names));
    end
    call = [];
    for place = places
        [knownKey, knownPairs, usesNative, known] = entries{place, :};
        % The user may have reset the path since then.
        if (~usesNative || exist('cryptobench_native', 'file')) && numel(pairs) == numel(knownPairs) && ...
                (all(strcmp(pairs, knownPairs)) || all(cellfun(@isSame, pairs, knownPairs)))
            call = known;
            if isSame(key, knownKey)
                return
            end
        end
    end

    if isempty(call)
        owns = struct('encrypt', struct('Seed', []), 'decrypt', struct('Like', []));
        value = resolve(cipher, operation);
        if ~value.givesBytes
            owns.decrypt.Extras = {};
        end
        [call.cipher, call.own, call.given] = cryptobench.schemes.configure(value, pairs, owns.(operation), 'message');
        % A large template for Like must not stay in memory.
        isSmallRow = @(value) isrow(value) && numel(value) <= 1024 && (ischar(value) || isnumeric(value));
        call.isKept = ischar(cipher) && all(cellfun(isSmallRow, pairs));
    end
    call = withKey(call, operation, key);
    if call.isKept
        mostForOneName = 4;
        others = true(size(names));
        others(places(mostForOneName:end)) = false;
        usesNative = ~strcmp(call.cipher.options.Backend, 'm') && exist('cryptobench_native', 'file');
        names = [{[operation, cipher]}, names(others)];
        entries = [{key, pairs, usesNative, call}; entries(others, :)];
    end
end

function answer = isSame(value, known)
    if isstruct(known)
        answer = isequal(value, known) && all(structfun(@isnumeric, value));
    else
        answer = isa(value, class(known)) && isrow(value) && isrow(known) && numel(value) == numel(known) && ...
            all(value == known);
    end
end

function call = withKey(call, operation, key)
    cipher = call.cipher;
    state = cipher.setup(key, cipher.options, {operation});
    encrypt = cipher.encrypt;
    call.state = state;
    call.encryptShort = @(bytes) encrypt(bytes, state, true);
    call.shortBytes = cipher.chunkBytes;
    if ~cipher.givesBytes || any(strcmp(call.given, 'Seed'))
        call.shortBytes = -1;
    elseif cipher.hasOnlyBlocks && state.isNative && state.isPadded == state.needsWholeBlocks && isempty(state.tagged)
        frame = @cryptobench.schemes.frame;  % Octave calls a handle far faster than it finds a name.
        state.iv = uint8(state.iv);
        call.encryptShort = @(bytes) encryptNatively(bytes, state, frame);
        call.shortBytes = state.blockLimit * state.blockBytes;
    end
end

function ciphertext = encryptNatively(bytes, state, frame)
    % This is encryptChunk and advance for a whole message that none of their checks can refuse.
    [iv, header, padding] = frame(state, numel(bytes), true);
    ciphertext = cryptobench_native('transform', state.name, state.modeName, state.key, iv, state.position, ...
                                    true, header, bytes, padding);
end
