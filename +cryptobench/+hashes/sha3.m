function core = sha3(digestBits)
    % SHA3 The core of SHA3-256 or SHA3-512 (FIPS 202, section 6.1), as cryptobench.hashes.start describes it.

    core = struct('blockBytes', 200 - digestBits / 4, 'lengthBytes', 0, 'first', '', ...
                  'initial', zeros(200, 1, 'uint8'), 'tables', [], 'absorb', @absorb);
end

function state = absorb(state, blocks, ~)
    count = size(state, 2);
    rate = 1:size(blocks, 1);
    for first = 1:count:size(blocks, 2)
        state(rate, :) = bitxor(state(rate, :), blocks(:, first:first + count - 1));
        state = cryptobench.hashes.keccak(state);
    end
end
