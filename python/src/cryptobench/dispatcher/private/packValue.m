function wire = packValue(value)
    % PACKVALUE The uint8 row that _wire.py reads, from text, an array, a cell or one struct.

    isFlat = isvector(value) || isempty(value);
    if isstruct(value)
        tag = 's';
        value = [fieldnames(value), struct2cell(value)]';
    elseif iscell(value)
        tag = 'c';
    elseif ischar(value)
        tag = 't';
        value = cryptobench.internal.toUtf8(value);
    elseif ~isreal(value)
        tag = 'a';
        value = {[class(value), ' complex'], size(value), bytesOf(complex(value(:)))};
    elseif isa(value, 'uint8') && isFlat
        tag = 'b';
    elseif isa(value, 'double') && isFlat
        tag = 'd';
    elseif islogical(value) && isscalar(value)
        tag = 'l';
        value = uint8(value);
    else
        tag = 'a';
        value = {class(value), size(value), bytesOf(value)};
    end
    items = reshape(value, 1, []);
    if iscell(items)
        parts = cellfun(@packValue, items, 'UniformOutput', false);
    else
        parts = {bytesOf(items)};
    end
    wire = [uint8(tag), typecast(numel(items), 'uint8'), parts{:}];
end

function bytes = bytesOf(array)
    if islogical(array)
        array = uint8(array);
    end
    if isreal(array)
        array = array(:);  % Indexing would make a complex array real if it can.
    end
    bytes = reshape(typecast(array, 'uint8'), 1, []);
end
