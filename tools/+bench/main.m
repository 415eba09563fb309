function main(pattern)
    % MAIN Print the speed targets beside what this machine reaches, as a Markdown table for each group.
    %   PATTERN, a regular expression, picks groups of measurements by name (all, if empty).

    groups = {'native', @bench.native; 'ciphers', @bench.ciphersInM
              'hashes', @bench.hashes; 'signatures', @bench.signatures; 'mlkem', @bench.mlkemInM
              'rsa', @bench.rsaInM; 'memory', @bench.peakMemory; 'overhead', @bench.overhead; 'jobs', @bench.wholeJobs
              'calibration', @bench.calibration; 'coverage', @bench.coverage
              'steadiness', @bench.steadiness; 'main', @bench.mainJob; 'fairness', @bench.fairness
              'analysis', @bench.analysisSpeed; 'ideal', @bench.analysisCalibration; 'attacks', @bench.attacks
              'audit', @bench.auditTables; 'unseen', @bench.unseenCiphers
              'callbacks', @bench.callbacks; 'standard', @() bench.standardCiphers(1:100)};
    machine = cryptobench.measure.machine();
    [~, peers] = system('../.venv/bin/python peers.py && openssl version');
    peers = regexprep(peers, '\n(OpenSSL \S+).*', ', $1');
    fprintf('\n%s, %d cores, %s, %s, %s\n', machine.cpu, machine.cores, machine.interpreter, ...
            regexprep(machine.blas, '.*(OpenBLAS [\d.]+).*', '$1'), peers);
    header = {'Measurement', 'Ours', 'Beside', 'Ratio', 'Target'};
    for group = groups'
        [name, measure] = group{:};
        if isempty(pattern) || ~isempty(regexp(name, pattern, 'once'))
            fprintf('\n%s', cryptobench.output.toMarkdown(cryptobench.output.textTable(name, header, measure())));
        end
    end
end
