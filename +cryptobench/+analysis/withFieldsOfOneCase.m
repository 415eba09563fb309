function analysis = withFieldsOfOneCase(analysis, promised)
    % WITHFIELDSOFONECASE Add the fields that an ANALYSIS of one cipher on one input has. See cryptobench.analyze.
    %   PROMISED is a cell row of the avalanches that a program may read even if the TimeLimit cut them.

    for name = {'cipher', 'mode', 'input', 'bytes', 'ciphertextBytes', 'channel'}
        analysis.(name{1}) = analysis.cases.(name{1});
    end
    missing = struct('plaintext', NaN, 'ciphertext', NaN, 'expected', 50, 'low', NaN, 'high', NaN, 'verdict', '');
    for row = analysis.rows([analysis.rows.channel] == 0)
        analysis.metrics.(row.metric) = rmfield(row, setdiff(fieldnames(row), fieldnames(missing)));
    end
    for name = reshape(setdiff(promised, fieldnames(analysis.metrics)), 1, [])
        analysis.metrics.(name{1}) = missing;
    end
end
