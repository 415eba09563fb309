function steps = recipeOf(cipher)
    % RECIPEOF What a results folder stores to make a CIPHER value again, as a struct row of steps.
    %   The first step is the cipher itself. The steps of its parts follow, each with those of its own parts.
    %   Unlike cryptobench.schemes.toRecipe, this gives plain data, with no key and no function to call.
    %   docs/results-format.md describes the steps, and cryptobench.studies.savedCipher reads them.

    step = struct('kind', 'own', 'name', cipher.name, 'label', cipher.label, 'title', cipher.title, 'parts', 0, ...
                  'options', repmat(cryptobench.results.schema('option'), 1, 0));
    parts = {};
    maker = [cipher.recipe, {''}];
    switch maker{1}
        case 'cryptobench.ciphers.resolve'
            step.kind = 'built-in';
            step.options = optionRecords(cipher.options);
        case {'cryptobench.schemes.cascade', 'cryptobench.schemes.hybrid'}
            % The options of the whole are passed on to its parts, and so are stored with them.
            step.kind = cipher.kind;
            parts = cipher.parts(cipher.options);
            step.parts = numel(parts);
        case {'cryptobench.schemes.encoded', 'cryptobench.ciphers.readings2017', ...
              'cryptobench.ciphers.storedRsa.definition'}
            step.kind = 'study';
    end
    ofParts = cryptobench.internal.mapCells(@cryptobench.results.recipeOf, parts);
    steps = [step, ofParts{:}];
end

function records = optionRecords(options)
    % An empty option is one that was not given.
    names = fieldnames(options)';
    names = names(~structfun(@isempty, options));
    records = cellfun(@(name) optionRecord(name, options.(name)), names);
end

function record = optionRecord(name, value)
    if ischar(value)
        record = struct('name', name, 'type', 'text', 'value', value);
    elseif isa(value, 'uint8')
        record = struct('name', name, 'type', 'bytes', 'value', cryptobench.internal.toHex(value));
    else
        record = struct('name', name, 'type', 'integer', 'value', sprintf('%u', value));
    end
end
