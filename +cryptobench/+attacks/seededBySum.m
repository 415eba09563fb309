function method = seededBySum(kind)
    % SEEDEDBYSUM The attack on a cipher whose key stream is seeded by the sum or the histogram of the image.
    %   KIND is 'masked' for a permutation and a mask, with or without a chain, or 'affine' for any affine rounds.

    solvers = struct('masked', @fromDifferences, 'affine', @fromEquations);
    solve = solvers.(kind);
    method = cryptobench.attacks.define(struct( ...
        'name', 'sameSum', 'title', 'A key stream that is seeded by the sum or the histogram of the image', ...
        'recover', @(problem) recover(problem, solve), ...
        'explanation', ['Swapping two pixels keeps the sum and the histogram, so it keeps the key stream too. The ', ...
                        'receiver needs that seed, so it travels with the ciphertext or can be read from it. ', ...
                        'Images with the same seed are then encrypted in the same simple way as the secret one.'], ...
        'remedy', ['Seed the cipher with a new random IV for each message, or with a cryptographic hash of the ', ...
                   'whole image, and not with its sum or its histogram.']));
end

function candidates = recover(problem, solve)
    candidates = {};
    if ~strcmp(cryptobench.attacks.whenEffectsAdd(problem), 'seeded')
        return
    end
    isConstant = recall(problem.oracle, 'constants', @() constantValues(problem));
    % A seed inside the ciphertext is not part of the image.
    body = (1:size(problem.targets, 1))';
    if ~problem.isRandom && nnz(~isConstant(body)) == problem.count
        body = find(~isConstant(body));
    end
    strips = possibleStrips(problem, body);
    plaintexts = zeros(problem.count, 2, 'uint8');
    for k = 1:2
        twin = recall(problem.oracle, sprintf('twin%d', k), ...
                      @() cryptobench.attacks.withSameSeed(problem, k, isConstant, strips));
        if isempty(twin)
            return
        end
        plaintext = twin;
        if any(twin ~= twin(1))
            plaintext = solve(problem, problem.targets(:, k), twin, strips);
        end
        if isempty(plaintext)
            return
        end
        plaintexts(:, k) = plaintext;
    end
    candidates = {plaintexts};
end

function isConstant = constantValues(problem)
    % The values of askAll that stay the same when the probe is rearranged. They may hold the seed.
    isConstant = true(size(problem.targetsAll, 1), 1);
    for message = rearrangements(problem.probe, 5, problem.shape)
        isConstant = isConstant & problem.askAll(message) == problem.targetsAll(:, 2);
    end
end

function strips = possibleStrips(problem, body)
    % Functions that take the BODY of ciphertexts, and then take out no chain or one of those that are possible.
    strips = {@(bytes) bytes(body, :)};
    if numel(body) == problem.count
        for chain = cryptobench.attacks.chainOrders(problem.shape)
            for operation = cryptobench.attacks.operations()
                strip = @(bytes) cryptobench.attacks.unchain(bytes(body, :), chain{1}(), operation);
                strips{end + 1} = strip; %#ok<AGROW>
            end
        end
    end
end

function plaintext = fromDifferences(problem, target, twin, strips)
    % The differences between a few rearrangements of TWIN name each position. The mask cancels in them.
    plaintext = [];
    messages = twin;
    isNamed = false;
    while ~isNamed
        if size(messages, 2) > 64
            return  % The image is nearly flat.
        end
        messages = [messages, rearrangements(twin, 2, problem.shape)]; %#ok<AGROW>
        countNames = @(operation) size(unique(operation.remove(messages, twin), 'rows'), 1);
        isNamed = all(arrayfun(countNames, cryptobench.attacks.operations()) == numel(twin));
    end
    answers = askEach(problem, messages);
    for strip = strips
        stripped = strip{1}([answers, target]);
        for operation = cryptobench.attacks.operations()
            seen = operation.remove(stripped, stripped(:, 1));
            sent = operation.remove(messages, twin);
            if isequal(sort(nonzeros(seen(:, 2))), sort(nonzeros(sent(:, 2))))
                [~, origins] = ismember(seen(:, 1:end - 1), sent, 'rows');
                plaintext = operation.combine(twin, cryptobench.attacks.putBack(seen(:, end), origins, numel(twin)));
                if isequal(problem.ask(plaintext), target)
                    return
                end
            end
        end
    end
    plaintext = [];
end

function plaintext = fromEquations(problem, target, twin, ~)
    cryptobench.attacks.reserveUnknowns(problem.oracle, problem.count + 24);
    messages = [twin, rearrangements(twin, problem.count + 24, [problem.count, 1])];
    decrypt = cryptobench.attacks.solveAffine(messages, askEach(problem, messages), 8);
    for way = {'add', 'xor', @(guess, weight) askWithSum(problem, guess, weight, sum(twin, 'double'))}
        plaintext = uint8(decrypt(double(target), way{1}));
        if isequal(problem.ask(plaintext), target)
            return
        end
    end
    plaintext = [];
end

function [answer, guess] = askWithSum(problem, guess, weight, total)
    % The planes from WEIGHT up are still free, so they bring the sum of the GUESS to TOTAL.
    low = mod(guess, weight);
    high = floor((total - sum(low)) / weight);
    count = numel(guess);
    guess = mod(low + weight * (floor(high / count) + ((1:count)' <= mod(high, count))), 256);
    answer = double(problem.ask(uint8(guess)));
end

function messages = rearrangements(message, count, shape)
    % Each value stays in its channel.
    side = prod(shape(1:2));
    channels = reshape(message, side, []);
    shuffled = @(channel) channels(cryptobench.attacks.randomOrder(side), channel);
    draw = @(~) cell2mat(cryptobench.internal.mapCells(shuffled, (1:size(channels, 2))'));
    messages = cell2mat(cryptobench.internal.mapCells(draw, 1:count));
end

function answers = askEach(problem, messages)
    answers = cell2mat(cryptobench.internal.mapCells(@(k) problem.ask(messages(:, k)), 1:size(messages, 2)));
end
