function cipher = definition()
    % DEFINITION RSA (RFC 8017) for messages of any length.
    %   The message is cut into the longest pieces that the padding allows, and each
    %   becomes one block as long as the modulus. That layout is ours: the 2017 study
    %   gives none. Nothing binds the blocks together, so the loss of whole blocks
    %   goes unnoticed.

    cipher = cryptobench.schemes.define(struct( ...
        'name', 'rsa', 'title', 'RSA', 'kind', 'public-key', 'standing', 'standard', ...
        'keyBits', 512:8:8192, 'options', struct('KeyBits', 2048, 'Padding', 'pkcs1'), ...
        'keyOptions', {{'KeyBits', 'Primes', 'Exponent'}}, 'checkOptions', @checkOptions, 'drawsThroughout', true, ...
        'encrypt', @encrypt, 'decrypt', @decrypt, 'hasNativeCode', true, 'timers', @nativeTimers, ...
        'publicFields', {{'n', 'e'}}, 'library', @() cryptobench_native('version', 'GMP')));
    isNative = @(options) cryptobench.schemes.runsNatively(cipher, options, 0);
    cipher.keygen = @(options) cryptobench.ciphers.rsa.generateKey(options, isNative(options));
    cipher.setup = @(key, options, operations) setup(key, options, operations, isNative(options));
    key = struct('n', 'ffffffffffffffffffffff7ffffffffe0000000000000000000001', 'e', '010001', ...
                 'd', '802a7fd5802a7fd5802a7f5555aaaa535500aaff5500aaff5500ad', ...
                 'p', '7fffffffffffffffffffffffffffffff', 'q', '01ffffffffffffffffffffff');
    cipher.knownAnswer = {key, [repmat('0', 1, 52), '2a'], 'b814a17145301191edaeb4b75679059f34916640aecf214450eeb2', ...
                          'Padding', 'none'};
end

function options = checkOptions(options)
    options.Padding = cryptobench.internal.asWord(options.Padding, 'Padding for RSA', ...
                                                  {'pkcs1', 'oaep-sha1', 'oaep-sha256', 'textbook', 'none'});
end

function state = setup(key, options, operations, isNative)
    key = cryptobench.ciphers.rsa.keyNumbers(key, operations);
    state.modulus = cryptobench.arith.toBytes(key.n);
    state.padding = cryptobench.ciphers.rsa.padding(options.Padding);
    state.pieceBytes = min(numel(state.modulus) - state.padding.overhead, state.padding.longestPiece);
    if state.pieceBytes < 1
        error('cryptobench:badKey', 'Padding %s needs a modulus of over %d bytes, but n has %d. %s', ...
              options.Padding, state.padding.overhead, numel(state.modulus), whatWorks(state.modulus));
    end
    for operation = operations
        [state.(operation{1}), state.nativeKeys.(operation{1})] = ...
            cryptobench.ciphers.rsa.primitive(key, operation{1}, isNative);
    end
    state.pending = [];
    state.isKeyConfirmed = state.padding.overhead > 0;
end

function text = whatWorks(modulus)
    pkcs1 = cryptobench.ciphers.rsa.padding('pkcs1');
    if numel(modulus) > pkcs1.overhead
        text = 'Under this key, Padding pkcs1 takes any data.';
    elseif numel(modulus) > 1
        text = 'Under this key, Padding textbook takes any data, one byte a block.';
    else
        text = sprintf(['Under this key, Padding textbook takes the values 0 to %d, one a block. Number the ', ...
                        'letters of a text (A = 0, B = 1 and so on), or choose Primes whose product is above 255.'], ...
                       modulus - 1);
    end
end

function [out, state] = encrypt(bytes, state, isLast)
    [out, state] = cryptobench.schemes.takeWhole(bytes, state, state.pieceBytes, isLast);
    if isempty(out)
        return
    end
    blocks = paddedBlocks(out, state);
    requireFit(blocks, state.modulus);
    out = reshape(state.encrypt(blocks)', 1, []);
end

function requireFit(blocks, modulus)
    if allBelow(blocks, modulus)
        return
    elseif isscalar(modulus)
        error('cryptobench:badData', 'RSA takes only numbers below the modulus %d, but is given the byte %d. %s', ...
              modulus, blocks(find(blocks >= modulus, 1)), whatWorks(modulus));
    end
    error('cryptobench:badData', ...
          ['With Padding none, each block of %d bytes must be a number below the modulus, as it is if it ', ...
           'starts with a zero byte. %s'], numel(modulus), whatWorks(modulus));
end

function blocks = paddedBlocks(bytes, state)
    width = numel(state.modulus);
    whole = numel(bytes) - mod(numel(bytes), state.pieceBytes);
    blocks = state.padding.add(reshape(bytes(1:whole), state.pieceBytes, [])', width);
    if whole < numel(bytes)
        last = state.padding.add(bytes(whole + 1:end), width);
        if numel(last) < width
            error('cryptobench:badLength', ...
                  'With Padding none, DATA must be whole blocks of %d bytes, but %d are left over. %s', ...
                  width, numel(last), whatWorks(state.modulus));
        end
        blocks = [blocks; last];
    end
end

function made = nativeTimers(bytes, ciphertext, state)
    % The padding is always M code. With native code it would take most of the time, so it is prepared.
    made = [];
    keys = state.nativeKeys;
    if ~isempty(keys.encrypt) && ~isempty(bytes)
        padded = paddedBlocks(bytes, state)';
        made.encrypt = @(count) cryptobench_native('time', count, 'power', padded, keys.encrypt{:});
        made.decrypt = @(count) cryptobench_native('time', count, 'power', ciphertext, keys.decrypt{:});
    end
end

function [out, state] = decrypt(bytes, state, isLast)
    width = numel(state.modulus);
    [out, state] = cryptobench.schemes.takeWhole(bytes, state, width, isLast);
    if isempty(out)
        return
    end
    if mod(numel(out), width) ~= 0
        error('cryptobench:badCiphertext', ...
              ['RSA ciphertext for this key comes in blocks of %d bytes, but %d are left over. ', ...
               'It is cut short, or the key is wrong.'], width, mod(numel(out), width));
    end
    blocks = reshape(out, width, [])';
    isValid = allBelow(blocks, state.modulus);
    if isValid
        [blocks, isMessage, isValid] = state.padding.remove(state.decrypt(blocks));
    end
    if ~all(isValid)
        error('cryptobench:decryptionFailed', ...
              'RSA decryption failed: the key or Padding is wrong, or the ciphertext is damaged.');
    end
    blocks = blocks';
    out = reshape(blocks(isMessage'), 1, []);
end

function below = allBelow(blocks, modulus)
    % A block whose first byte is below that of the modulus needs no further comparison.
    differences = double(blocks(blocks(:, 1) >= modulus(1), :)) - double(modulus);
    isFirstDifference = cumsum(differences ~= 0, 2) == 1;
    below = all(sum(differences .* isFirstDifference, 2) < 0);
end
