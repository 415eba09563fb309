function [polynomials, gammas] = ntt(polynomials, direction)
    % NTT The number-theoretic transform of each column of 256 coefficients (FIPS 203, section 4.3).
    %   DIRECTION is 'forward' or 'inverse'. The transform is the 128 remainders modulo X^2 - GAMMAS(i).
    %   So it evaluates the even and the odd coefficients at each of GAMMAS. M code does that faster by
    %   one matrix product than by the butterflies of algorithms 9 and 10.

    persistent tables
    q = 3329;
    if isempty(tables)
        tables = makeTables(q);
    end
    for first = 1:2
        polynomials(first:2:end, :) = mod(tables.(direction) * polynomials(first:2:end, :), q);
    end
    gammas = tables.forward(:, 2);
end

function tables = makeTables(q)
    zeta = 17;
    powers = ones(1, 256);
    for k = 2:256
        powers(k) = mod(zeta * powers(k - 1), q);
    end
    reversed = 2.^(0:6) * cryptobench.arith.bitsOf(0:127, 7, 'highest');
    exponents = (2 * reversed' + 1) * (0:127);
    tables.forward = powers(mod(exponents, 256) + 1);
    inverseOf128 = 3303;
    tables.inverse = mod(inverseOf128 * powers(mod(-exponents', 256) + 1), q);
end
