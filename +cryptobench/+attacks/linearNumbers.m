function method = linearNumbers(kind)
    % LINEARNUMBERS The attack on a cipher that is linear over the real or complex numbers.
    %   KIND is 'recovery', or 'leak' for the test alone, which works at any size.

    method = cryptobench.attacks.define(struct( ...
        'name', 'linearNumbers', 'title', 'A linear map over the real or complex numbers', ...
        'explanation', ['The ciphertext of the sum of two images is the sum of their ciphertexts. Fourier and ', ...
                        'other transforms, phase masks and permutations all have this form. One query for each ', ...
                        'pixel gives the matrix, and solving the equations gives the image.'], ...
        'remedy', 'No choice of transform or mask helps. Encrypt the bytes with a standard cipher and a new IV.', ...
        'reference', ['Carnicer, Montes-Usategui, Arcos and Juvells. Vulnerability to chosen-cyphertext attacks ', ...
                      'of optical encryption schemes based on double random phase keys. Optics Letters 30, 2005.']));
    if strcmp(kind, 'leak')
        method.name = 'linearity';
        method.confirm = @isLinear;
    else
        method.recover = @recover;
    end
end

function answer = isLinear(problem)
    answer = ~isa(problem.ciphertexts{2}, 'uint8') && recall(problem.oracle, 'numbers', @() addsUp(problem));
end

function answer = addsUp(problem)
    % The probe is split into two images without a carry. The tolerance allows for single precision.
    ask = @(message) double(problem.askValues(message));
    part = bitand(problem.probe, randomMessage(problem.oracle));
    zero = ask(0 * part);
    whole = problem.targetValues(:, 2) - zero;
    answer = problem.count >= 8 && norm(ask(part) + ask(problem.probe - part) - 2 * zero - whole) < 1e-4 * norm(whole);
end

function candidates = recover(problem)
    candidates = {};
    if ~isLinear(problem)
        return
    end
    cryptobench.attacks.reserveUnknowns(problem.oracle, problem.count);
    zero = double(problem.askValues(zeros(problem.count, 1, 'uint8')));
    column = @(k) (double(problem.askValues(uint8(255 * ((1:problem.count)' == k)))) - zero) / 255;
    matrix = cell2mat(cryptobench.internal.mapCells(column, 1:problem.count));
    % Least squares, for a real image.
    [factor, isSingular] = chol(real(matrix' * matrix));
    if ~isSingular
        candidates = {uint8(factor \ (factor' \ real(matrix' * (problem.targetValues - zero))))};
    end
end
