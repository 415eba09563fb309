function ciphers = hashFunctions()
    % HASHFUNCTIONS No description yet.

    ciphers = [];
end
