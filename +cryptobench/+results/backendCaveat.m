function sentences = backendCaveat(backends)
    % BACKENDCAVEAT The caveat for comparing ciphers on a cell of BACKENDS, as a cell row that is empty if they agree.

    sentence = 'Native code is compared with M code, which ranks the interpreter as much as the ciphers.';
    sentences = repmat({sentence}, 1, double(numel(unique(backends)) > 1));
end
