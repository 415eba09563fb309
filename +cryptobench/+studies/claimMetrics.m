function quantities = claimMetrics(rule, ownOperations)
    % CLAIMMETRICS The metrics that a claim's RULE compares, as a struct row from cryptobench.results.metricInfo.
    %   OWNOPERATIONS are those of the cipher that the claim is about. They stand in where the rule names none.

    operations = {rule.operation};
    if isempty(rule.operation)
        operations = ownOperations(1);
    elseif strcmp(rule.operation, 'both')
        operations = ownOperations;
    end
    switch rule.quantity
        case {'', 'time'}
            names = strcat(strrep(operations, 'total', 'execution'), '_time');
        case {'throughput', 'cycles_per_byte'}
            if ~all(ismember(operations, {'encrypt', 'decrypt', 'digest'}))
                error('cryptobench:badOption', 'The Metric %s is for encrypt, decrypt and digest, but not for %s.', ...
                      rule.quantity, operations{1});
            end
            names = strrep(strcat(operations, ['_', rule.quantity]), 'encrypt_cycles', 'cycles');
        otherwise
            names = {regexprep(rule.quantity, '^avalanche$', 'plaintext_avalanche')};
    end
    quantities = cellfun(@cryptobench.results.metricInfo, names);
    isOfOperation = isempty(rule.operation) || isempty(rule.quantity) || strcmp(rule.quantity, 'time') || ...
        all(ismember(operations, [quantities.operations]));
    if ~isOfOperation
        error('cryptobench:badOption', 'The Metric %s is not measured for the Operation %s. Leave Operation out.', ...
              rule.quantity, rule.operation);
    end
end
