function inputs = collect(sources, read)
    % COLLECT Load a user's SOURCES as a struct row of inputs.
    %   SOURCES is a file name, a folder name, an array, or a cell of those. A folder gives
    %   its files, without hidden files and subfolders. READ is 'bytes' (the default) or empty to take
    %   files as they are, 'pixels' to decode only the image files, or 'samples' to decode all.

    if nargin < 2
        read = 'bytes';
    end
    if isequal(size(sources), [0, 0]) && isa(sources, 'double')
        sources = {};
    end
    sources = cryptobench.internal.asList(sources);
    parts = cell(size(sources));
    for k = 1:numel(sources)
        if ischar(sources{k}) || isa(sources{k}, 'string')
            files = fromPath(cryptobench.internal.absolutePath(sources{k}, 'An input'));
            parts{k} = decode(files, read);
        else
            parts{k} = cryptobench.corpus.item(sprintf('array %d', k), sources{k});
        end
    end
    inputs = [parts{:}];
end

function inputs = fromPath(path)
    if cryptobench.internal.isFile(path)
        inputs = fromFile(path);
        return
    elseif ~cryptobench.internal.isFolder(path)
        error('cryptobench:missingInput', ...
              'There is no file or folder %s. To measure on a piece of text itself, give its bytes.', ...
              cryptobench.internal.printable(path, 300));
    end
    names = cryptobench.internal.listFolder(path);
    isHidden = strncmp(names, '.', 1) | strcmpi(names, 'thumbs.db') | strcmpi(names, 'desktop.ini');
    paths = cryptobench.internal.mapCells(@(name) cryptobench.internal.joinPath(path, name), names(~isHidden));
    paths = paths(~cellfun(@cryptobench.internal.isFolder, paths));
    if isempty(paths)
        error('cryptobench:missingInput', 'The folder %s has no files to measure on.', path);
    end
    inputs = cellfun(@fromFile, paths);
end

function input = fromFile(path)
    cryptobench.internal.checkLimit('inputBytes', cryptobench.internal.fileSize(path), path);
    [~, stem, extension] = fileparts(path);
    input = cryptobench.corpus.item([stem, extension], cryptobench.internal.readBytes(path));
end

function files = decode(files, read)
    % Replace a file's bytes by the samples that it holds: the pixels of an image, the
    % 16-bit samples of a sound, or text as UTF-8 with line feeds.

    if strcmp(read, 'pixels') || strcmp(read, 'samples')
        files = cryptobench.corpus.decodeImages(files);
    end
    if strcmp(read, 'samples')
        for k = find(~cryptobench.corpus.isImageName({files.name}))
            files(k) = cryptobench.corpus.item(files(k).name, decodeOther(files(k)));
        end
    end
end

function samples = decodeOther(input)
    [scratch, removeScratch] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    [~, ~, extension] = fileparts(lower(input.name));
    if any(strcmp(extension, {'.wav', '.flac', '.ogg', '.mp3', '.aif', '.aiff', '.au'}))
        path = fullfile(scratch, ['input', extension]);
        read = @() int16(32768 * audioread(path));
        expected = 'a sound';
    else
        path = fullfile(scratch, 'input');
        read = @() cryptobench.internal.toUtf8(cryptobench.internal.readText(path));
        expected = 'an image, a sound, or text in UTF-8 or UTF-16';
    end
    cryptobench.internal.writeBytes(path, input.bytes);
    try
        samples = read();
    catch
        error('cryptobench:cannotDecode', ...
              '%s cannot be read as %s. With Read ''bytes'', any file is accepted.', input.name, expected);
    end
end
