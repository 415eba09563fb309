function out = shake(strength, messages, count)
    % SHAKE The first COUNT bytes of SHAKE128 or SHAKE256 (FIPS 202, section 6.2) of each row of MESSAGES.
    %   STRENGTH is 128 or 256. MESSAGES and OUT are uint8 matrices with a row for each message.

    rate = 200 - strength / 4;
    [messageCount, messageBytes] = size(messages);
    padded = [messages'; zeros(rate - mod(messageBytes, rate), messageCount, 'uint8')];
    padded(messageBytes + 1, :) = 31;
    padded(end, :) = padded(end, :) + 128;
    state = zeros(200, messageCount, 'uint8');
    for start = 0:rate:messageBytes
        state(1:rate, :) = bitxor(state(1:rate, :), padded(start + 1:start + rate, :));
        state = cryptobench.hashes.keccak(state);
    end
    out = zeros(rate * ceil(count / rate), messageCount, 'uint8');
    for start = 0:rate:count - 1
        if start > 0
            state = cryptobench.hashes.keccak(state);
        end
        out(start + 1:start + rate, :) = state(1:rate, :);
    end
    out = out(1:count, :)';
end
