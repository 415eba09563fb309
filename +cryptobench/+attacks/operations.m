function list = operations()
    % OPERATIONS The two ways in which ciphers combine bytes, XOR and addition modulo 256, as a struct row.
    %   combine(A, B) and its inverse remove(A, B) take uint8 matrices. B may be one column, for all columns of A.
    %   Each is addition of symbols of that many bits: XOR adds single bits. Its view is a kind of affineView.

    exclusiveOr = @(a, b) bitxor(a, repmat(b, 1, size(a, 2) / size(b, 2)));
    lowByte = @(values) uint8(bitand(values, uint16(255)));
    list = struct('bits', {1, 8}, 'view', {'bits', 'bytes'}, ...
                  'combine', {exclusiveOr, @(a, b) lowByte(uint16(a) + uint16(b))}, ...
                  'remove', {exclusiveOr, @(a, b) lowByte(uint16(a) + (256 - uint16(b)))});
end
