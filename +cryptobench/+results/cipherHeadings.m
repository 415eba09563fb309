function [headings, backendNote] = cipherHeadings(runInfo)
    % CIPHERHEADINGS The names of a run's ciphers for tables and figures, as a cell row.
    %   "AES" alone could mislead, because its time depends on key size, mode and backend. So each
    %   heading adds those that the title does not give. If all ciphers had the same backend, it is
    %   in BACKENDNOTE instead, which is meant for the end of a caption.

    ciphers = runInfo.ciphers;
    nameOf = @cryptobench.results.backendName;
    ran = ciphers(~ismember({ciphers.label}, cryptobench.results.failedCiphers(runInfo)));
    isMixed = numel(unique({ran.backend})) > 1;
    backendNote = '';
    if ~isMixed && ~isempty(ran)
        backendNote = strrep([', in ', nameOf(ran(1).backend)], 'in partly', 'partly in');
    end

    catalog = cryptobench.ciphers.catalog();
    hasOneKeySize = ismember({ciphers.name}, {catalog(cellfun('length', {catalog.keyBits}) == 1).name});
    headings = {ciphers.title};
    for c = 1:numel(ciphers)
        cipher = ciphers(c);
        isInTitle = @(text) ~isempty(strfind(upper(cipher.title), text)); %#ok<STREMP>
        facts = {sprintf('%d-bit', cipher.keyBits), upper(cipher.mode), nameOf(cipher.backend)};
        facts = facts([~isnan(cipher.keyBits) && ~hasOneKeySize(c) && ~isInTitle(sprintf('%d', cipher.keyBits)), ...
                       ~isempty(cipher.mode) && ~isInTitle(facts{2}), isMixed]);
        if ~isnan(cipher.blockBits)
            facts = [{sprintf('%d-bit block', cipher.blockBits)}, regexprep(facts, '-bit$', '-bit key')];
        end
        twins = ciphers(strcmp({ciphers.name}, cipher.name));
        if ~all(strcmp({twins.details}, cipher.details))
            facts = [facts, regexp(cipher.details, '^Hash \S+', 'match')]; %#ok<AGROW>
        end
        if ~isempty(facts)
            headings{c} = sprintf('%s (%s)', cipher.title, strjoin(facts, ', '));
        end
    end
end
