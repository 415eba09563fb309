function overall = overallVerdict(rows, cipher, gaps, attack)
    % OVERALLVERDICT The one verdict on a CIPHER, from all its ROWS and from its ATTACK, which may be [].
    %   The reason names the gravest weakness and its remedy. GAPS is a cell row of sentences on what could not be
    %   checked. With any, the cipher cannot pass.
    %   A perfect cipher fails one check in 20, so the statistics count only if some result is too extreme for that
    %   many checks (Bonferroni's correction). The level is 0.1%, because several p-values are too small so far
    %   out in the tail, and a real weakness gives far smaller ones.

    judged = rows(~cellfun('isempty', {rows.verdict}));
    corrected = min(1, [judged.p] * numel(judged));
    overall = struct('cipher', cipher, 'verdict', 'fails', 'checks', numel(judged), ...
                     'failed', nnz(strcmp({judged.verdict}, 'fails')), 'failedByChance', sum([judged.level]), ...
                     'p', min([corrected, NaN]), 'reason', '');
    findings = cryptobench.internal.noRecords('name');
    if ~isempty(attack)
        findings = attack.findings;
    end
    isRepeating = strcmp({findings.name}, 'equalMessages');
    keySpaces = [rows(strcmp({rows.metric}, 'keySpace')).ciphertext];
    if (~isempty(keySpaces) && all(keySpaces == 0)) || any(strcmp({findings.name}, 'unusedKey'))
        overall.reason = ['Its ciphertext depends on no key, so anyone who has the program can decrypt. ', ...
                          'The remedy: Let Encrypt take a secret key as its second argument, and use it.'];
    elseif ~all(isRepeating)
        overall.reason = fromAttack(attack, findings(~isRepeating));
    elseif any(corrected < 0.001)
        overall.reason = fromStatistics({judged(corrected < 0.001).metric});
    else
        overall.verdict = 'passes';
        if isempty(judged)
            gaps{end + 1} = 'No check could be judged.';
        end
        sentences = {'No attack found a weakness, and no statistic differs from random data by more than chance.'};
        if ~isempty(gaps)
            overall.verdict = 'inconclusive';
            sentences = [gaps, {'The rest showed no weakness.'}];
        end
        if any(isRepeating)
            sentences{end + 1} = 'It has no IV, so an observer can see when a message is sent again.';
        end
        overall.reason = strjoin(sentences, ' ');
    end
end

function reason = fromAttack(attack, findings)
    % The methods are listed with the gravest first.
    finding = findings(1);
    event = 'Chosen messages showed a weakness.';
    if strcmp(attack.verdict, 'broken')
        event = sprintf('The attack recovered the input without the key, after %d chosen messages.', attack.queries);
    elseif ~isempty(attack.smaller)
        event = 'The attack recovered a small copy of the input without the key.';
        finding = attack.smaller.findings;
    end
    reason = sprintf('%s The cause: %s. The remedy: %s', event, finding.title, finding.remedy);
end

function reason = fromStatistics(metrics)
    checks = cryptobench.analysis.checks();
    failed = checks(ismember({checks.name}, metrics));
    topics = cryptobench.analysis.topics();
    topics = topics(ismember({topics.name}, {failed.topic}));
    failed = failed(ismember({failed.topic}, {topics(strcmp({topics.cause}, topics(1).cause)).name}));
    % The first word or two of a title name its family, such as NPCR.
    families = unique(regexprep({failed.title}, '( \(|,|:).*', ''), 'stable');
    reason = sprintf('%s (%s). The remedy: %s', topics(1).cause, strjoin(reshape(families, 1, []), '; '), ...
                     topics(1).remedy);
end
