function sentences = backendCaveat(backends)
    % BACKENDCAVEAT The caveat for comparing ciphers on a cell of BACKENDS, as a cell row that is empty if they agree.

    backends = reshape(unique(backends), 1, []);
    if numel(backends) < 2
        sentences = cell(1, 0);
    elseif isequal(backends, {'m', 'native'})
        sentences = {'Native code is compared with M code, which ranks the interpreter as much as the ciphers.'};
    else
        sentences = {sprintf('The languages differ (%s), so the times rank them as much as the ciphers.', ...
                             strjoin(cryptobench.results.backendName(backends), ', '))};
    end
end
