function method = affineMap(kinds)
    % AFFINEMAP The attack on any cipher whose lowest bit plane is affine, in one of the KINDS of affineView.

    method = cryptobench.attacks.define(struct( ...
        'name', 'affine', 'title', 'An affine map of the whole message', 'needs', 'nothing', ...
        'recover', @(problem) recover(problem, kinds), ...
        'explanation', ['In the lowest bit of each sample, the cipher is a matrix times the message, plus a ', ...
                        'constant. Permutations, masks, running sums and XOR all have this form, in any mix and ', ...
                        'any number of rounds. So do products modulo 257, in their logarithms. A random border ', ...
                        'adds unknowns to sums or to XOR. One query for each sample gives the matrix, which then ', ...
                        'solves one bit plane after another.'], ...
        'remedy', ['Put a nonlinear step, such as a good S-box, between the linear steps of several rounds. ', ...
                   'Also make them depend on a new random IV for each message.']));
end

function candidates = recover(problem, kinds)
    candidates = {};
    for kind = kinds
        view = cryptobench.attacks.affineView(problem, kind{1});
        if ~isempty(view)
            candidates = {solve(problem, view)};
            return
        end
    end
end

function plaintexts = solve(problem, view)
    cryptobench.attacks.reserveUnknowns(problem.oracle, view.unknowns);
    ask = @(samples) view.read(view.ask(view.toMessage(samples)));
    zero = view.toSamples(zeros(problem.count, 1, 'uint8'));
    known = uint16(view.read(view.known));
    first = size(known, 2);
    messages = repmat(uint16(zero), 1, first + view.unknowns);
    answers = [known, zeros(size(known, 1), view.unknowns, 'uint16')];
    for k = 1:view.unknowns
        messages(k, first + k) = mod(zero(k) + 1, 2^view.bits);
        answers(:, first + k) = ask(double(messages(:, first + k)));
    end
    decrypt = cryptobench.attacks.solveAffine(messages, answers, view.bits);
    for way = {'add', 'xor', @(guess, ~) deal(ask(guess), guess)}
        plaintexts = view.toMessage(decrypt(view.read(view.targets), way{1}));
        if isequal(plaintexts(:, 2), problem.probe)
            return
        end
    end
end
