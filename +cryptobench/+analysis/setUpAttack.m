function [attack, callSeconds] = setUpAttack(cipher, key, input, options)
    % SETUPATTACK Encrypt an INPUT from readInputs, in CALLSECONDS, and make the function that attacks that ciphertext.
    %   OUTCOME = ATTACK(LIMITS) takes the LIMITS of an Oracle, and checks what the methods recover.
    %   This is the only place that knows both the secret and the attack. The methods get an oracle and what travels
    %   to the receiver, and nothing else. OPTIONS has Seed and Quiet.

    [fitted, reading] = cryptobench.schemes.user.onBytes(cipher, key, input);
    quietly = @cryptobench.schemes.user.callQuietly;
    state = quietly(@() fitted.setup(key, fitted.options, {'encrypt'}));
    show = reading.show;
    secret.encrypt = @(message) quietly(@() show(message, state));
    secret.underOtherKeys = @(message) underOtherKeys(fitted, key, message, options.Seed);
    plaintext = cipher.recovered(input.bytes);
    [target, callSeconds] = quietly(@() show(plaintext, state));
    if isempty(target.values)
        error('cryptobench:badData', ['%s gives no ciphertext bytes to analyse. Encrypt must return an array, and ', ...
                                      'anything else that Decrypt needs as further outputs.'], cipher.title);
    end
    outcome = struct('cipher', cipher.label, 'input', input.name, 'verdict', 'not broken', 'queries', 0, ...
                     'plaintext', likeInput(plaintext, input), 'ciphertext', target.values, 'cipherImage', [], ...
                     'recovered', [], 'findings', [], 'untried', [], 'notes', {[input.notes, reading.sentences]});
    if isa(target.values, 'uint8')
        samples = cryptobench.analysis.asSamples(cryptobench.schemes.splitHeader(target.values, state), input.pixels);
    else
        samples = cryptobench.pixels.toShades(target.values);
        parts = [real(target.values), imag(target.values(1:end * ~isreal(target.values)))];
        outcome.ciphertext = cryptobench.internal.littleEndian(parts, 'uint8');
    end
    outcome.cipherImage = cryptobench.analysis.cipherImage(samples, input.pixels, reading.shape);
    attack = @(limits) attackTarget(outcome, cipher, input, secret, target, limits, options.Quiet);
end

function outcome = attackTarget(outcome, cipher, input, secret, target, limits, isQuiet)
    plaintext = cipher.recovered(input.bytes);
    shape = size(plaintext);
    if isa(input.pixels, 'uint8')
        shape = size(input.pixels);
    end
    alphabet = cipher.alphabet;
    if isempty(alphabet)
        alphabet = uint8(0:255);
    end
    oracle = cryptobench.attacks.Oracle(secret, shape, alphabet, limits, isQuiet);
    [guess, outcome.findings, outcome.untried] = cryptobench.attacks.runMethods(oracle, target.values, target.extras);
    outcome.queries = oracle.queries;
    outcome.recovered = likeInput(guess, input);
    if isequal(guess, plaintext)
        outcome.verdict = 'broken';
    elseif ~isempty(outcome.findings)
        outcome.verdict = 'leaks';
    end
end

function data = likeInput(bytes, input)
    data = bytes;
    if ~isempty(input.pixels) && ~isempty(bytes)
        data = cryptobench.internal.shapeLike(bytes, input.pixels);
    elseif numel(bytes) == numel(input.bytes) && ~any(strcmp(input.like.class, {'char', 'string', 'logical'}))
        data = cryptobench.internal.shapeLike(bytes, zeros(input.like.shape, input.like.class));
    end
end

function ciphertexts = underOtherKeys(cipher, key, message, seed)
    keys = cryptobench.internal.mapCells(@(k) cryptobench.schemes.seededKey(cipher, mod(seed, 2^32) + k), 1:3);
    parts = cryptobench.analysis.keyParts(cipher, key);
    if isequal(key, keys{:}) && ~isempty(key)
        % The user fixed the key, so it is changed: in all its parts, in the first, and in the last.
        keys = {};
        if ~isempty(parts) && ~any(strcmp({parts.kind}, 'other'))
            changed = @(chosen) cryptobench.analysis.changeAll(key, chosen);
            keys = {changed(parts), changed(parts(1)), changed(parts(end))};
        end
    end
    transforms = cryptobench.internal.mapCells(@(each) cryptobench.schemes.repeatable(cipher, each, seed), ...
                                               [{key}, keys]);
    ciphertexts = cryptobench.internal.mapCells(@(transform) transform.encrypt(message), transforms);
end
