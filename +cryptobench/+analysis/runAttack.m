function outcome = runAttack(cipher, key, input, options)
    % RUNATTACK Let the attacks try to recover an INPUT from readInputs, or else a small copy of it.
    %   OPTIONS has Seed, Queries, TimeLimit and Quiet. OUTCOME is the result of cryptobench.attack.
    %   A slow cipher is attacked on a small copy first. Any other gets one only if a method did not fit the limits,
    %   because the copy costs queries too.

    restoreRand = cryptobench.internal.preserveRand(); %#ok<NASGU>
    restoreSeed = cryptobench.arith.useSeed(options.Seed, 'attack'); %#ok<NASGU>
    cryptobench.internal.seedRand(options.Seed);
    started = tic();
    input = cryptobench.analysis.fitChannels(input, cipher, @(~) key);
    limitsAfter = @(queries) struct('queries', options.Queries - queries, 'seconds', options.TimeLimit - toc(started));
    [attackInput, callSeconds] = cryptobench.analysis.setUpAttack(cipher, key, input, options);
    if 600 * callSeconds > options.TimeLimit
        [small, queries] = attackSmallCopy(cipher, key, input, options, limitsAfter, 0);
        limits = limitsAfter(queries);
        if ~isempty(small) && ~strcmp(small.verdict, 'broken') && isempty(small.untried)
            limits.queries = min(limits.queries, 12);  % Every method has run, so only the first tests are repeated.
        end
        outcome = attackInput(limits);
        outcome.queries = outcome.queries + queries;
    else
        outcome = attackInput(limitsAfter(0));
        small = [];
        if ~isempty(outcome.untried)
            [small, outcome.queries] = attackSmallCopy(cipher, key, input, options, limitsAfter, outcome.queries);
        end
    end
    outcome.smaller = [];
    if ~isempty(small) && ~strcmp(outcome.verdict, 'broken')
        outcome = withSmallCopy(outcome, small);
    end
    outcome.seed = options.Seed;
end

function [outcome, queries] = attackSmallCopy(cipher, key, input, options, limitsAfter, queries)
    % OUTCOME is [] if the cipher takes only the size of INPUT. A second, smaller copy may fit where the first did not.
    outcome = [];
    for side = [16, 8]
        small = smallCopy(input, side);
        if numel(small.bytes) >= numel(input.bytes)
            continue
        end
        try
            attack = cryptobench.analysis.setUpAttack(cipher, key, small, options);
        catch cause
            cryptobench.internal.stopIfCleared(cause);
            return
        end
        attempt = attack(limitsAfter(queries));
        queries = queries + attempt.queries;
        if isempty(outcome) || strcmp(attempt.verdict, 'broken')
            outcome = attempt;
        end
        if isempty(attempt.untried)
            return
        end
    end
end

function small = smallCopy(input, side)
    data = input.bytes(1:min(end, side^2));
    if ~isempty(input.pixels)
        places = @(count) unique(round(linspace(1, count, side)));
        data = input.pixels(places(size(input.pixels, 1)), places(size(input.pixels, 2)), :);
    end
    small = cryptobench.analysis.readInputs(data);
    small.name = ['a small copy of ', input.name];
end

function outcome = withSmallCopy(outcome, small)
    if strcmp(small.verdict, 'broken')
        outcome.smaller = small;
    elseif isempty(small.untried) && ~isempty(outcome.untried)
        outcome.untried = small.untried;
        outcome.notes{end + 1} = 'The methods that did not fit the limits ran on a small copy of the input.';
    end
    % What only the copy showed is said to be about the copy.
    if isempty(outcome.findings) || all(strcmp({outcome.findings.name}, 'equalMessages'))
        for finding = small.findings(~ismember({small.findings.name}, {outcome.findings.name}))
            finding.kind = 'leak';
            finding.title = [finding.title, ' (on a small copy)'];
            outcome.findings(end + 1) = finding;
            outcome.verdict = 'leaks';
        end
    end
end
