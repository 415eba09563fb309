function view = affineView(problem, kind)
    % AFFINEVIEW A way to read messages and ciphertexts as samples, so that the lowest bit plane is affine. Or [].
    %   Affine means that E(A + B) = E(A) + E(B) - E(0). This is tested on fresh messages, once for each KIND:
    %     'bytes', 'bits', 'words'   samples of 8, 1 or 16 bits
    %     'products'                 logarithms modulo 257, or quotients: see productViews
    %     'random'                   bytes, apart from a random part that repeated queries show
    %   VIEW has the fields:
    %     bits, zero     the bits of a sample, and the samples of a message of zeros
    %     toMessage      MESSAGE = toMessage(SAMPLES), on columns
    %     ask, targets   as in the PROBLEM, but they give samples as doubles
    %     known          one or more ciphertexts of the message of zeros, in samples
    %     isExact        true if all bit planes are affine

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
    zero = toSamples(zeros(problem.count, 1, 'uint8'));
    trials = ceil(64 / numel(zero));
    for k = 1:numel(reads)
        read = reads{k};
        errors = [];
        changed = 0;
        for trial = 1:trials
            four = read(sumTrial(problem, name, toSamples, toMessage, bits, trial));
            errors = [errors; mod(four * [1; 1; -1; -1], 2^bits)]; %#ok<AGROW>
            changed = changed + nnz(mod(four(:, 1) - four(:, 2), 2));
            if any(mod(errors, 2))
                break
            end
        end
        % A lowest plane that never changes says nothing.
        if ~any(mod(errors, 2)) && changed >= trials * numel(zero) / 8 && size(four, 1) >= numel(zero)
            ask = problem.ask;
            view = struct('bits', bits, 'zero', zero, 'toMessage', toMessage, 'ask', @(message) read(ask(message)), ...
                          'targets', read(problem.targets), 'known', read(problem.zero()), 'isExact', ~any(errors));
            return
        end
    end
end

function four = sumTrial(problem, name, toSamples, toMessage, bits, trial)
    % The ciphertexts of the probe, of another message, of their sum, and of zeros.
    other = recall(problem.oracle, sprintf('other%d', trial), @() drawAndAsk(problem));
    total = toSamples([problem.probe, other.message, zeros(problem.count, 1, 'uint8')]) * [1; 1; -1];
    ask = problem.ask;
    ofSum = recall(problem.oracle, sprintf('%sSum%d', name, trial), @() ask(toMessage(mod(total, 2^bits))));
    four = [problem.targets(:, 2), other.ciphertext, ofSum, problem.zero()];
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
    askAll = problem.askAll;
    ask = @(message) mod(round(real(askAll(message))), 256);
    targets = mod(round(real(problem.targetsAll)), 256);
    total = size(targets, 1);
    other = randomMessage(problem.oracle);
    zero = zeros(problem.count, 1, 'uint8');
    four = [targets(:, 2), ask(other), ask(uint8(mod(double(problem.probe) + double(other), 256))), ask(zero)];
    isChanging = any(mod(four, 2) ~= mod(four(:, 1), 2), 2);
    view = [];
    if nnz(isChanging) < problem.count / 2
        return  % The lowest plane cannot hold the message.
    end
    repeats = max(0, total - problem.count) + 24;
    cryptobench.attacks.reserveUnknowns(problem.oracle, repeats);
    known = zeros(total, repeats, 'uint8');
    for k = 1:repeats
        known(:, k) = ask(zero);
        isChanging = isChanging | mod(double(known(:, k)), 2) ~= mod(four(:, 1), 2);
    end

    % Of a large image, a few more equations than unknowns are enough.
    chosen = find(isChanging);
    order = cryptobench.attacks.randomOrder(numel(chosen));
    chosen = chosen(order(1:min(end, 2 * repeats + 256)));
    [solve, rank] = cryptobench.attacks.eliminate(single(known(chosen, 2:end)) - single(known(chosen, 1)));
    [~, isSolved] = solve(four(chosen, :) * [1; 1; -1; -1]);
    if isSolved && numel(chosen) - rank < 32
        error('cryptobench:attackLimit', 'The input is too short to tell it from the random part of the ciphertext.');
    elseif isSolved
        view = struct('bits', 8, 'zero', zeros(problem.count, 1), 'toMessage', @uint8, 'ask', ask, ...
                      'targets', targets, 'known', known, 'isExact', false);
    end
end
