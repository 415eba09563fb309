function cases = everyCase()
    % EVERYCASE Each built-in cipher with a key: listed, name, options, key.
    %   Modes are shared code, so only one cipher of each block length comes in all of them.
    %   test_known_answers has every cipher in every mode.

    persistent known
    if isempty(known)
        for listed = helpers.listedCiphers()
            sized = {};
            if any(strcmp(listed.name, {'rsa', 'mxorrsa'}))
                sized = {'KeyBits', 512};
            end
            key = cryptobench.keygen(listed.name, sized{:}, 'Seed', 2);
            choices = cryptobench.internal.mapCells(@(mode) {'Mode', mode}, listed.modes);
            if isempty(choices)
                choices = {{}};
            elseif ~any(strcmp(listed.name, {'aes', 'des'}))
                choices = {{'Mode', 'ecb'}};
            end
            for options = choices
                known = [known, struct('listed', listed, 'name', listed.name, 'options', options, ...
                                       'key', key)]; %#ok<AGROW>
            end
        end
    end
    cases = known;
end
