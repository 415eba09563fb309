function cipher = idealCipher()
    % IDEALCIPHER A cipher whose whole ciphertext changes with any bit of the key or of the message.
    %   It is Anderson and Biham's LION (1996), of SHA-256 and ChaCha20. Messages must have over 32 bytes.

    cipher = cryptobench.cipher('ideal', 'Encrypt', @(bytes, key) lion(bytes, key, [1, 2]), ...
                                'Decrypt', @(bytes, key) lion(bytes, key, [2, 1]), 'Takes', 'bytes');
end

function bytes = lion(bytes, key, rounds)
    sha256 = @(data) cryptobench.hashes.compute('sha256', data);
    masked = @(left, right, number) cryptobench.encrypt('chacha20', right, bitxor(left, sha256([key, number])), ...
                                                        'IV', zeros(1, 12));
    [left, right] = deal(bytes(1:32), bytes(33:end));
    right = masked(left, right, rounds(1));
    left = bitxor(left, sha256(right));
    bytes = [left, masked(left, right, rounds(2))];
end
