function description = described(varargin)
    % DESCRIBED As cryptobench.cipher, but with the internal fields open to a test.

    description = cryptobench.ciphers.resolve(cryptobench.cipher(varargin{:}));
end
