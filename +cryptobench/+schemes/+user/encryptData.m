function ciphertext = encryptData(call, key, data, bytes)
    % ENCRYPTDATA What the cipher of a CALL from prepareCall returns for DATA, whose bytes are BYTES.
    %   A user's cipher gets the shape that chooseShape finds with this KEY.

    cipher = call.cipher;
    input = struct('bytes', bytes, 'like', struct('shape', size(data), 'class', class(data)));
    if strcmp(cipher.takes, 'array')
        bytes = data;
    elseif strcmp(cipher.takes, 'auto') && ~(isa(data, 'uint8') && isrow(data))
        try
            [~, like] = cryptobench.schemes.user.chooseShape(cipher, input, @(fitted) roundTrip(fitted, key, bytes));
            cipher = cryptobench.schemes.user.shaped(cipher, like);
        catch cause
            % Encrypting needs no working Decrypt, so the cipher still gets the bytes.
            cryptobench.internal.stopIfCleared(cause);
        end
    end
    restore = cryptobench.schemes.useSeedFor(cipher, call.own.Seed, 'message'); %#ok<NASGU>
    ciphertext = cryptobench.schemes.transform(cipher, 'encrypt', bytes, call.state);
end

function trip = roundTrip(cipher, key, bytes)
    restore = cryptobench.internal.preserveRand(); %#ok<NASGU>
    state = cryptobench.schemes.user.callQuietly(@() cipher.setup(key, cipher.options, {'encrypt', 'decrypt'}));
    call = @(operation, data) cryptobench.schemes.user.callQuietly( ...
        @() cryptobench.schemes.transform(cipher, operation, data, state));
    trip.ciphertext = call('encrypt', bytes);
    cryptobench.schemes.user.requireSame(call('decrypt', trip.ciphertext), bytes, cipher);
end
