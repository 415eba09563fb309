function answer = isBase64(text)
    % ISBASE64 Whether TEXT is Base64 exactly as internal.toBase64 writes it, so that decoding loses nothing.

    answer = (ischar(text) && isrow(text)) || (isa(text, 'string') && isscalar(text));
    if answer
        text = char(text);
        try
            answer = strcmp(cryptobench.internal.toBase64(cryptobench.internal.fromBase64(text)), text);
        catch
            answer = false;
        end
    end
end
