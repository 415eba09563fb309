function [plain, encrypted] = readPairs(plainSources, encryptedSources)
    % READPAIRS Read the options Plain and Encrypted of cryptobench.analyze, as two struct rows as from readInputs.
    %   ENCRYPTED(K) belongs to PLAIN(K). Both are images, with samples of one class.

    [plain, isFolder] = readSide(plainSources, 'Plain');
    [encrypted, isOtherFolder] = readSide(encryptedSources, 'Encrypted');
    if isFolder ~= isOtherFolder
        refuse('Only one of Plain and Encrypted is a folder. Give two folders, or two lists in the same order.');
    elseif isFolder
        encrypted = encrypted(partners({plain.name}, {encrypted.name}));
    elseif numel(plain) ~= numel(encrypted)
        refuse('Plain and Encrypted must have equally many images, but have %d and %d.', numel(plain), ...
               numel(encrypted));
    end
    for k = 1:numel(plain)
        lacksChannels = @(input) prod(input.like.shape(3:end)) ~= size(encrypted(k).pixels, 3);
        plain(k) = cryptobench.corpus.withNeededChannels(plain(k), lacksChannels);
        plain(k).pixels = cryptobench.pixels.fromInput(plain(k));
        if ~isa(encrypted(k).pixels, class(plain(k).pixels))
            refuse('The plain %s has %s samples, but the encrypted %s has %s. Give both the same depth.', ...
                   plain(k).name, class(plain(k).pixels), encrypted(k).name, class(encrypted(k).pixels));
        end
    end
    if isequal({plain.pixels}, {encrypted.pixels})
        refuse('Plain and Encrypted are the same images, so nothing was encrypted.');
    end
end

function [images, isFolder] = readSide(sources, side)
    if isempty(sources)
        error('cryptobench:missingInput', 'Give both Plain and Encrypted. %s is missing or empty.', side);
    end
    sources = cryptobench.internal.asList(sources);
    parts = cell(1, numel(sources));
    for k = 1:numel(sources)
        isFolder = false;
        if ischar(sources{k}) || isa(sources{k}, 'string')
            path = cryptobench.internal.absolutePath(sources{k}, side);
            isFolder = cryptobench.internal.isFolder(path);
            parts{k} = imageFiles(path, side);
        else
            cryptobench.internal.asBytes(sources{k}, side);  % An error must name the option.
            parts{k} = cryptobench.corpus.item(sprintf('array %d', k), sources{k});
        end
        if isFolder && ~isscalar(sources)
            refuse('%s has a folder in a list. Give one folder, or a list of files and arrays.', side);
        end
    end
    images = cryptobench.corpus.withUniqueNames([parts{:}]);
    for k = 1:numel(images)
        images(k).pixels = cryptobench.pixels.fromInput(images(k));
        if isempty(images(k).pixels)
            refuse('%s (%s) is no image. That needs uint8 or uint16, at least 2x2 pixels, and up to 4 channels.', ...
                   side, images(k).name);
        end
    end
end

function files = imageFiles(path, side)
    files = cryptobench.corpus.collect(path);
    files = reshape(files(cryptobench.corpus.isImageName({files.name})), 1, []);
    if isempty(files)
        refuse('%s needs image files, such as PNG, but %s is none and holds none.', side, ...
               cryptobench.internal.printable(path, 300));
    end
    for file = files
        if strcmp(side, 'Encrypted') && mayBeLossy(file)
            refuse(['The encrypted %s is in a format that can change samples, such as JPEG. Let the cipher save ', ...
                    'it as PNG, because converting it now does not bring them back.'], file.name);
        end
    end
    files = cryptobench.corpus.decodeImages(files);
end

function answer = mayBeLossy(file)
    % A JPEG may have another name, or lie in a TIFF. There its start and frame header are too long for chance.
    isNamed = @(extensions) ~isempty(regexpi(file.name, ['\.(', extensions, ')$'], 'once'));
    answer = isNamed('p?j\w+|webp|avif|hei[cf]|gif') || ...
        isequal(file.bytes(1:min(end, 3)), uint8([255, 216, 255])) || ...
        (isNamed('tiff?') && ~isempty(strfind(char(file.bytes), char([255, 216, 255, 192, 0]))));
end

function places = partners(plain, encrypted)
    % The extensions may differ, because a plain JPEG must have its ciphertext in another format.
    if ~isempty(setxor(plain, encrypted))
        plain = regexprep(plain, '\.\w+$', '');
        encrypted = regexprep(encrypted, '\.\w+$', '');
    end
    for name = [plain, encrypted]
        counts = [nnz(strcmp(name{1}, plain)), nnz(strcmp(name{1}, encrypted))];
        if any(counts ~= 1)
            refuse('Each folder needs one image named %s, but Plain has %d and Encrypted has %d.', name{1}, counts);
        end
    end
    [~, places] = ismember(plain, encrypted);
end

function refuse(varargin)
    error('cryptobench:badPairs', varargin{:});
end
