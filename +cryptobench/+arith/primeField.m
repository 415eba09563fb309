function field = primeField(prime)
    % PRIMEFIELD Arithmetic modulo any big number PRIME of up to 1024 bits, on many elements at once.
    %   An element is a double column of signed limbs in base 65536, least significant first. It has two
    %   more limbs than PRIME, so that no step needs a division or a comparison. An array of any shape holds
    %   one in each column. Add and subtract them with + and -. FIELD has these functions:
    %     multiply      X = multiply(A, B), column by column. A and B may be sums of up to 16 elements
    %     fromNumber    the element for a big number that has no more limbs than PRIME
    %     toNumber      the big number from 0 to PRIME - 1 for an element

    width = numel(prime) + 2;
    productWidth = 2 * width + 1;
    [tables.left, tables.right] = find(true(width));
    tables.sums = sparse(tables.left + tables.right - 1, 1:width^2, 1, productWidth, width^2);
    % Column K is the value of limb K modulo the prime.
    tables.fold = cryptobench.arith.widen(cryptobench.arith.divide(full(eye(productWidth)), prime), width)';
    tables.longCarries = diag(ones(1, productWidth - 1), -1) - 65536 * eye(productWidth);
    tables.carries = tables.longCarries(1:width, 1:width);

    field.multiply = @(a, b) multiply(a, b, tables);
    field.fromNumber = @(number) cryptobench.arith.widen(number, width)';
    % Adding a large multiple of the prime makes a negative value positive.
    field.toNumber = @(x) cryptobench.arith.divide(cryptobench.arith.add(x', [0, 0, 0, prime]), prime);
end

function product = multiply(a, b, tables)
    % Two rounds of carries bring limbs of up to 2^47 below 2^16.
    x = tables.sums * (a(tables.left, :) .* b(tables.right, :));
    x = x + tables.longCarries * round(x / 65536);
    x = tables.fold * (x + tables.longCarries * round(x / 65536));
    x = x + tables.carries * round(x / 65536);
    product = reshape(x + tables.carries * round(x / 65536), size(a));
end
