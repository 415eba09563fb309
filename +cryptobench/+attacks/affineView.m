function view = affineView(problem, kind)
    % AFFINEVIEW A way to read messages and ciphertexts as samples, so that the lowest bit plane is affine. Or [].
    %   Affine means that E(A + B) = E(A) + E(B) - E(0). This is tested on fresh messages, once for each KIND:
    %     'bytes', 'bits', 'words'   samples of 8, 1 or 16 bits
    %     'products'                 logarithms modulo 257, or quotients: see productViews
    %     'random'                   bytes, apart from a random part that repeated queries show
    %   VIEW has the fields:
    %     bits, unknowns         the bits of a sample, and the number of samples in a message
    %     toSamples, toMessage   from columns of a message to doubles, and back
    %     ask, read              ask(MESSAGE) gives a ciphertext, and read(CIPHERTEXTS) their samples as doubles
    %     targets, known         the ciphertexts of the PROBLEM, and one or more of a message of zeros
    %     isExact                true if all bit planes are affine

    view = recall(problem.oracle, kind, @() findView(problem, kind));
end

function view = findView(problem, kind)
    view = [];
    if strcmp(kind, 'random')
        if problem.isRandom && numel(problem.oracle.alphabet) == 256 && numel(problem.probe) == problem.count
            view = withRandomPart(problem);
        end
        return
    elseif ~any(strcmp(problem.offers, 'bytes'))
        return
    end
    switch kind
        case 'bytes'
            % The second reading is for a cipher that widens each byte to 16 bits.
            view = firstThatHolds(problem, kind, 8, @double, @uint8, {@double, @(bytes) double(bytes(1:2:end, :))});
        case 'bits'
            toBits = @(bytes) double(cryptobench.attacks.toSymbols(bytes, 1));
            view = firstThatHolds(problem, kind, 1, toBits, @(bits) cryptobench.attacks.fromSymbols(bits, 1), {toBits});
        case 'words'
            if mod(problem.count, 2) == 0 && mod(size(problem.targets, 1), 2) == 0
                view = firstThatHolds(problem, kind, 16, @toWords, @fromWords, {@toWords});
            end
        otherwise
            ofBytes = @() sumTrial(problem, 'bytes', @double, @uint8, 8, 1);
            for coding = cryptobench.attacks.productViews(problem, ofBytes)
                if isempty(view)
                    view = firstThatHolds(problem, coding.name, 8, coding.toSamples, coding.toMessage, coding.reads());
                end
            end
    end
end

function view = firstThatHolds(problem, name, bits, toSamples, toMessage, reads)
    % READS has ways to turn ciphertexts into samples. A random cipher passes with a chance of at most 2^-64.
    view = [];
    unknowns = problem.count * 8 / bits;
    trials = ceil(64 / unknowns);
    % Single bits take 64 times the memory, so of a large ciphertext only some bytes are used.
    used = 1:size(problem.targets, 1);
    if bits == 1 && numel(used) > 2^16
        used = cryptobench.arith.randomIntegers(numel(used), 2^16);
    end
    needed = unknowns * numel(used) / size(problem.targets, 1);
    for k = 1:numel(reads)
        read = reads{k};
        errors = [];
        changed = 0;
        for trial = 1:trials
            four = sumTrial(problem, name, toSamples, toMessage, bits, trial);
            samples = @(column) read(four(used, column));
            difference = samples(1) - samples(4);
            errors = [errors; mod(difference + samples(2) - samples(3), 2^bits)]; %#ok<AGROW>
            changed = changed + nnz(mod(difference, 2));
            if any(mod(errors, 2))
                break
            end
        end
        % A lowest plane that never changes says nothing.
        if ~any(mod(errors, 2)) && changed >= trials * needed / 8 && numel(difference) >= needed
            view = struct('bits', bits, 'unknowns', unknowns, 'toSamples', toSamples, 'toMessage', toMessage, ...
                          'ask', problem.ask, 'read', read, 'targets', problem.targets, 'known', problem.zero(), ...
                          'isExact', ~any(errors));
            return
        end
    end
end

function four = sumTrial(problem, name, toSamples, toMessage, bits, trial)
    % The ciphertexts of the probe, of another message, of their sum, and of zeros.
    other = recall(problem.oracle, sprintf('other%d', trial), @() drawAndAsk(problem));
    ofSum = recall(problem.oracle, sprintf('%sSum%d', name, trial), ...
                   @() problem.ask(sumOf(problem.probe, other.message, toSamples, toMessage, bits)));
    four = [problem.targets(:, 2), other.ciphertext, ofSum, problem.zero()];
end

function total = sumOf(a, b, toSamples, toMessage, bits)
    if bits == 1
        total = bitxor(a, b);
    else
        total = toMessage(mod(toSamples(a) + toSamples(b) - toSamples(0 * a), 2^bits));
    end
end

function other = drawAndAsk(problem)
    other.message = randomMessage(problem.oracle);
    other.ciphertext = problem.ask(other.message);
end

function words = toWords(bytes)
    % The low byte of each word comes first.
    words = double(bytes(1:2:end, :)) + 256 * double(bytes(2:2:end, :));
end

function bytes = fromWords(words)
    bytes = reshape(uint8([mod(words(:), 256), floor(words(:) / 256)]'), [], size(words, 2));
end

function view = withRandomPart(problem)
    % The ciphertext must leave room for the message, so the random part has at most as many samples as are left.
    % That many ciphertexts of one message, and a few more, show all that it can add.
    total = size(problem.targetsAll, 1);
    repeats = max(0, total - problem.count) + 24;
    % A large image cannot be solved, and for the test some of its bytes are enough.
    used = (1:total)';
    if total > max(2^16, 8 * repeats)
        used = unique(cryptobench.arith.randomIntegers(total, max(2^16, 8 * repeats)))';
    end
    askAll = problem.askAll;
    read = @(values) mod(round(real(double(values(used, :)))), 256);
    ask = @(message) read(askAll(message));
    targets = read(problem.targetsAll);
    other = randomMessage(problem.oracle);
    zero = zeros(problem.count, 1, 'uint8');
    four = [targets(:, 2), ask(other), ask(uint8(mod(uint16(problem.probe) + uint16(other), 256))), ask(zero)];
    isChanging = any(mod(four, 2) ~= mod(four(:, 1), 2), 2);
    view = [];
    if mean(isChanging) * total < problem.count / 2
        return  % The lowest plane cannot hold the message.
    end
    cryptobench.attacks.reserveUnknowns(problem.oracle, repeats);
    known = zeros(numel(used), repeats, 'uint8');
    for k = 1:repeats
        known(:, k) = ask(zero);
        isChanging = isChanging | mod(double(known(:, k)), 2) ~= mod(four(:, 1), 2);
    end

    chosen = find(isChanging);
    order = cryptobench.attacks.randomOrder(numel(chosen));
    chosen = chosen(order(1:min(end, 2 * repeats + 256)));
    [solve, rank] = cryptobench.attacks.eliminate(single(known(chosen, 2:end)) - single(known(chosen, 1)));
    [~, isSolved] = solve(four(chosen, :) * [1; 1; -1; -1]);
    if isSolved && numel(chosen) - rank < 32
        error('cryptobench:attackLimit', 'The input is too short to tell it from the random part of the ciphertext.');
    elseif isSolved
        view = struct('bits', 8, 'unknowns', problem.count, 'toSamples', @double, 'toMessage', @uint8, 'ask', ask, ...
                      'read', @double, 'targets', targets, 'known', known, 'isExact', false);
    end
end
