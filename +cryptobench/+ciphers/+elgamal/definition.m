function cipher = definition()
    % DEFINITION ElGamal's cipher (1985) for messages of any length.
    %   Each block is a number m. It becomes g^k and then m * y^k, each as long as the prime p.
    %   With Padding textbook, m is one byte. Padding numbered is our layout:
    %     - m is the block's number from 1 (8 bytes), the length of its piece of the message (2 bytes),
    %       and that piece, filled up with zeros. Only the last piece is not full. So m is never zero,
    %       and a wrong key or a damaged, moved or lost block is noticed.
    %     - Of m * y^k and its negative, the smaller is stored. Otherwise anyone could tell whether m
    %       is a square modulo p. For a safe prime, just one of the two is a square.

    cipher = cryptobench.schemes.define(struct( ...
        'name', 'elgamal', 'title', 'ElGamal', 'kind', 'discrete-log', 'standing', 'standard', ...
        'keyBits', [1536, 2048, 3072, 4096, 6144, 8192], 'options', struct('KeyBits', 2048, 'Padding', 'numbered'), ...
        'keyOptions', {{'KeyBits', 'Prime', 'Generator'}}, 'publicFields', {{'public', 'prime', 'generator'}}, ...
        'checkOptions', @checkOptions, 'drawsThroughout', true, 'encrypt', @encrypt, 'decrypt', @decrypt, ...
        'hasNativeCode', true, 'timers', @nativeTimers, 'library', @() cryptobench_native('version', 'GMP')));
    isNative = @(options) cryptobench.schemes.runsNatively(cipher, options, 0);
    cipher.keygen = @(options) cryptobench.ciphers.elgamal.generateKey(options, isNative(options));
    cipher.setup = @(key, options, operations) setup(key, options, operations, isNative(options));
    cipher.calling = @(~) {'Native times are those of its modular powers, without the products and the inverse.'};
    key = struct('private', '0123456789abcdef', 'prime', '7fffffffffffffffffffffffffffffff', 'generator', '2b');
    cipher.knownAnswer = {key, '616263', '6cee41e9519b155e5dc3df1d76638e061d09459e4ce05facb843d088bf33cea6'};
end

function options = checkOptions(options)
    options.Padding = cryptobench.internal.asWord(options.Padding, 'Padding for ElGamal', {'numbered', 'textbook'});
end

function count = headerBytes()
    count = 8 + 2;
end

function state = setup(key, options, operations, isNative)
    [key, scheme] = cryptobench.ciphers.elgamal.keyNumbers(key, options.KeyBits, operations, isNative);
    isNumbered = strcmp(options.Padding, 'numbered');
    width = numel(cryptobench.arith.toBytes(key.prime));
    state = struct('key', key, 'scheme', scheme, 'width', width, 'isNumbered', isNumbered, 'pieceBytes', 1, ...
                   'hasNativePowers', isNative, 'isKeyConfirmed', isNumbered, 'pending', [], 'blocksDone', 0, ...
                   'hasEnded', false);
    if isNumbered
        state.pieceBytes = width - headerBytes();
    end
    if state.pieceBytes < 1
        error('cryptobench:badKey', ...
              'Padding numbered needs a prime of over %d bytes, but this has %d. Use Padding textbook.', ...
              headerBytes(), width);
    end
end

