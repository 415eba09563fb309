function lines = hashes()
    % HASHES Table rows for the hashes: native code beside hashlib, M code, and the memory of digestFile.

    x = repmat(cryptobench.arith.randomBytes(2^16), 1, 128);
    short = x(1:2^14);
    native = cell(0, 5);
    inM = cell(0, 5);
    for facts = cryptobench.hashes.algorithm()
        command = sprintf('../.venv/bin/python hash_peers.py %s %d', facts.name, numel(x));
        [ours, theirs, ratio] = bench.sideBySide(@() medianSeconds(facts.name, x, 'native'), ...
                                                 @() str2double(bench.inShell(pwd(), command)), 7);
        native(end + 1, :) = {[facts.title, ', 8 MiB, native'], bench.speed(numel(x), ours), ...
                              ['hashlib, ', bench.speed(numel(x), theirs)], sprintf('%.2f', ratio), ...
                              bench.target(ratio, 'at least', 0.9)}; %#ok<AGROW>
        inM(end + 1, :) = {[facts.title, ', 16 KiB, M code'], ...
                           bench.speed(numel(short), medianSeconds(facts.name, short, 'm')), '', '', ''}; %#ok<AGROW>
    end
    lines = [native; inM; memoryRow([x, x, x], 'native'); memoryRow(x(1:2^17), 'm')];
end

function seconds = medianSeconds(name, bytes, backend)
    timeOnce = bench.timer(@() cryptobench.digest(name, bytes, 'Backend', backend));
    seconds = median(arrayfun(@(~) timeOnce(), 1:5));
end

function cells = memoryRow(bytes, backend)
    % Each file gets a new process, because an old one hides memory that it has used before.
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    path = fullfile(folder, 'file');
    % The first call also reads the code, which is not a cost of the file.
    code = sprintf(['of = @(file) cryptobench.digestFile(''sha1'', file, ''Backend'', ''%s''); ', ...
                    'of(''/dev/null''); numbers = cryptobench.measure.addedMemory(@() of(''%s''))'], ...
                   backend, strrep(path, '''', ''''''));
    copies = [1, 10];
    added = zeros(1, 2);
    for k = 1:2
        cryptobench.internal.writeBytes(path, repmat(bytes, 1, copies(k)));
        added(k) = bench.inOctave(cryptobench.internal.toolboxRoot(), code);
    end
    cells = {sprintf('digestFile, memory added on %d KiB, Backend %s', 10 * numel(bytes) / 2^10, backend), ...
             sprintf('%.1f MB', added(2) / 1e6), sprintf('a tenth of the file, %.1f MB', added(1) / 1e6), ...
             '', ['MB more, ', bench.target(diff(added) / 1e6, 'at most', 0.5)]};
end
