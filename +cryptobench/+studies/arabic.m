function study = arabic()
    % ARABIC The 2024 study of three ciphers for Arabic text.

    sizes = [980, 742, 726, 456, 430, 426, 316, 260, 116, 94];
    ciphers = {'firstorder', 'mod37', 'atbash'};
    onTexts = @(id, metrics, units, varargin) cryptobench.results.tableOf( ...
        id, metrics, units, ciphers, 'group', 'texts', 'pooling', 'mean', varargin{:});

    study.name = 'arabic';
    study.title = 'Three symmetric ciphers for Arabic text (2024)';
    study.citation = ['Adebayo, Oluokun, Ogunode and Osunade. Performance Evaluation of Non-Latin Characters ', ...
                      'Based (Arabic) Symmetric Encryption Algorithm. 2024. doi:10.5281/zenodo.10539171'];
    study.ciphers = ciphers;
    study.settings = struct('Sizes', sizes, 'Backend', 'm');
    study.generate = @(chosen) withLargeText(cryptobench.corpus.texts('arabic', chosen, sizes));
    study.sizesOf = @(inputs) [inputs(strcmp({inputs.group}, 'texts')).bytes];
    study.groupOf = @(~) 'texts';
    study.published = cryptobench.published.readRecords([mfilename('fullpath'), '.csv']);
    study.tables = [onTexts('1', 'encrypt_time', 'ms'), onTexts('2', 'decrypt_time', 'ms'), ...
                    onTexts('3', 'execution_time', 'ms'), onTexts('4', 'encrypt_throughput', 'B/ms'), ...
                    cryptobench.results.tableOf('5', 'memory', 'MB', ciphers), ...
                    onTexts('6', {'hamming_per_byte', 'plaintext_avalanche', 'key_avalanche'}, ...
                            {'bits/B', '%', '%'}, 'title', 'Avalanche effect')];
    study.figures = arrayfun(@(k) cryptobench.results.figureOf(sprintf('%d', k + 4), study.tables(k)), 1:5);
    study.claims = claimRows(ciphers);
    study.attacked = ciphers;
    study.choices = choices();
    study.contradictions = contradictions();
end

function inputs = withLargeText(inputs)
    [inputs.group] = deal('texts');
    inputs(end + 1) = cryptobench.corpus.generatedText('arabic', 1e6);
    inputs(end).group = 'large';
end

function rows = claimRows(ciphers)
    others = @(cipher) setdiff(ciphers, {cipher});
    order = @(metric, ahead, behind) @(judge) judge.order(metric, ahead, behind, judge.inputsIn('texts'));
    least = @(metric, cipher) order(metric, cipher, others(cipher));
    rows = {
        'atbash_fastest', 'Atbash encrypts fastest', least('encrypt_time', 'atbash')
        'firstorder_slowest', 'First-order encrypts slowest', order('encrypt_time', others('firstorder'), 'firstorder')
        'mod37_decrypts_fastest', 'Modulo 37 decrypts fastest', least('decrypt_time', 'mod37')
        'mod37_total_fastest', 'Modulo 37 has the least total time', least('execution_time', 'mod37')
        'time_proportional', 'Encryption time is proportional to size, for all three', ...
            @(judge) judge.allOf(cellfun(@(cipher) isProportional(judge, cipher), ciphers))
        'atbash_least_memory', 'Atbash uses the least memory', @(judge) leastMemory(judge, 'atbash', others('atbash'))
        'avalanche', 'The avalanche effect is weak in Atbash and strong in the others', ...
            @(judge) judge.allOf(cellfun(@(cipher) hasAvalanche(judge, cipher, ~strcmp(cipher, 'atbash')), ciphers))};
end

