function name = backendName(backend)
    % BACKENDNAME The words for a stored BACKEND, which is 'm', 'native' or the language that a cipher declares.

    name = regexprep(backend, {'^m$', '^native$'}, {'M code', 'native code'});
end
