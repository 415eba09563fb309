function call = prepareDigest(cipher, pairs, own)
    % PREPAREDIGEST Check the options and set up the hash CIPHER for cryptobench.digest or digestFile.
    %   PAIRS is the cell of options. OWN is a struct of the caller's own ones, with Key among them.
    %   CALL has the fields:
    %     cipher, state, own   the description, the result of its setup, and OWN with the given values
    %     ofMessage            DIGEST = ofMessage(BYTES) is the fastest allowed way to hash a uint8 row
    %     wholeBytes           the longest file that should be read at once and given to ofMessage

    [cipher, own] = cryptobench.schemes.configure(cryptobench.ciphers.resolve(cipher, 'digest'), pairs, own, 'message');
    state = cipher.setup(own.Key, cipher.options, {'digest'});
    call = struct('cipher', cipher, 'state', state, 'own', own, 'wholeBytes', 0, ...
                  'ofMessage', @(bytes) cryptobench.schemes.transform(cipher, 'digest', bytes, state));
    if isinf(cipher.chunkBytes)
        call.wholeBytes = Inf;
    elseif ~state.isNative && mayUseInterpreter(cipher)
        % Octave's own hash is thousands of times as fast as M code, but takes no chunks.
        call.wholeBytes = 2^24;
        call.ofMessage = @(bytes) cryptobench.hashes.compute(state.name, bytes);
        if ~isempty(state.key)
            call.ofMessage = @(bytes) cryptobench.hashes.hmac(state.name, state.key, bytes);
        end
    end
end

function answer = mayUseInterpreter(cipher)
    current = cryptobench.schemes.runBackend();
    facts = cryptobench.hashes.algorithm(cipher.name);
    answer = facts.isBuiltIn && strcmp(cipher.options.Backend, 'auto') && strcmp(current.name, 'auto');
end
