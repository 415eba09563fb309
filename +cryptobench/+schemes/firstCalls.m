function [trip, like] = firstCalls(cipher, state, input, timing, scratch, beginCall, isOneWay)
    % FIRSTCALLS Run each operation of a description once on an input, check it, and prepare the calls to be timed.
    %   A cipher must give the input back. The arguments and results are those of cryptobench.schemes.user.fit,
    %   which checks that. A hash must give the same digest twice. A signature must be valid for the input, and
    %   not for another message. The digest or the signature takes the place of the ciphertext in TRIP.

    if strcmp(cipher.operations{1}, 'encrypt')
        [trip, like] = cryptobench.schemes.user.fit(cipher, state, input, timing, scratch, beginCall, isOneWay);
        return
    end
    like = [];
    trip = checkedCalls(cipher, state, input.bytes, beginCall);
    trip.ciphertextBytes = numel(trip.ciphertext);
    trip.returns = 'bytes';
    trip.check = @() checkedCalls(cipher, state, input.bytes, beginCall);
    trip.makeTimers = @() cryptobench.schemes.timers(cipher, input.bytes, trip.ciphertext, state);
    if strcmp(timing, 'file')
        path = fullfile(scratch, cryptobench.internal.uniqueName());
        cryptobench.internal.writeBytes(path, input.bytes);
        trip.makeTimers = @() fileTimers(cipher, state, path, trip.ciphertext);
    end
end

function trip = checkedCalls(cipher, state, bytes, beginCall)
    quietly = @cryptobench.schemes.user.callQuietly;
    make = @() cryptobench.schemes.user.announced(beginCall, cipher, cipher.operations{1}, bytes, state);
    [trip.ciphertext, trip.seconds, trip.cpuSeconds] = quietly(make);
    if isscalar(cipher.operations)
        if ~cipher.isTested && ~isequal(quietly(make), trip.ciphertext)
            error('cryptobench:roundTrip', 'A hash must always give the same digest for a message, but it gave two.');
        end
        return
    end
    [isValid, trip.seconds(2), trip.cpuSeconds(2)] = quietly(@() cipher.verify(bytes, trip.ciphertext, state));
    if ~isValid || cipher.verify([bytes, uint8(0)], trip.ciphertext, state)
        error('cryptobench:roundTrip', 'The signature is not valid for its message, or is valid for another.');
    end
end

function timers = fileTimers(cipher, state, path, signature)
    read = @() cryptobench.internal.readBytes(path);
    operation = cipher.operations{1};
    timers.(operation) = cipher.timerOfAll( ...
        @() cryptobench.schemes.transform(cipher, operation, read(), state));
    if ~isscalar(cipher.operations)
        timers.verify = cipher.timerOfAll(@() cipher.verify(read(), signature, state));
    end
end
