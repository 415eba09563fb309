function x = optionNumber(value, name)
    % OPTIONNUMBER Limbs of the option NAME, which is a plain number, a big integer or decimal text.

    if ischar(value) || isa(value, 'string')
        try
            value = cryptobench.bigint.fromDecimal(value);
        catch cause
            error(cause.identifier, '%s', strrep(cause.message, 'TEXT', name));
        end
    end
    x = cryptobench.arith.fromValue(value, name);
end
