function lines = analysisCalibration()
    % ANALYSISCALIBRATION Table rows on how often analyze's checks and its verdict fail an ideal cipher.

    runs = 100;
    image = cryptobench.corpus.landscape(256, 256, 8);
    [rows, wrongVerdicts] = deal([], 0);
    for seed = 1:runs
        analysis = cryptobench.analyze(bench.idealCipher(), image, 'Seed', seed, 'BitErrorRate', 0, 'Repetitions', ...
                                       0, 'Quiet', true);
        rows = [rows, analysis.rows(~cellfun('isempty', {analysis.rows.verdict}))]; %#ok<AGROW>
        wrongVerdicts = wrongVerdicts + ~strcmp(analysis.verdicts.verdict, 'passes');
    end
    lines = bench.shareRow('An ideal cipher, overall verdict not "passes"', wrongVerdicts, runs, 'at most', 5);
    for metric = reshape(unique({rows.metric}, 'stable'), 1, [])
        own = rows(strcmp({rows.metric}, metric{1}));
        label = sprintf('An ideal cipher, %s fails (stated: %g%%)', metric{1}, 100 * own(1).level);
        lines(end + 1, :) = bench.shareRow(label, nnz(strcmp({own.verdict}, 'fails')), numel(own)); %#ok<AGROW>
    end
end
