function list = asList(value)
    % ASLIST An argument that may be one item or several, as a cell. A string array is a list of texts.

    list = value;
    if isa(value, 'string')
        list = cellstr(value);
    elseif ~iscell(value)
        list = {value};
    end
end
