function found = verdicts(study, model, sizes, groups)
    % VERDICTS A study's verdicts on made-up samples, as a struct with a field a claim.
    %   MODEL(CIPHER, BYTES, SOURCE) gives the true value of a source such as 'encrypt'.
    %   Each of 21 rounds sees it with a little noise, on a machine whose speed drifts.

    study = cryptobench.studies.define(study, false);
    ciphers = [study.ciphers{:}];
    ciphers = struct('label', {ciphers.label}, 'title', {ciphers.title}, 'backend', 'm', 'mode', '');
    if nargin < 4
        groups = repmat({''}, size(sizes));
    end
    drift = 1 + (1:21)' / 200;
    [bytes, cipher] = ndgrid(sizes, 1:numel(ciphers));
    for source = {'encrypt', 'decrypt'}
        truth = arrayfun(@(c, b) model(ciphers(c).label, b, source{1}), cipher, bytes);
        noise = 1 + double(helpers.randomBytes(21 * numel(truth), 1)) / 256 / 100;
        sources.(source{1}) = reshape(truth, [1, size(truth)]) .* drift .* reshape(noise, [21, size(truth)]);
    end
    for source = {'encryptMemory', 'plaintextAvalanche'}
        truth = arrayfun(@(c, b) model(ciphers(c).label, b, source{1}), cipher, bytes);
        sources.(source{1}) = reshape(truth, [1, size(truth)]);
    end
    sources.ciphertextBytes = reshape(bytes, [1, size(bytes)]);
    measured = helpers.madeUpMeasurements(ciphers, sizes, groups, sources);
    claims = cryptobench.studies.judgeClaims(study.claims, measured, study.published);
    found = struct('ids', {{claims.id}}, 'measured', {{claims.verdict}}, 'published', {{claims.publishedVerdict}});
    [found.sentences, found.shares] = deal({claims.evidence}, [claims.singleRoundShare]);
end
