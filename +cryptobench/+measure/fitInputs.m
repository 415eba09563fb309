function [inputs, read] = fitInputs(inputs, ciphers, settings)
    % FITINPUTS Bring the image files among the INPUTS into the form that the CIPHERS need.
    %   Times can be compared only on the same input. So if one cipher is an image cipher, image files
    %   are decoded for all. If SETTINGS.Read is not empty, the INPUTS must already be read that way,
    %   and no more is decoded. READ is the value of Read that describes the result.

    own = ciphers(~[ciphers.takesAnyLength] & arrayfun(@(cipher) strcmp(cipher.operations{1}, 'encrypt'), ciphers));
    isImage = cryptobench.corpus.isImageName({inputs.name});
    read = settings.Read;
    if isempty(read) && any(isImage) && hasImageCipher(own, inputs(isImage), settings)
        read = 'pixels';
        inputs = cryptobench.corpus.decodeImages(inputs);
    elseif isempty(read)
        read = 'bytes';
    end
    inputs = cryptobench.corpus.withNeededChannels(inputs, @(input) countFailures(own, input, settings));
    if strcmp(read, 'bytes') && any(strcmp({own.takes}, 'array'))
        for k = find(isImage)
            inputs(k).notes{end + 1} = sprintf('%s was not decoded to pixels, because Read is ''bytes''.', ...
                                               inputs(k).name);
        end
    end
end

function answer = hasImageCipher(ciphers, imageFiles, settings)
    % A cipher that does not say what it takes counts as one if it fails on the bytes of an image file.
    [~, smallest] = min(cellfun('length', {imageFiles.bytes}));
    answer = any(strcmp({ciphers.takes}, 'array')) || ...
        countFailures(ciphers(strcmp({ciphers.takes}, 'auto')), imageFiles(smallest), settings) > 0;
end

function count = countFailures(ciphers, input, settings)
    % This is a run of one round, so that a cipher that hangs or crashes does that in a worker.
    count = 0;
    if isempty(ciphers)
        return
    end
    trial = struct('Read', 'bytes', 'Repetitions', 1, 'Baseline', '', 'Memory', false, 'Avalanche', false, ...
                   'KeyGeneration', false, 'Quiet', true);
    plan = repmat({{'encrypt'}}, numel(ciphers), 1);
    [~, runInfo] = cryptobench.measure.execute(ciphers, input, cryptobench.internal.mergeStructs(settings, trial), ...
                                               plan, cryptobench.measure.Journal());
    count = numel(unique({runInfo.failures.cipher}));
end
