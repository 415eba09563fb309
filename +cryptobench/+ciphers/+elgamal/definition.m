function ciphers = definition()
    % DEFINITION No description yet.

    ciphers = [];
end
