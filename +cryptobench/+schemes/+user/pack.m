function bytes = pack(array, returns)
    % PACK A user's ciphertext as a uint8 row, from which unpack makes the same ARRAY again.
    %   A uint8 row stays as it is. Any other array starts with a line that gives its class, the
    %   form in which its values are stored, and its size, such as "CBa1 double uint8 14 8".
    %   With RETURNS, as digitCode takes it, bits or hex digits are packed. Extras (see joinExtras)
    %   may also be cells and structs. The first line of those gives the lengths of their parts.

    if nargin < 2
        returns = 'bytes';
    end
    [array, extras] = cryptobench.schemes.user.splitExtras(array);
    if iscell(array)
        bytes = packExtra(array);
    else
        bytes = packValues(array, returns);
    end
    if ~isempty(extras)
        bytes = joined('extras', {bytes, packExtra(extras)});
    end
end

function bytes = packValues(array, returns)
    code = cryptobench.schemes.user.digitCode(array, returns);
    if isempty(code)
        code = 'bytes';
    end
    form = cryptobench.schemes.user.codec(array, 'uint8', lower(code));
    if ~form.isStorable || isa(array, 'string')
        error('cryptobench:badData', ...
              'Only a full array of numbers or characters can be stored as bytes, but Encrypt returned %s.', ...
              cryptobench.internal.describe(array));
    end
    bytes = form.toBytes(array);
    isPlainRow = strcmp(form.code, 'uint8') && isa(array, 'uint8') && isrow(array);
    if ~isPlainRow || isequal(array(1:min(5, end)), uint8('CBa1 '))
        bytes = [uint8(sprintf('CBa1 %s %s%s\n', class(array), form.code, sprintf(' %d', size(array)))), bytes];
    end
end

function bytes = packExtra(value)
    if isstruct(value)
        bytes = joined('struct', {packExtra(fieldnames(value)), packExtra(struct2cell(value))});
    elseif iscell(value)
        bytes = joined('cell', cryptobench.internal.mapCells(@packExtra, [{size(value)}, reshape(value, 1, [])]));
    else
        bytes = packValues(value, 'bytes');
    end
end

function bytes = joined(kind, parts)
    bytes = [uint8(sprintf('CBa1 %s%s\n', kind, sprintf(' %d', cellfun('length', parts)))), parts{:}];
end
