function [digests, stream] = advance(stream, chunks, isLast)
    % ADVANCE Hash the next part of some messages in M code. CHUNKS is uint8, with one row for each message.
    %   STREAM is from cryptobench.hashes.start, or from the call before. DIGESTS has one uint8 row for
    %   each message. It has no columns until ISLAST is true.

    count = size(chunks, 1);
    if isempty(stream.state)
        stream.state = repmat(stream.initial, 1, count);
        stream.pending = zeros(count, 0, 'uint8');
    end
    stream.byteCount = stream.byteCount + size(chunks, 2);
    bytes = [stream.pending, chunks];
    if isLast
        bytes = [bytes, repmat(padding(stream), count, 1)];
    end
    whole = size(bytes, 2) - mod(size(bytes, 2), stream.blockBytes);
    % As bits, a block takes up to 40 kB. Batches keep that within the processor's cache.
    batchBytes = stream.blockBytes * ceil(64 / count);
    for first = 1:batchBytes:whole
        batch = reshape(bytes(:, first:min(first + batchBytes - 1, whole)), count, stream.blockBytes, []);
        blocks = reshape(permute(batch, [2, 1, 3]), stream.blockBytes, []);
        stream.state = stream.absorb(stream.state, blocks, stream.tables);
    end
    stream.pending = bytes(:, whole + 1:end);
    digests = zeros(count, 0, 'uint8');
    if isLast
        bytes = stateBytes(stream);
        digests = bytes(1:stream.digestBytes, :)';
    end
end

function bytes = padding(stream)
    zeroCount = mod(-stream.byteCount - 1 - stream.lengthBytes, stream.blockBytes);
    if stream.lengthBytes == 0
        % SHA-3's two bits and the sponge's pad10*1, which may share one byte (FIPS 202, appendix B.2).
        bytes = uint8([6, zeros(1, zeroCount)] + [zeros(1, zeroCount), 128]);
    else
        bitCount = mod(floor(8 * stream.byteCount ./ 256.^places(stream.lengthBytes, stream.first)), 256);
        bytes = uint8([128, zeros(1, zeroCount), bitCount]);
    end
end

function bytes = stateBytes(stream)
    bytes = stream.state;
    if stream.lengthBytes > 0
        bytes = reshape(uint8(2.^places(8, stream.first) * reshape(bytes, 8, [])), [], size(bytes, 2));
    end
end

function powers = places(count, first)
    powers = 0:count - 1;
    if strcmp(first, 'highest')
        powers = count - 1 - powers;
    end
end
