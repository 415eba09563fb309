function operations = operationsOf(runInfo)
    % OPERATIONSOF Those of cryptobench.schemes.operations that some cipher of a run has, as a struct row.

    operations = cryptobench.schemes.operations();
    operations = operations(ismember({operations.name}, [runInfo.ciphers.operations]));
end
