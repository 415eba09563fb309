function lines = standardCiphers(seeds)
    % STANDARDCIPHERS Table rows on how often standard ciphers pass analyze with its default options, over SEEDS.
    %   Only the timing is left out, which has no part in the verdict.

    ciphers = {'aes', 'chacha20', 'ascon', cryptobench.cipher('aes', 'Mode', 'gcm', 'Label', 'aes-gcm')};
    verdicts = [];
    broken = 0;
    for seed = seeds
        analysis = cryptobench.analyze(ciphers, 'Seed', seed, 'Repetitions', 0, 'Quiet', true);
        verdicts = [verdicts; analysis.verdicts]; %#ok<AGROW>
        broken = broken + nnz(~strcmp({analysis.attacks.verdict}, 'not broken'));
    end
    lines = bench.shareRow('Their attacks that found anything', broken, numel(verdicts), 'at most', 0);
    for own = fliplr(verdicts)
        lines = [bench.shareRow([own(1).cipher, ' passes'], nnz(strcmp({own.verdict}, 'passes')), numel(own), ...
                                'at least', 97); lines]; %#ok<AGROW>
    end
end