function finding = isProportional(judge, cipher)
    inputs = judge.inputsIn('texts');
    seconds = judge.valuesOf('encrypt_time', cipher);
    [~, slopes] = cryptobench.results.lineFit(log(judge.bytes(inputs)), log(seconds(:, inputs)));
    wording = {sprintf('The time of %s grows as the size to the power of ', judge.titleOf(cipher)), ''};
    time = judge.total('encrypt_time', cipher, inputs);
    time.values = slopes;
    finding = judge.decide(time, wording, @(low, high) low >= 0.9 && high <= 1.1, ...
                           @(low, high) high < 0.9 || low > 1.1);
    if ~isempty(time.profile)
        finding.caveats = cryptobench.results.caveat(time.profile, time.profile);
    end
end

function finding = leastMemory(judge, cipher, others)
    inputs = judge.inputsIn('texts');
    own = judge.total('memory', cipher, inputs);
    needsMore = @(other) judge.judgeRatio(judge.total('memory', other, inputs), own, ...
                                          @(low, ~) low > 1, @(~, high) high <= 1);
    finding = judge.allOf(cellfun(needsMore, others));
    if strcmp(finding.verdict, 'unavailable')
        finding.evidence = {'On these texts the added memory is under the resolution, or was not measured.'};
    end
    for large = find(strcmp(judge.groups, 'large'))
        added = cellfun(@(label) judge.total('memory', label, large), [{cipher}, others]);
        inWords = @(each) [each.cipher, ' adds ', cryptobench.internal.rounded(each.values / 1e6), ' MB'];
        parts = cryptobench.internal.mapCells(inWords, added);
        finding.evidence = {sprintf('%s; %s, %s.', finding.evidence{1}(1:end - 1), added(1).place, ...
                                    cryptobench.internal.listOf(parts))};
    end
end

function finding = hasAvalanche(judge, cipher, isStrong)
    strongPercent = 40;
    inputs = judge.inputsIn('texts');
    changed = judge.total('plaintext_avalanche', cipher, inputs);
    isAsClaimed = @(percent, ~) (percent >= strongPercent) == isStrong;
    wording = {sprintf('In %s, one changed letter changes ', changed.cipher), ' percent of the bits'};
    changed.values = changed.values / numel(inputs);
    finding = judge.decide(changed, wording, isAsClaimed, @(percent, ~) ~isAsClaimed(percent));
end

function sentences = choices()
    sentences = {
        ['The ciphers are partly reconstructions. Modulo 37''s numbering of letters and First-order''s four ', ...
         'bytes a character are ours. Atbash is all ours, as the paper never defines it.']
        ['The protocol''s texts are reconstructions: generated Arabic of the paper''s sizes. A text of 1 MB is ', ...
         'added for memory alone.']
        'The paper mentions CBC, which none of the three can use as described, so there is no mode.'
        ['Memory is the peak that a call adds. The paper''s 197 MB for under 1 KB of text can only be the size ', ...
         'of its whole process.']
        ['The paper''s avalanche figure compares plaintext with ciphertext; where their lengths differ we fill ', ...
         'the shorter with zero bytes. We call avalanche strong if one changed letter changes 40% of the bits.']
        'Proportional means a slope of 0.9 to 1.1 of log time on log size. That tolerance is ours.'
        ['The times are those of the ciphers'' work on characters, without decoding or encoding UTF-8. Each ', ...
         'cipher works on a whole text at once, so on short texts much of the time is the fixed cost of a call. ', ...
         'Modulo 37 and Atbash are the same look-up with different tables.']};
end

function sentences = contradictions()
    sentences = {
        ['The conclusion gives Atbash the least memory, but Table 5 gives it the most, 197.90 MB. The text also ', ...
         'puts it at 197.04 MB.']
        'The text gives Atbash''s decryption as 12.66 ms, and Table 2 as 21.17 ms.'
        'The text gives First-order''s decryption as 13.01 ms, and Table 2 as 13.10 ms.'
        'The conclusion ranks First-order''s throughput above Modulo 37''s, and Table 4 below.'
        'The formula that should invert First-order leaves out the ciphertext.'};
end
