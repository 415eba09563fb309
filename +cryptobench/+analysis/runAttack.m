function outcome = runAttack(cipher, key, input, options)
    % RUNATTACK Encrypt an INPUT from readInputs, let the attacks try to recover it, and check what they give.
    %   This is the only place that knows both the secret and the attack. The attack gets an oracle and a
    %   ciphertext, and nothing else. OPTIONS has Seed, Queries, TimeLimit and Quiet. OUTCOME is the result of
    %   cryptobench.attack.

    restoreRand = cryptobench.internal.preserveRand(); %#ok<NASGU>
    restoreSeed = cryptobench.arith.useSeed(options.Seed, 'attack'); %#ok<NASGU>
    cryptobench.internal.seedRand(options.Seed);
    started = tic();
    input = cryptobench.analysis.fitChannels(input, cipher, @(~) key);
    limitsAfter = @(queries) struct('queries', options.Queries - queries, 'seconds', options.TimeLimit - toc(started));
    outcome = attackOnce(cipher, key, input, limitsAfter(0), options);
    outcome.smaller = [];
    if ~strcmp(outcome.verdict, 'broken') && any(strcmp({outcome.findings.name}, 'linearity'))
        for small = smallerInputs(input)
            try
                attempt = attackOnce(cipher, key, small, limitsAfter(outcome.queries), options);
            catch
                break  % The cipher takes only its own size.
            end
            outcome.queries = outcome.queries + attempt.queries;
            if strcmp(attempt.verdict, 'broken')
                outcome.smaller = attempt;
                break
            end
        end
    end
    outcome.seed = options.Seed;
end

function outcome = attackOnce(cipher, key, input, limits, options)
    [fitted, reading] = cryptobench.schemes.user.onBytes(cipher, key, input);
    state = cryptobench.schemes.user.callQuietly(@() fitted.setup(key, fitted.options, {'encrypt'}));
    secret.encrypt = @(message) cryptobench.schemes.user.callQuietly(@() cryptobench.schemes.transform(fitted, ...
                                                                                                       'encrypt', ...
                                                                                                  message, state));
    secret.underOtherKeys = @(message) underOtherKeys(fitted, key, message, options.Seed);
    plaintext = cipher.recovered(input.bytes);
    target = secret.encrypt(plaintext);
    if isempty(target)
        error('cryptobench:badData', '%s gives no ciphertext bytes to analyse. It must return an array.', cipher.title);
    end
    [shape, alphabet] = deal(size(plaintext), cipher.alphabet);
    if isa(input.pixels, 'uint8')
        shape = size(input.pixels);
    end
    if isempty(alphabet)
        alphabet = uint8(0:255);
    end

    oracle = cryptobench.attacks.Oracle(secret, shape, alphabet, limits, options.Quiet);
    [guess, findings, untried] = cryptobench.attacks.runMethods(oracle, target);

    verdict = 'not broken';
    if isequal(guess, plaintext)
        verdict = 'broken';
    elseif ~isempty(findings)
        verdict = 'leaks';
    end
    outcome = struct('cipher', cipher.label, 'input', input.name, 'verdict', verdict, 'queries', oracle.queries, ...
                     'plaintext', likeInput(plaintext, input), 'ciphertext', target, 'cipherImage', [], ...
                     'recovered', likeInput(guess, input), 'findings', findings, 'untried', untried, ...
                     'notes', {[input.notes, reading.sentences]});
    body = cryptobench.schemes.splitHeader(target, state);
    outcome.cipherImage = cryptobench.analysis.cipherImage(body, input.pixels, reading.shape);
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
            keys = {changed(key, parts), changed(key, parts(1)), changed(key, parts(end))};
        end
    end
    transforms = cryptobench.internal.mapCells(@(each) cryptobench.schemes.repeatable(cipher, each, seed), ...
                                               [{key}, keys]);
    ciphertexts = cryptobench.internal.mapCells(@(transform) transform.encrypt(message), transforms);
end

function key = changed(key, parts)
    for part = parts
        key = cryptobench.analysis.changeKey(key, part, 'all');
    end
end

function inputs = smallerInputs(input)
    % Small copies of the input, the largest first. An affine cipher is solved with one query for each byte or bit.
    inputs = [];
    for side = [32, 16, 8]
        if isempty(input.pixels)
            data = input.bytes(1:min(end, side^2));
        else
            places = @(count) unique(round(linspace(1, count, side)));
            data = input.pixels(places(size(input.pixels, 1)), places(size(input.pixels, 2)), :);
        end
        small = cryptobench.analysis.readInputs(data);
        if numel(small.bytes) < numel(input.bytes)
            small.name = ['a small copy of ', input.name];
            inputs = [inputs, small]; %#ok<AGROW>
        end
    end
end
