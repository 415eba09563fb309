function shades = toShades(values)
    % TOSHADES Any numeric VALUES as uint8, from the lowest at 0 to the highest at 255. Complex ones give their size.

    if ~isreal(values)
        values = abs(values);
    end
    lowest = min(values(:));
    shades = uint8(255 * (values - lowest) / max(realmin, max(values(:)) - lowest));
end
