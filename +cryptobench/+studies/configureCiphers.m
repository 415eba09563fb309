function [ciphers, notices, departures, settings] = configureCiphers(study, settings)
    % CONFIGURECIPHERS A study's cipher values under the SETTINGS KeyBits, Replace and Backend, as a struct row.
    %   NOTICES and DEPARTURES are cell rows of sentences for the top of its report.
    %   SETTINGS returns with smaller Sizes if the study has such for M code.

    ciphers = [study.ciphers{:}];
    if ~isempty(settings.KeyBits)
        isResized = ismember({ciphers.label}, study.resizable) & cellfun('length', {ciphers.keyBits}) > 1;
        hasThatSize = @(cipher) isscalar(cipher.keyBits) && ...
            any(arrayfun(@(bits) isequal(bits, settings.KeyBits), [cipher.keyBits, cipher.otherKeyBits(:)']));
        if ~any(isResized) && ~all(arrayfun(hasThatSize, ciphers))
            error('cryptobench:badOption', 'KeyBits cannot be set for the study %s.', study.name);
        end
        for c = find(isResized)
            ciphers(c) = with(ciphers(c), 'KeyBits', settings.KeyBits);
        end
    end
    replaced = cryptobench.studies.replacements(settings.Replace, ciphers, study.supplied);
    replaced = replaced(~ismember({replaced.label}, study.supplied));
    if ~isempty(study.original)
        replaced(end + (1:numel(study.original.replaced))) = study.original.replaced;
    end
    [ciphers, departures] = replace(ciphers, replaced);
    if study.usesFairModes
        ciphers = arrayfun(@cryptobench.measure.withFairMode, ciphers);
    end
    notices = cell(1, 0);
    if study.needsNative
        [ciphers, notices, settings] = fitToMCode(ciphers, settings, study);
    end
end

function cipher = with(cipher, option, value)
    cipher = cryptobench.schemes.configure(cipher, {option, value}, struct(), 'all');
end

function [ciphers, departures] = replace(ciphers, replaced)
    % Every cipher keeps its label, so that the study's tables and claims still find it.
    departures = cell(1, 0);
    replacedNames = {ciphers(ismember({ciphers.label}, {replaced.label})).name};
    for c = 1:numel(ciphers)
        old = ciphers(c);
        parts = old.parts(old.options);
        [isReplaced, which] = ismember(cryptobench.internal.mapCells(@(part) part.label, parts), {replaced.label});
        if any(strcmp(old.label, {replaced.label}))
            new = replaced(strcmp(old.label, {replaced.label})).cipher;
            cryptobench.schemes.requireOperation(new, old.operations{1});
            departures{end + 1} = sprintf('%s is replaced by %s.', old.title, new.title); %#ok<AGROW>
            if ~strcmp(new.title, old.title)
                new.title = sprintf('%s as %s', new.title, old.title);
            end
        elseif any(isReplaced)
            parts(isReplaced) = {replaced(which(isReplaced)).cipher};
            new = old.fromParts(parts);
            departures{end + 1} = sprintf('%s is rebuilt as %s.', old.title, new.title); %#ok<AGROW>
            new.title = sprintf('%s as %s', new.title, old.title);
        else
            if any(strcmp(old.name, replacedNames))
                departures{end + 1} = sprintf('%s is not replaced.', old.title); %#ok<AGROW>
            end
            continue
        end
        new.label = old.label;
        ciphers(c) = new;
    end
end

function [ciphers, notices, settings] = fitToMCode(ciphers, settings, study)
    [reason, notices] = deal('', cell(1, 0));
    if ~strcmp(settings.Backend, 'm')
        reason = cryptobench.studies.ensureNative(settings.Quiet);
    end
    isInM = [ciphers.hasBackends] & arrayfun(@(cipher) strcmp(cryptobench.schemes.chooseBackend(cipher), 'm'), ...
                                             cryptobench.measure.chooseCiphers(ciphers, settings.Backend));
    if ~any(isInM)
        return
    elseif isempty(study.sizesInM)
        for k = find(isInM & ~cellfun('isempty', {ciphers.modes}))
            ciphers(k) = with(ciphers(k), 'Mode', 'ctr');
        end
        change = 'Block ciphers in M code ran in CTR mode, because CBC would take hours. ';
    elseif isempty(settings.Inputs) && any(cellfun(@(sizes) isequal(sizes, settings.Sizes), ...
                                                   {study.settings.Sizes, study.quickSizes}))
        settings.Sizes = study.sizesInM;
        change = sprintf('The inputs are cut to %d bytes at most, to save hours. ', max(settings.Sizes));
    else
        change = '';
    end
    notices{1} = strtrim(sprintf(['%s ran in M code, not native code. %sThe ranking therefore depends on the ', ...
                                  'interpreter too. %s'], cryptobench.internal.listOf({ciphers(isInM).title}), ...
                                 change, reason));
end
