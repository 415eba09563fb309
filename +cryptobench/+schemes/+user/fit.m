function [trip, like] = fit(cipher, state, input, timing, scratch, beginCall, isOneWay)
    % FIT Encrypt and decrypt an input once, check the result, and prepare the calls to be timed.
    %   LIKE is the shape in which the cipher got the input: see chooseShape.
    %   If the input does not come back, that is an error. ISONEWAY true leaves the decryption out.
    %   The function BEGINCALL runs before each untimed call of the cipher.
    %   TIMING is 'memory' or 'file', and SCRATCH is a folder for temporary files. TRIP has the fields:
    %     seconds            what this first encryption and decryption took, as a row of two
    %     cpuSeconds         the same in processor time
    %     makeTimers         a function that gives the timers: see cryptobench.schemes.timers
    %     ciphertext         as it was read back from its file
    %     ciphertextBytes    the size of the saved ciphertext and its extras, or NaN if they cannot be saved
    %     returns            'bytes', 'bits' or 'hex': what the cipher declares, or else was found to return
    %     form               how it is saved: see cryptobench.schemes.user.codec
    %     check              a function that makes the round trip again

    if nargin < 6
        [beginCall, isOneWay] = deal(@() [], false);
    end
    cryptobench.schemes.user.requireAlphabet(cipher, input.bytes);
    attempt = @(fitted) roundTrip(fitted, state, input, timing, scratch, beginCall, isOneWay);
    [trip, like] = cryptobench.schemes.user.chooseShape(cipher, input, attempt);
end

function trip = roundTrip(cipher, state, input, timing, scratch, beginCall, isOneWay)
    % Encrypt an input, save the ciphertext, decrypt from that file and compare.

    quietly = @cryptobench.schemes.user.callQuietly;
    encrypt = @(x) cryptobench.schemes.transform(cipher, 'encrypt', x, state);
    decrypt = @(x) cryptobench.schemes.transform(cipher, 'decrypt', x, state);
    path = fullfile(scratch, cryptobench.internal.uniqueName());

    beginCall();
    [ciphertext, trip.seconds, trip.cpuSeconds] = quietly(@() encrypt(input.bytes));
    [form, ciphertext] = throughFile(ciphertext, cipher, path);
    if ~isOneWay
        beginCall();
        [decrypted, trip.seconds(2), trip.cpuSeconds(2)] = quietly(@() decrypt(ciphertext));
        cryptobench.schemes.user.requireSame(decrypted, input.bytes, cipher);
    end
    again = @(operation, x) cryptobench.schemes.user.announced(beginCall, cipher, operation, x, state);
    requireInput = @(decrypted) cryptobench.schemes.user.requireSame(decrypted, input.bytes, cipher);
    trip.check = @() requireInput(again('decrypt', again('encrypt', input.bytes)));
    if strcmp(cipher.returns, 'auto')
        % This may encrypt other messages. A cipher may keep state, so it comes after the decryption.
        encryptOther = @(x) quietly(@() again('encrypt', x));
        cipher.returns = cryptobench.schemes.user.detectReturns(cipher, input.bytes, ciphertext, encryptOther);
        if ~strcmp(cipher.returns, 'bytes')
            [form, ciphertext] = throughFile(ciphertext, cipher, path);
        end
    end
    [trip.form, trip.ciphertext, trip.returns, trip.ciphertextBytes] = deal(form, ciphertext, cipher.returns, NaN);
    if form.isStorable
        trip.ciphertextBytes = cryptobench.internal.fileSize(path) + form.extraBytes;
    end

    if strcmp(timing, 'memory')
        cryptobench.internal.removePath(path);
        trip.makeTimers = @() cryptobench.schemes.timers(cipher, input.bytes, ciphertext, state);
    elseif ~form.isStorable
        error('cryptobench:badData', 'Timing ''file'' needs a ciphertext that is an array, but it is %s.', ...
              cryptobench.internal.describe(ciphertext));
    else
        write = @(target, values) cryptobench.internal.writeBytes(target, form.toBytes(values));
        read = @() form.fromBytes(cryptobench.internal.readBytes(path));
        source = [path, '.plain'];
        target = fullfile(scratch, 'output');
        cryptobench.internal.writeBytes(source, input.bytes);
        encryptFile = @() toFile(write, target, encrypt(cryptobench.internal.readBytes(source)));
        decryptFile = @() toFile(@writeDecrypted, target, decrypt(read()));
        trip.makeTimers = @() struct('encrypt', cipher.timerOfAll(encryptFile), ...
                                     'decrypt', cipher.timerOfAll(decryptFile));
    end
end

function [form, ciphertext] = throughFile(ciphertext, cipher, path)
    form = cryptobench.schemes.user.codec(ciphertext, cipher.sampleClass, cipher.returns);
    cryptobench.internal.writeBytes(path, form.toBytes(ciphertext));
    ciphertext = form.fromBytes(cryptobench.internal.readBytes(path));
end

function path = toFile(write, path, data)
    write(path, data);
end

function writeDecrypted(path, values)
    % Within a Tolerance, the values may be complex.
    if ~isreal(values)
        values = real(values);
    end
    cryptobench.internal.writeBytes(path, values);
end
