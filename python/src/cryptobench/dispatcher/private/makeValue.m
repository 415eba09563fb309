function value = makeValue(maker, inputs)
    % MAKEVALUE A value that has no form in Python, from the name of its MAKER and a cell of INPUTS.

    switch maker
        case 'cipher'
            value = cryptobench.cipher(inputs{:});
        case 'python'
            value = pythonCipher(inputs{:});
        case 'extras'
            value = cryptobench.schemes.user.joinExtras(inputs{1}, inputs(2:end));
        case 'cell'
            value = inputs;
        case 'cascade'
            value = cryptobench.cascade(inputs{:});
        case 'hybrid'
            value = cryptobench.hybrid(inputs{:});
        case 'claim'
            value = cryptobench.claim(inputs{:});
        case 'rows'
            value = vertcat(inputs{:});
        case 'stored'
            saved = cryptobench.internal.fromMatBytes(inputs{1});
            value = saved.results;
    end
end
