function [recovered, findings, untried] = runMethods(oracle, target, extras)
    % RUNMETHODS Attack the ciphertext TARGET with each method until one recovers a plaintext.
    %   TARGET and its EXTRAS are rows as the oracle gives them.
    %   A method succeeds only if it also recovers a fresh random message, the probe, and if its guess
    %   encrypts to TARGET. RECOVERED is then that guess as a uint8 row. Otherwise it is the guess of a method that
    %   recovered most of the probe, or empty.
    %   FINDINGS is a struct row with the fields name, title, explanation, remedy and reference of a method, its
    %   queries, and kind: 'recovery' or 'leak'. UNTRIED is a struct row of the title and reason of each that did not
    %   finish.

    findings = cryptobench.internal.noRecords('name', 'kind', 'title', 'queries', 'explanation', 'remedy', 'reference');
    untried = cryptobench.internal.noRecords('title', 'reason');
    recovered = [];
    problem = [];
    bestShare = 0;
    inPart = findings;
    for method = cryptobench.attacks.catalog()
        try
            announce(oracle, method.title);
            if isempty(problem)
                [problem, untried] = cryptobench.attacks.prepare(oracle, target, extras);
            end
            before = oracle.queries;
            if ~any(strcmp(method.needs, problem.offers))
                continue
            elseif isempty(method.recover)
                if ~any(strcmp(method.name, {findings.name})) && method.confirm(problem)
                    findings(end + 1) = finding(method, 'leak', oracle.queries - before); %#ok<AGROW>
                end
                continue
            end
            [guess, share] = bestGuess(method.recover(problem), problem);
            if share == 1 && encryptsToTarget(guess, method, problem)
                recovered = guess;
                findings = finding(method, 'recovery', oracle.queries - before);
                untried = untried([]);
                return
            elseif share > bestShare && share >= 0.5 + 1 / numel(oracle.alphabet) && numel(problem.probe) >= 64
                method.title = sprintf('%s (only in part: %.1f%% of a random message)', method.title, ...
                                       floor(1000 * share) / 10);
                recovered = guess;
                bestShare = share;
                inPart = finding(method, 'leak', oracle.queries - before);
            end
        catch cause
            if ~any(strcmp(cause.identifier, {'cryptobench:attackLimit', 'cryptobench:refusedQuery'}))
                rethrow(cause);
            elseif isempty(problem)
                untried = struct('title', 'Every method', 'reason', cause.message);
                return
            elseif ~any(strcmp(method.title, {untried.title}))
                untried(end + 1) = struct('title', method.title, 'reason', cause.message); %#ok<AGROW>
            end
        end
    end
    if ~isempty(inPart)
        findings(end + 1) = inPart;
    end
end

function [guess, bestShare] = bestGuess(candidates, problem)
    % The guess at the target of the candidate that has the largest share of the probe right.
    [guess, bestShare] = deal([], 0);
    for k = 1:numel(candidates)
        pair = candidates{k};
        if ~iscell(pair)
            pair = {pair(:, 1), pair(:, 2)};
        end
        if numel(pair{2}) == numel(problem.probe) && mean(pair{2}(:) == problem.probe) > bestShare
            [guess, bestShare] = deal(reshape(pair{1}, 1, []), mean(pair{2}(:) == problem.probe));
        end
    end
end

function answer = encryptsToTarget(guess, method, problem)
    if strcmp(method.needs, 'text')
        answer = isequal(encrypt(problem.oracle, guess), problem.ciphertexts{1});
    else
        % A cipher with a random part never gives the same ciphertext again.
        answer = problem.isRandom || isequal(problem.ask(guess), problem.targets(:, 1));
    end
end

function made = finding(method, kind, queries)
    made = struct('name', method.name, 'kind', kind, 'title', method.title, 'queries', queries, ...
                  'explanation', method.explanation, 'remedy', method.remedy, 'reference', method.reference);
end
