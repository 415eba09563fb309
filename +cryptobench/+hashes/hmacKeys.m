function [inner, outer] = hmacKeys(name, key, digestOf)
    % HMACKEYS The two blocks that HMAC (RFC 2104) with the hash NAME makes of KEY. All are uint8 rows.
    %   DIGEST = DIGESTOF(KEY) shortens a key that is longer than a block.

    stream = cryptobench.hashes.start(name);
    if numel(key) > stream.blockBytes
        key = digestOf(key);
    end
    block = zeros(1, stream.blockBytes, 'uint8');
    block(1:numel(key)) = key;
    inner = bitxor(block, uint8(54));
    outer = bitxor(block, uint8(92));
end
