classdef Oracle < handle
    % ORACLE All that an attack may know of a cipher: it encrypts chosen messages under one secret key.
    %   It counts the queries. Beyond a limit it throws cryptobench:attackLimit, and if the cipher
    %   throws an error, it throws cryptobench:refusedQuery.

    properties (SetAccess = private)
        shape      % the size of a message as an image, or [1, BYTES]
        alphabet   % uint8 row of the byte values that the cipher takes
        queries    % how many messages it has encrypted
    end

    properties (Access = private)
        secret     % struct of the functions encrypt and underOtherKeys
        limits     % struct with the most queries and seconds
        started
        secondsInCipher
        progress
        step
        memory     % struct of what recall has kept
    end

    methods

        function oracle = Oracle(secret, shape, alphabet, limits, isQuiet)
            [oracle.secret, oracle.shape, oracle.alphabet, oracle.limits] = deal(secret, shape, alphabet, limits);
            [oracle.queries, oracle.secondsInCipher, oracle.started, oracle.step] = deal(0, 0, tic(), '');
            oracle.progress = cryptobench.internal.progress(isQuiet);
            oracle.memory = struct();
        end

        function [ciphertext, extras] = encrypt(oracle, message)
            % The ciphertext of a uint8 vector, as a row: uint8, or double if its values are no bytes.
            % Any IV is new, and is part of it. EXTRAS is a double row of the numbers that travel beside it.
            seen = query(oracle, oracle.secret.encrypt, message, 1);
            ciphertext = seen.values;
            extras = seen.extras;
        end

        function value = recall(oracle, name, compute)
            % The VALUE of COMPUTE(), which runs only the first time. So methods share a test, and its queries.
            if ~isfield(oracle.memory, name)
                value = compute();
                oracle.memory.(name) = value;
            end
            value = oracle.memory.(name);
        end

        function ciphertexts = underOtherKeys(oracle, message)
            % A cell of the ciphertexts under the secret key and under three others, all with one IV.
            ciphertexts = query(oracle, oracle.secret.underOtherKeys, message, 4);
        end

        function message = randomMessage(oracle)
            % A uint8 column of the usual length.
            count = prod(oracle.shape);
            if numel(oracle.alphabet) == 256
                message = cryptobench.arith.randomBytes(count)';
            else
                message = reshape(oracle.alphabet(cryptobench.arith.randomIntegers(numel(oracle.alphabet), ...
                                                                                   count)), [], 1);
            end
        end

        function reserve(oracle, count)
            % Throw unless COUNT more queries fit in the limits, so that a method does not start in vain.
            if oracle.queries + count > oracle.limits.queries
                error('cryptobench:attackLimit', 'It needs %d more queries, and the option Queries leaves %d.', ...
                      count, oracle.limits.queries - oracle.queries);
            end
            seconds = count * oracle.secondsInCipher / max(1, oracle.queries);
            if toc(oracle.started) + seconds > oracle.limits.seconds && oracle.queries > 0
                error('cryptobench:attackLimit', 'It needs %d more queries, which do not fit in the TimeLimit.', count);
            end
        end

        function announce(oracle, step)
            % Name the STEP for the lines that show progress.
            oracle.step = step;
        end

    end

    methods (Access = private)

        function answer = query(oracle, encrypt, message, count)
            reserve(oracle, count);
            calling = tic();
            oracle.queries = oracle.queries + count;
            try
                answer = encrypt(reshape(message, 1, []));
            catch cause
                cryptobench.internal.stopIfCleared(cause);
                error('cryptobench:refusedQuery', 'The cipher refused a chosen message: %s', ...
                      cryptobench.internal.printable(cause.message, 200));
            end
            oracle.secondsInCipher = oracle.secondsInCipher + toc(calling);
            share = max(oracle.queries / oracle.limits.queries, toc(oracle.started) / oracle.limits.seconds);
            oracle.progress = cryptobench.internal.progress(oracle.progress, share, ...
                                                            sprintf('%s: %d queries so far', oracle.step, ...
                                                                    oracle.queries));
        end

    end
end
