function sentences = describeFit(cipher, trip, like)
    % DESCRIBEFIT How a user's CIPHER was called and how its output was read, as a cell row of sentences.
    %   TRIP and LIKE are from fit. No sentence has the input's size, so inputs can share them.
    %   A built-in cipher gets none.

    sentences = cipher.calling(cipher.options);
    if cipher.givesBytes || ~isempty(sentences)
        return
    end
    given = 'a row of bytes';
    if ~isempty(like)
        given = sprintf('an array of class %s, in its own shape', like.class);
    end
    sentences = {sprintf('The cipher was given the input as %s.', given), ...
                 sprintf('Its output was read as %s.', trip.form.wording)};
    [~, extras] = cryptobench.schemes.user.splitExtras(trip.ciphertext);
    if ~isempty(extras)
        sentences{end + 1} = ['The further outputs of Encrypt were passed on to Decrypt. They count in the ', ...
                              'expansion and in the attack, but not in the statistics.'];
    end
    if ~isempty(cipher.alphabet)
        sentences{end + 1} = sprintf('It was given only the %d characters of its Alphabet.', numel(cipher.alphabet));
    end
    if cipher.tolerance > 0
        sentences{end + 1} = sprintf('Each decrypted value was allowed to be off by %g.', cipher.tolerance);
    end
end
