function inputs = readInputs(sources)
    % READINPUTS Read what the user wants analysed: an array, a file, a folder, or a cell of those.
    %   INPUTS is a struct row as from corpus.item, with one more field. Most checks need only bytes,
    %   but some need to know which samples are neighbours. So pixels holds an image, in uint8 or uint16,
    %   and is empty for any other input. Without SOURCES, the inputs are four generated images.

    if nargin == 0
        inputs = generatedImages();
        return
    end
    sources = cryptobench.internal.asList(sources);
    if isempty(sources)
        error('cryptobench:missingInput', 'INPUT is an empty list. Leave it out to use the generated images.');
    end
    parts = cell(1, numel(sources));
    for k = 1:numel(sources)
        if ischar(sources{k}) || isa(sources{k}, 'string')
            files = cryptobench.corpus.collect(cryptobench.internal.absolutePath(sources{k}, 'INPUT'), 'pixels');
            parts{k} = arrayfun(@withPixels, files);
        elseif isscalar(sources)
            parts{k} = fromArray('array', sources{k});
        else
            parts{k} = fromArray(sprintf('array %d', k), sources{k});
        end
    end
    inputs = cryptobench.corpus.withUniqueNames([parts{:}]);
end

function input = fromArray(name, data)
    cryptobench.internal.asBytes(data, 'INPUT');  % An error must name the argument.
    input = withPixels(cryptobench.corpus.item(name, data));
end

function input = withPixels(input)
    if isempty(input.bytes)
        error('cryptobench:missingInput', 'INPUT (%s) is empty, so there is nothing to analyse.', input.name);
    end
    input.pixels = cryptobench.pixels.fromInput(input);
end

function inputs = generatedImages()
    % They have a seed of their own, so that every analysis gets the same images.
    restore = cryptobench.arith.useSeed(0, 'test images'); %#ok<NASGU>
    side = 256;
    colour = cryptobench.corpus.landscape(side, side, 8);
    grey = uint8(sum(double(colour) .* cat(3, 0.299, 0.587, 0.114), 3));
    [x, y] = meshgrid(1:side);
    grain = reshape(cryptobench.arith.randomIntegers(48, side^2), side, side);
    texture = uint8(100 + 50 * sin(x / 1.5 + 4 * sin(y / 9)) + 40 * sin(y / 2 + 3 * sin(x / 14)) + grain);
    inputs = [fromArray('grey', grey), fromArray('colour', colour), fromArray('texture', texture), ...
              fromArray('black', zeros(side, 'uint8'))];
end
