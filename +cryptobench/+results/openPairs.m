function calls = openPairs(measured)
    % OPENPAIRS The calls of a benchmark that belong to a pair whose verdict is still inconclusive.
    %   CALLS has a row for each: the numbers of the cipher, the input and the operation.

    calls = zeros(0, 3);
    for operation = cryptobench.results.operationsOf(measured.run)
        for k = 1:numel(measured.bytes)
            pairs = cryptobench.results.pairsOn(measured, operation.name, k);
            isOpen = strcmp(pairs.verdicts, 'inconclusive');
            ciphers = reshape(unique([pairs.first(isOpen), pairs.second(isOpen)]), [], 1);
            calls = [calls; ciphers, repmat([k, operation.number], numel(ciphers), 1)]; %#ok<AGROW>
        end
    end
end
