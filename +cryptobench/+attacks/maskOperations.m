function list = maskOperations(problem)
    % MASKOPERATIONS The operations with which a cipher may apply a mask, as a struct row with the field remove.
    %   Besides those on bytes there is addition modulo 65536, which ciphers for 16-bit images use.

    list = rmfield(cryptobench.attacks.operations(), {'bits', 'view', 'combine'});
    if mod(problem.count, 2) == 0 && mod(size(problem.targets, 1), 2) == 0
        list(end + 1) = struct('remove', @subtractWords);
    end
end

function bytes = subtractWords(values, mask)
    % The low byte of each word comes first.
    words = @(columns) double(columns(1:2:end, :)) + 256 * double(columns(2:2:end, :));
    differences = reshape(mod(words(values) - words(mask), 65536), 1, []);
    bytes = reshape(uint8([mod(differences, 256); floor(differences / 256)]), size(values));
end
