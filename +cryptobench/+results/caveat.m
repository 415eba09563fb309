function sentences = caveat(a, b)
    % CAVEAT Why the ratio of two times could mislead, as a cell row of sentences that may be empty.
    %   A verdict can be right about the times and still say little about the ciphers. A and B are
    %   from cryptobench.results.costProfile.

    sentences = cell(1, 0);
    both = [a, b];
    isSameCipher = strcmp(a.title, b.title);
    if a.isMostlyFixed || b.isMostlyFixed
        titles = {both([both.isMostlyFixed]).title};
        if isSameCipher
            titles = titles(1);
        end
        sentences{1} = ['Over half of the time of ', strjoin(titles, ' and of '), ' is the fixed cost of a call.'];
        if a.secondsPerByte > 0 && b.secondsPerByte > 0 && ~(isSameCipher && strcmp(a.source, b.source))
            names = {a.title, b.title};
            if isSameCipher
                operations = cryptobench.schemes.operations(strrep({both.source}, 'total', 'encrypt'));
                names = {operations.noun};
            end
            ratio = str2double(sprintf('%.2g', a.secondsPerByte / b.secondsPerByte));
            sentences{2} = sprintf('Per byte, %s takes about %g times as long as %s (a rough figure, not tested).', ...
                                   names{1}, ratio, names{2});
        end
    end
    for profile = both([a.isSerial, b.isSerial && ~(isSameCipher && a.isSerial)])
        sentences{end + 1} = sprintf(['%s ran %s in M code, one block at a time, which mostly measures the ', ...
                                      'interpreter.'], profile.title, upper(profile.mode)); %#ok<AGROW>
    end
    sentences = [sentences, cryptobench.results.backendCaveat({both.backend})];
end
