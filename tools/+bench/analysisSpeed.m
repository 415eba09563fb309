function lines = analysisSpeed()
    % ANALYSISSPEED Table rows for the time and the memory of analyze, and for the time of the NIST tests.

    timeOf = @(call) feval(bench.timer(call));
    analyzed = @(ciphers, images) cryptobench.analyze(ciphers, images, 'Mode', 'ctr', 'Backend', 'native', ...
                                                      'Seed', 1, 'Quiet', true);
    images = cryptobench.internal.mapCells(@(grain) cryptobench.corpus.landscape(512, 512, grain), 2:2:8);
    seconds = timeOf(@() analyzed({'aes', 'twofish', 'blowfish'}, images));
    lines = {'analyze, three ciphers on four 512x512 colour images', sprintf('%.0f s', seconds), '', '', ...
             bench.target(seconds, 'at most', 60)};

    seconds = [0, 0];
    sides = [512, 1620];
    for k = 1:2
        image = cryptobench.corpus.landscape(sides(k), sides(k), 8);
        seconds(k) = timeOf(@() analyzed('aes', image));
    end
    added = megabytesAdded(sides);
    growth = @(label, values, unit) {label, sprintf('%.1f %s', values(2), unit), ...
                                     sprintf('%.1f %s', values(1), unit), ...
                                     sprintf('%.1f', values(2) / values(1)), ...
                                     bench.target(values(2) / values(1), 'at most', 12)};
    bits = cryptobench.arith.randomBytes(125000);
    nistSeconds = timeOf(@() cryptobench.metrics.randomness(bits));
    lines = [lines; besideOldRelease(); growth('analyze, time at ten times the pixels', seconds, 's')
             growth('analyze, memory at ten times the pixels', added, 'MB')
             {'NIST SP 800-22 on a million bits', sprintf('%.1f s', nistSeconds), '', '', ...
              bench.target(nistSeconds, 'at most', 10)}];
end

function lines = besideOldRelease()
    % A new process for each run. The chaotic cipher is that of the template.
    [old, remover] = bench.oldRelease(); %#ok<ASGLU>
    bench.inOctave(old, 'cryptobench.build(); numbers = 0');
    chaotic = ['cryptobench.cipher(''C'', ''Encrypt'', @(x, k) chaoticCipher(x, k, ''encrypt'', 3), ', ...
               '''Decrypt'', @(x, k) chaoticCipher(x, k, ''decrypt'', 3), ''Key'', [0.3456, 3.99])'];
    lines = cell(0, 5);
    for each = {'AES', '''aes'''; 'a chaotic cipher', chaotic}'
        code = ['addpath(''experiments/ciphers''); started = tic(); ', ...
                'cryptobench.analyze(', each{2}, ', ''Quiet'', true); numbers = toc(started)'];
        [ours, theirs, speedUp] = bench.sideBySide(@() bench.inOctave(cryptobench.internal.toolboxRoot(), code), ...
                                                   @() bench.inOctave(old, code), 3);
        lines(end + 1, :) = {['analyze with its defaults, ', each{1}], sprintf('%.1f s', ours), ...
                             sprintf('release 1.1.0, %.1f s', theirs), sprintf('%.2f', 1 / speedUp), ...
                             bench.target(1 / speedUp, 'at most', 1.5)}; %#ok<AGROW>
    end
end

function added = megabytesAdded(sides)
    % This process would reuse memory that it has freed, and hide much of the smaller figure. So a new one
    % measures it, with an allocator that gives every large array back.
    found = containers.Map('KeyType', 'double', 'ValueType', 'double');
    ending = cryptobench.measure.worker.supervise('bench.analysisMemory', sides, ...
                                           @(~, k, bytes) subsasgn(found, substruct('()', {k}), bytes), ...
                                           'MALLOC_MMAP_THRESHOLD_=131072 MALLOC_TRIM_THRESHOLD_=0');
    if ~isempty(ending)
        error(ending.identifier, '%s', ending.message);
    end
    added = cell2mat(found.values()) / 1e6;
end
