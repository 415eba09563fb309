function data = observeHash(description, bytes, secondsAllowed)
    % OBSERVEHASH Hash many messages that are related to the uint8 row BYTES. The checks then judge DATA.
    %   It stops after SECONDSALLOWED, but hashes at least two messages. DATA has these fields:
    %     message            the first message: BYTES, cut or repeated
    %     digests            uint8 matrix with a column for each different message; digestBits has their bits
    %     changes            a column for each bit of the message: the bits of the digest that flip with it
    %     changesOfChanges   a column for some of those bits: where a second message has other changes
    %     isCut              true if some messages were left out

    started = tic();
    % This is more than one block of most hashes, and ends within a block.
    message = fitted(bytes, 70);
    bitCount = 8 * numel(message);
    shared = round(linspace(1, bitCount, 32));
    messages = [withFlips(message, 1:bitCount), withFlips(255 - message, shared), relatives(message, bytes)];
    % Equal messages would count as collisions. Those with flips come first, and all differ.
    [~, places] = unique(cellfun(@(each) sprintf('%02x', each), messages, 'UniformOutput', false), 'first');
    messages = messages(sort(places));

    state = description.setup([], description.options, {'digest'});
    digestOf = @(each) reshape(cryptobench.schemes.transform(description, 'digest', each, state), [], 1);
    digests = digestOf(message);
    if ~isequal(digests, digestOf(message))
        error('cryptobench:badData', '%s is not a hash: it must give one message the same digest each time.', ...
              description.title);
    end
    while size(digests, 2) < numel(messages) && (size(digests, 2) < 2 || toc(started) < secondsAllowed)
        digests(:, end + 1) = digestOf(messages{size(digests, 2) + 1}); %#ok<AGROW>
    end

    bits = reshape(cryptobench.arith.bitsOf(digests, 8, 'highest'), [], size(digests, 2));
    changesAfter = @(first, count) double(bits(:, first + 1:min(end, first + count)) ~= bits(:, min(end, first)));
    changes = changesAfter(1, bitCount);
    second = changesAfter(bitCount + 2, numel(shared));
    data = struct('message', message, 'digests', digests, 'digestBits', bits, 'changes', changes, ...
                  'changesOfChanges', double(second ~= changes(:, shared(1:size(second, 2)))), ...
                  'isCut', size(digests, 2) < numel(messages), 'plainImage', [], 'hasIdeal', true);
end

function message = fitted(bytes, count)
    message = bytes(1 + mod(0:count - 1, numel(bytes)));
end

function messages = withFlips(message, places)
    % The MESSAGE, and then a copy for each of the PLACES, with that bit flipped.
    messages = repmat({message}, 1, 1 + numel(places));
    for k = 1:numel(places)
        byte = ceil(places(k) / 8);
        messages{k + 1}(byte) = bitxor(message(byte), uint8(2^(8 * byte - places(k))));
    end
end

function messages = relatives(message, bytes)
    % Weak hashes miss the order of the bytes, zeros at the end, or a part of a long message.
    each = @cryptobench.internal.mapCells;
    swapped = each(@(k) message([1:k - 1, k + 1, k, k + 2:end]), 1:4:numel(message) - 1);
    padded = each(@(count) [message(1), zeros(1, count, 'uint8')], 0:31);
    numbered = each(@(number) uint8(sprintf('%d', number)), 1:100);
    messages = [swapped, padded, numbered, withFlips(fitted(bytes, 1000), [1, 4000, 8000])];
end
