function sentences = gatherNotes(notes, ciphers, inputs)
    % GATHERNOTES The notes of an analysis. A sentence stands once, with the cases that it is about.
    %   NOTES has a cell of sentences for each of the names in CIPHERS (down) and in INPUTS (across).

    sentences = reshape(unique([{}, notes{:}], 'stable'), 1, []);
    for n = 1:numel(sentences)
        isAbout = cellfun(@(own) any(strcmp(sentences{n}, own)), notes);
        if ~all(isAbout(:))
            describe = @(c) describeCases(ciphers{c}, inputs, isAbout(c, :));
            cases = cryptobench.internal.mapCells(describe, find(any(isAbout, 2))');
            sentences{n} = [strjoin(cases, '; '), ': ', sentences{n}];
        end
    end
    sentences = cryptobench.internal.mapCells(@cryptobench.internal.printable, sentences);
end

function text = describeCases(cipher, inputs, isMeant)
    text = cipher;
    if ~all(isMeant)
        text = [cipher, ' on ', cryptobench.internal.listOf(inputs(isMeant))];
    end
end