function [out, state] = encrypt(bytes, state, isLast)
    [bytes, state] = cryptobench.schemes.takeWhole(bytes, state, state.pieceBytes, isLast);
    if state.isNumbered
        blocks = numberedBlocks(bytes, state, isLast);
    else
        blocks = bytes(:);
        if isscalar(state.key.prime) && any(double(bytes) >= state.key.prime)
            error('cryptobench:badData', ...
                  ['ElGamal takes only numbers below the prime %d, but is given the byte %d. Number the letters ', ...
                   'of a text, or choose a Prime above 255.'], state.key.prime, max(bytes));
        end
    end
    out = reshape(inBatches(@encryptBlocks, blocks, 2 * state.width, state)', 1, []);
    state.blocksDone = state.blocksDone + size(blocks, 1);
end

function blocks = numberedBlocks(bytes, state, isLast)
    count = floor(numel(bytes) / state.pieceBytes) + isLast;
    lengths = min(numel(bytes) - state.pieceBytes * (0:count - 1)', state.pieceBytes);
    pieces = zeros(state.pieceBytes, count, 'uint8');
    pieces(1:numel(bytes)) = bytes;
    blocks = [headers(lengths, state), pieces'];
end

function bytes = headers(lengths, state)
    numbers = state.blocksDone + (1:numel(lengths))';
    bytes = uint8(mod(floor([numbers ./ 256.^(7:-1:0), lengths ./ [256, 1]]), 256));
end

function out = inBatches(transform, blocks, width, state)
    % With one byte a block, a chunk of the message would fill gigabytes as limbs.
    count = size(blocks, 1);
    out = zeros(count, width, 'uint8');
    for first = 1:1024:count
        batch = first:min(first + 1023, count);
        out(batch, :) = transform(blocks(batch, :), state);
    end
end

function pairs = encryptBlocks(blocks, state)
    [a, b] = state.scheme.encrypt(cryptobench.arith.fromBytes(blocks), state.key.public);
    if state.isNumbered
        b = withoutSign(b, state.key.prime);
    end
    pairs = [cryptobench.arith.toBytes(a, state.width), cryptobench.arith.toBytes(b, state.width)];
end

function x = withoutSign(x, prime)
    [~, isLarger] = cryptobench.arith.add(prime, -2 * x);
    x = cryptobench.arith.add(double(isLarger) * prime, (1 - 2 * isLarger) .* x);
end

function [out, state] = decrypt(bytes, state, isLast)
    pairBytes = 2 * state.width;
    [bytes, state] = cryptobench.schemes.takeWhole(bytes, state, pairBytes, isLast);
    if mod(numel(bytes), pairBytes) ~= 0
        error('cryptobench:badCiphertext', ...
              ['ElGamal ciphertext for this key comes in blocks of %d bytes, but %d are left over. ', ...
               'It is cut short, or the key is wrong.'], pairBytes, mod(numel(bytes), pairBytes));
    end
    blocks = inBatches(@decryptBlocks, reshape(bytes, pairBytes, [])', state.width, state);
    if state.isNumbered
        [out, state] = piecesOf(blocks, state, isLast);
    else
        requireIntact(~any(any(blocks(:, 1:end - 1))));
        out = blocks(:, end)';
    end
end

function blocks = decryptBlocks(pairs, state)
    prime = state.key.prime;
    a = cryptobench.arith.fromBytes(pairs(:, 1:state.width));
    b = cryptobench.arith.fromBytes(pairs(:, state.width + 1:end));
    % Without its sign, B is below half the prime.
    [~, isTooLarge] = cryptobench.arith.add(cryptobench.arith.add(prime, -1), -(1 + state.isNumbered) * b);
    requireIntact(cryptobench.ciphers.elgamal.isInside(a, prime, 1) && ~any(isTooLarge));
    m = state.scheme.decrypt(a, b, state.key.private);
    if state.isNumbered
        m = withoutSign(m, prime);
    end
    blocks = cryptobench.arith.toBytes(m, state.width);
end

function [out, state] = piecesOf(blocks, state, isLast)
    header = blocks(:, 1:headerBytes());
    pieces = blocks(:, headerBytes() + 1:end)';
    lengths = double(header(:, end - 1:end)) * [256; 1];
    isMessage = (1:state.pieceBytes)' <= lengths';
    isEnd = [state.hasEnded; lengths ~= state.pieceBytes];
    requireIntact(isequal(header, headers(min(lengths, state.pieceBytes), state)) && ...
                  ~any(isEnd(1:end - 1)) && ~any(pieces(~isMessage)));
    if isLast && ~isEnd(end)
        error('cryptobench:badCiphertext', 'The ElGamal ciphertext is cut short: its last block is missing.');
    end
    out = reshape(pieces(isMessage), 1, []);
    state.hasEnded = isEnd(end);
    state.blocksDone = state.blocksDone + size(blocks, 1);
end

function requireIntact(isIntact)
    if ~isIntact
        error('cryptobench:decryptionFailed', ...
              'ElGamal decryption failed: the key or Padding is wrong, or the ciphertext is damaged.');
    end
end

function made = nativeTimers(~, ciphertext, state)
    % The steps in M code would take most of the time, though a library spends little on them.
    made = [];
    if state.hasNativePowers && ~isempty(ciphertext)
        pairs = reshape(ciphertext, 2 * state.width, [])';
        made = state.scheme.timers(cryptobench.arith.fromBytes(pairs(:, 1:state.width)), ...
                                   state.key.private, state.key.public);
    end
end
