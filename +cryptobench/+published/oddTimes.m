function [findings, notes] = oddTimes(times)
    % ODDTIMES Findings on times that fall as the input grows, and on a cascade that beats its own part.
    %   TIMES are entries from withRounding. A difference counts only if rounding cannot explain it.
    %   FINDINGS has an element only where something is odd.

    findings = cryptobench.internal.noRecords('subject', 'verdict', 'explanation');
    notes = {};
    [~, first, columnOf] = unique(strcat({times.table}, '|', {times.metric}, '|', {times.key}), 'first');
    columns = cryptobench.internal.mapCells(@(k) times(columnOf == k), reshape(columnOf(sort(first)), 1, []));
    for each = columns
        column = each{1};
        subject = sprintf('Table %s: %s of %s', column(1).table, column(1).metric, column(1).cipher);
        [larger, smaller] = find(isFaster(column, column) & [column.bytes]' > [column.bytes]);
        if ~isempty(larger)
            findings(end + 1) = cryptobench.published.finding(subject, false, ...
                ['The time falls as the input grows: %.10g %s for %d bytes, but %.10g %s for %d. So the noise is ', ...
                 'at least that large.'], column(smaller(1)).value, column(smaller(1)).unit, ...
                 column(smaller(1)).bytes, ...
                column(larger(1)).value, column(larger(1)).unit, column(larger(1)).bytes); %#ok<AGROW>
        end
        isBeside = @(other) strcmp(other(1).table, column(1).table) && strcmp(other(1).metric, column(1).metric);
        others = columns(cellfun(isBeside, columns));
        for part = others(arePartsOf(column(1).cipher, cellfun(@(other) {other(1).cipher}, others)))
            isSame = [column.bytes]' == [part{1}.bytes] & ...
                strcmp(repmat({column.input}', 1, numel(part{1})), repmat({part{1}.input}, numel(column), 1));
            sizes = [column(any(isFaster(column, part{1}) & isSame, 2)).bytes];
            if ~isempty(sizes) && mayBeHybrid(column(1).cipher, part{1}(1).cipher)
                notes{end + 1} = sprintf('%s is faster than %s. That is right only if it is a hybrid.', ...
                                         column(1).cipher, part{1}(1).cipher); %#ok<AGROW>
            elseif ~isempty(sizes)
                sizes = cryptobench.internal.listOf(cryptobench.internal.exactNumbers(sizes));
                findings(end + 1) = cryptobench.published.finding(subject, false, ...
                    '%s beats its own part %s at %s bytes, but a cascade does all the work of its parts.', ...
                    column(1).cipher, part{1}(1).cipher, sizes); %#ok<AGROW>
            end
        end
    end
end

function answers = isFaster(a, b)
    % For each entry of A down and each of B across.
    own = vertcat(a.span);
    other = vertcat(b.span);
    answers = own(:, 2) < other(:, 1)';
end

function isPart = arePartsOf(label, labels)
    % A name is a cascade's if it joins names with +, or is made wholly of two or more names in the table.
    name = cryptobench.published.typed.tightNames(label);
    names = cryptobench.published.typed.tightNames(labels);
    pieces = strsplit(name, {'+', '&'});
    others = names(~strcmp(names, name) & ~cellfun('isempty', names));
    if isscalar(pieces) && ~isempty(others)
        [~, longestFirst] = sort(cellfun('length', others), 'descend');
        pieces = regexp(name, strjoin(regexptranslate('escape', others(longestFirst)), '|'), 'match');
    end
    isPart = ismember(names, pieces) & numel(pieces) > 1 & strcmp(['', pieces{:}], regexprep(name, '[+&]', ''));
end

function answer = mayBeHybrid(label, part)
    % In a hybrid, the public-key cipher gets only a key. The built-in ciphers are known not to be hybrids.
    [~, builtIn] = cryptobench.ciphers.catalog();
    answer = ~any(strcmp(cryptobench.published.typed.tightNames(label), builtIn)) && ...
        ~isempty(regexpi(part, '^(rsa|ecc|ecies|elgamal|hpke)', 'once'));
end
