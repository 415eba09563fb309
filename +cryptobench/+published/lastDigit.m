function steps = lastDigit(values)
    % LASTDIGIT The place of the last digit that each of the VALUES needs, such as 0.01 for 7.25, and 100 for 300.

    steps = ones(size(values));
    for k = reshape(find(isfinite(values) & values ~= 0), 1, [])
        [digits, power] = strtok(sprintf('%.11e', abs(values(k))), 'e');
        steps(k) = 10^(str2double(power(2:end)) - numel(regexprep(digits(3:end), '0+$', '')));
    end
end
