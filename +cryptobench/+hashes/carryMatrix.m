function matrix = carryMatrix()
    % CARRYMATRIX The matrix that adds words of 32 bits, which are columns with the highest bit first.
    %   If X is the plain sum of some such columns, mod(floor(MATRIX * X), 2) is their sum modulo 2^32.
    %   Row k of the product is the value of bit k and all lower ones, in units of bit k. It is exact,
    %   because a double has 53 bits. The transpose serves words with the lowest bit first.

    matrix = triu(2.^((1:32)' - (1:32)));
end
