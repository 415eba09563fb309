function data = mask(data, seeds, algorithm, hashBytes)
    % MASK XOR each row of the uint8 matrix DATA with MGF1 (RFC 8017, appendix B.2.1) of that row of SEEDS.
    %   ALGORITHM names a hash whose digests have HASHBYTES bytes. DATA may be up to 256 digests wide.

    [count, width] = size(data);
    if count > 0
        counters = uint8(0:ceil(width / hashBytes) - 1)';
        suffixes = [zeros(numel(counters), 3, 'uint8'), counters];
        messages = [repelem(seeds, numel(counters), 1), repmat(suffixes, count, 1)];
        streams = reshape(cryptobench.hashes.compute(algorithm, messages)', [], count)';
        data = bitxor(data, streams(:, 1:width));
    end
end
