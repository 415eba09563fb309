function text = attackSummary(outcome)
    % ATTACKSUMMARY The OUTCOME of cryptobench.attack in a few sentences.
    %   That equal messages give equal ciphertexts is no break, so it is left to the list of findings.

    findings = outcome.findings(~strcmp({outcome.findings.name}, 'equalMessages'));
    lowered = @(title) [lower(title(1)), title(2:end)];
    titles = strjoin(cryptobench.internal.mapCells(lowered, {findings.title}), '; ');
    if strcmp(outcome.verdict, 'broken')
        text = sprintf(['%s is broken. Without the key, the input (%s) was recovered exactly, after %d chosen ', ...
                        'messages. The weakness: %s.'], outcome.cipher, outcome.input, outcome.queries, titles);
    elseif ~isempty(findings)
        text = sprintf('%s leaks. %d chosen messages showed this: %s.', outcome.cipher, outcome.queries, titles);
    else
        text = sprintf(['%s was not broken by %d chosen messages. That is no proof of security, because only ', ...
                        'textbook methods were tried.'], outcome.cipher, outcome.queries);
    end
    if ~isempty(outcome.smaller)
        count = numel(cryptobench.internal.asBytes(outcome.smaller.plaintext, 'The copy'));
        text = sprintf('%s The input was too large to solve for, but a copy of %d bytes was recovered exactly.', ...
                       text, count);
    elseif ~isempty(outcome.untried)
        text = [text, ' Not every method could be tried.'];
    end
end
