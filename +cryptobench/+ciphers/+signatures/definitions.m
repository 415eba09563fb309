function ciphers = definitions()
    % DEFINITIONS No description yet.

    ciphers = [];
end
