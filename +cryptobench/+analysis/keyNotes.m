function notes = keyNotes(parts)
    % KEYNOTES What keySensitivity found in the PARTS of a key, and what its bound assumes, as a cell row of sentences.

    has = @(field, word) strcmp({parts.(field)}, word);
    [steps, bits] = deal([parts.step], [parts.bits]);
    % Each row marks some parts, and gives the sentence that names them.
    cases = {has('outcome', 'unused'), 'The key is partly unused: encryption ignores %s.'
             has('outcome', 'decrypts'), 'Only Decrypt uses %s, so it adds nothing to the key space.'
             has('outcome', 'no effect'), 'On this input, a small change of %s did not change the ciphertext.'
             has('outcome', 'parity'), 'The lowest bit of each byte of %s is ignored, as in DES.'
             has('outcome', 'refused'), 'The cipher refused the key after a small change of %s.'
             has('kind', 'other'), 'Only finite real numbers and text can be changed, so not %s.'
             has('outcome', 'not tried') & ~has('kind', 'other'), 'The TimeLimit left no time to change %s.'
             has('kind', 'hex'), 'The key space counts %s as hex digits, of 4 bits each.'
             has('kind', 'bits'), 'The key space counts each element of %s as one bit.'
             has('kind', 'byte values') & ~[parts.hasRange], ...
             'The key space assumes whole numbers from 0 to 255 in %s.'
             has('kind', 'real') & bits > 0 & isnan(steps), 'The key space counts all stored bits of %s.'
             isnan(bits), 'There is no bound on the key space, because the range of %s is not known. Give KeyRange.'};
    knownBits = sum(bits(~isnan(bits)));
    if knownBits > 0
        cases{end, 2} = [cases{end, 2}, sprintf(' The rest of the key gives at most %.1f bits.', knownBits)];
    end
    if all(cases{1, 1})
        cases{1, 2} = 'The key is unused: encryption ignores %s.';
    end
    for step = reshape(unique(steps(~isnan(steps))), 1, [])
        % The two smallest steps can get lost in the arithmetic of a cipher that does not round.
        isRounded = arrayfun(@(part) part.step == step && step > part.steps(3), parts);
        sentence = ['In %s, the cipher is sensitive to a step of ', powerOfTen(step)];
        cases(end + (1:2), :) = {steps == step & ~isRounded, [sentence, '.']
                                 isRounded, [sentence, ', not to ', powerOfTen(step / 10), '. It may round the key.']};
    end
    ranges = arrayfun(@(part) max([part.ranges, 0]), parts) .* (~isnan(steps) & ~[parts.hasRange]);
    for range = reshape(unique(ranges(ranges > 0)), 1, [])
        cases(end + 1, :) = {ranges == range, ['The key space assumes a range of at most ', sprintf('%g', range), ...
                                               ' for %s. If its range is another, give KeyRange.']}; %#ok<AGROW>
    end
    cases = cases(cellfun(@any, cases(:, 1)), :);
    notes = cryptobench.internal.mapCells(@(k) sprintf(cases{k, 2}, namesOf(parts, cases{k, 1})), 1:size(cases, 1));
end

function text = powerOfTen(value)
    text = sprintf('1e%d', round(log10(value)));
end

function text = namesOf(parts, isChosen)
    % Neighbours in one array get one name, such as key(2:16), and a whole array gets its own.
    arrays = {parts.array};
    isSameArray = strcmp(arrays(1:end - 1), arrays(2:end));
    isJoined = isSameArray & isChosen(1:end - 1) & isChosen(2:end);
    [firsts, lasts] = deal(find(isChosen & ~[false, isJoined]), find(isChosen & ~[isJoined, false]));
    names = arrays(firsts);
    for k = 1:numel(names)
        if lasts(k) - firsts(k) + 1 < nnz(strcmp(arrays, names{k}))
            names{k} = cryptobench.analysis.rangeName(names{k}, [parts(firsts(k):lasts(k)).places]);
        end
    end
    text = cryptobench.internal.listOf(names);
end
