function value = claim(cipher, relation, varargin)
    % CLAIM One statement of a paper about speed or another metric, for the field claims of a study.
    %   VALUE = cryptobench.claim(A, 'faster', B, ...) says that cipher A takes less time than B.
    %   'slower' says the opposite, and 'same' that the times differ by 5% at most.
    %   VALUE = cryptobench.claim(A, 'fastest', ...) says that A is faster than each other
    %   cipher of the study. 'slowest' says the opposite.
    %   VALUE = cryptobench.claim({A, B, C}, 'order', ...) lists ciphers from fastest to slowest.
    %   With the option Metric, the relations are 'less', 'more', 'same', 'least' and 'most', and an
    %   'order' goes from least to most. Only ciphers that have the operation are compared.
    %
    %   A cipher is given by its label or title, or as its value from cryptobench.cipher.
    %   VALUE is a struct whose fields are internal. cryptobench.reproduce judges it.
    %
    %   Options:
    %     On          'all' for the total time of all inputs; 'each' input; the 'smallest' or the
    %                 'largest' one; or a vector of sizes in bytes, for each of those ('all')
    %     By          the least factor between the times, such as 2 for "twice as fast" (any). With
    %                 'same', the largest factor (the margin of 5%)
    %     Operation   'encrypt', 'decrypt', 'digest', 'sign' or 'verify'; 'both' for each of a cipher's two;
    %                 'total' for the sum of encryption and decryption; or 'keygen' for key generation, which
    %                 takes no On (the first that A has)
    %     Metric      such as 'memory', 'throughput', 'expansion', 'avalanche' or 'public_key_bytes'.
    %                 docs/measuring.md lists them all (the time)
    %
    %   Example:
    %     >> study = struct('name', 'mine', 'ciphers', {{'mxor', 'chacha20'}}, 'sizes', [100 1000]);
    %     >> study.claims = {cryptobench.claim('mxor', 'faster', 'chacha20', 'On', 'largest', 'By', 2)};
    %     >> results = cryptobench.reproduce(study, 'Output', tempname(), 'Quick', true, 'Quiet', true);
    %     >> disp(results.claims.claim)
    %     MXOR encrypts faster than ChaCha20, by a factor of at least 2, on the largest input
    %
    %
    %   See also cryptobench.reproduce.

    cryptobench.internal.requireArguments(nargin, {'CIPHER', 'RELATION'});
    value = cryptobench.studies.claimRule(cipher, relation, varargin{:});
end
