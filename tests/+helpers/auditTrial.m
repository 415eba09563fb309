function [isClean, isFound] = auditTrial(seed)
    % AUDITTRIAL Audit random tables that are right but rounded, and then the same with one cell changed.
    %   ISCLEAN is true if all 17 derived values passed. ISFOUND is true if exactly the changed cell then failed.

    restore = cryptobench.internal.preserveRand(); %#ok<NASGU>
    cryptobench.internal.seedRand(seed);
    bytes = round(cumsum(10.^(3 + 2 * rand(4, 1))));
    seconds = bytes * 10.^(-4 + 2 * rand(1, 2));
    places = floor([2, 0, 2, 2] + 3 * rand(1, 4));
    rates = bytes ./ seconds(:, 1);
    columns = [seconds, sum(seconds, 2), rates, (0.05 + 20 * rand()) * seconds(:, 1)];
    columns(end + 1, :) = mean(columns, 1);
    [findings, failed] = audited(bytes, columns, places);
    isClean = numel(findings) == 17 && isempty(failed);

    % The throughput goes just beyond the highest that any time which rounds to the printed one could give.
    row = ceil(4 * rand());
    unit = 10^-places(1);
    columns(row, 4) = bytes(row) / (unit * (round(seconds(row, 1) / unit) - 0.5)) + 1.01 * 10^-places(2);
    columns(end, 4) = mean(columns(1:4, 4));
    [~, failed] = audited(bytes, columns, places);
    isFound = isscalar(failed) && endsWith(failed.subject, sprintf('encrypt_throughput of A at %d bytes', bytes(row)));
end

function [findings, failed] = audited(bytes, columns, places)
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    line = sprintf('%%s,%%.%df,%%.%df,%%.%df,%%.%df,%%.%df\n', places([1, 1, 3, 2, 4]));
    cells = [[cryptobench.internal.exactNumbers(bytes'), {'Average'}]; num2cell(columns')];
    header = {',A,A,A,A,A', ['Size (bytes),Encryption time (s),Decryption time (s),Total time (s),', ...
                             'Encryption throughput (B/s),Energy (J)']};
    path = helpers.write(folder, 'table.csv', [sprintf('%s\n', header{:}), sprintf(line, cells{:})]);
    result = cryptobench.audit(path, 'Quiet', true);
    findings = result.findings;
    failed = findings(strcmp({findings.verdict}, 'fails'));
end
