function facts = combined(parts, builder, reader)
    % COMBINED The facts, as define takes them, that all ciphers built from a cell row of PARTS share.
    %   BUILDER is the name of the function that makes such a cipher from its parts. READER is the
    %   part that gets the message, and so decides which messages the whole can take.
    %   FACTS.parts passes the options of the whole on: Backend to each part that has not chosen its
    %   own, and any others to the first part.

    cellfun(@(part) cryptobench.schemes.requireOperation(part, 'encrypt'), parts);
    listed = [parts{:}];
    facts.publicFields = [listed.publicFields];
    for ability = cryptobench.schemes.abilities()
        facts.(ability{1}) = all([listed.(ability{1})]);
    end
    facts.hasNativeCode = facts.hasBackends && any([listed.hasNativeCode]);
    for name = {'takesText', 'takes', 'recovered', 'alphabet', 'tolerance', 'chunkBytes'}
        facts.(name{1}) = reader.(name{1});
    end
    if ~facts.givesBytes
        facts.chunkBytes = Inf;
    end
    foreign = listed(~cellfun('isempty', {listed.language}));
    if ~isempty(foreign)
        facts.language = foreign(1).language;
        if ~all(strcmp({listed.language}, facts.language))
            facts.language = ['partly ', strrep(facts.language, 'partly ', '')];
        end
        [facts.timerOf, facts.timerOfAll] = deal(foreign(1).timerOfAll);
    end
    facts.advice = reshape(unique([listed.advice], 'stable'), 1, []);
    facts.recipe = {builder, cryptobench.internal.mapCells(@cryptobench.schemes.toRecipe, parts)};
    facts.fromParts = str2func(builder);
    facts.parts = @(options) withOptions(parts, options);
    facts.nativeObstacle = @(options, ~) nativeObstacle(withOptions(parts, options));
end

function parts = withOptions(parts, options)
    parts{1}.options = cryptobench.internal.mergeStructs(parts{1}.options, rmfield(options, 'Backend'));
    for k = find(cellfun(@(part) part.hasNativeCode && strcmp(part.options.Backend, 'auto'), parts))
        parts{k}.options.Backend = options.Backend;
    end
end

function reason = nativeObstacle(parts)
    reason = '';
    if ~any(strcmp(cryptobench.internal.mapCells(@cryptobench.schemes.chooseBackend, parts), 'native'))
        reason = 'each of its ciphers runs in M code';
    end
end
