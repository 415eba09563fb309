function lines = unseenCiphers()
    % UNSEENCIPHERS Table rows with the verdict of analyze on ciphers that were written without regard to the attacks.

    inputs = cryptobench.analysis.readInputs();
    ciphers = bench.papers.everyCipher();
    lines = cell(0, 5);
    failed = 0;
    for k = 1:numel(ciphers)
        analysis = cryptobench.analyze(ciphers{k}, inputs(1).pixels, 'Seed', k, 'Quiet', true);
        verdict = analysis.verdicts;
        failed = failed + strcmp(verdict.verdict, 'fails');
        lines(k, :) = {verdict.cipher, verdict.verdict, regexprep(verdict.reason, ' The remedy.*', ''), '', ''};
    end
    lines(end + 1, :) = bench.shareRow('Reconstructed papers that fail', failed, numel(ciphers), 'at least', 66);
end
