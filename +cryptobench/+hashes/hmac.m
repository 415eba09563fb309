function code = hmac(name, key, message)
    % HMAC The HMAC (RFC 2104) of MESSAGE under KEY, with the hash called NAME. All three are uint8 rows.

    digestOf = @(bytes) cryptobench.hashes.compute(name, bytes);
    [inner, outer] = cryptobench.hashes.hmacKeys(name, key, digestOf);
    code = digestOf([outer, digestOf([inner, message])]);
end
