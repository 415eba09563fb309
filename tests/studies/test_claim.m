function test_suite = test_claim()
    % TEST_CLAIM The claims that users write, judged on made-up samples whose truth is known.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function found = judged(claims)
    % DES has no fixed cost, so it leads only on the smallest input. 3DES is three times DES.
    % In decryption AES takes what DES takes.
    lines = struct('encrypt', [500, 1; 0, 4; 0, 12], 'decrypt', [0, 4; 0, 4; 0, 12], ...
                   'encryptMemory', [0, 0; 4e6, 0; 4.1e6, 0], 'plaintextAvalanche', [50, 0; 50.01, 0; 1, 0]);
    labels = {'aes', 'des', '3des'};
    study = cryptobench.studies.define(struct('name', 'x', 'ciphers', {labels}, 'claims', {claims}), true);
    study.published = [];
    found = helpers.verdicts(study, @(cipher, bytes, source) lines.(source)(strcmp(cipher, labels), :) * [1; bytes], ...
                             [1000, 5, 10000]);
end

function test_each_kind_of_claim_can_hold_and_fail()
    claim = @cryptobench.claim;
    cases = {
        claim('aes', 'faster', 'des'), 'holds'
        claim('aes', 'slower', 'des'), 'fails'
        claim('aes', 'faster', 'des', 'On', 'each'), 'fails'
        claim('aes', 'faster', 'des', 'On', 'largest'), 'holds'
        claim('aes', 'faster', 'des', 'On', [1000, 10000]), 'holds'
        claim('aes', 'faster', 'des', 'On', [5, 10000]), 'fails'
        claim('aes', 'faster', 'des', 'On', [7, 10000]), 'inconclusive'
        claim('des', 'faster', 'aes', 'On', 'smallest', 'By', 24), 'holds'
        claim('des', 'faster', 'aes', 'On', 'smallest', 'By', 26), 'fails'
        claim('3DES', 'slower', 'des', 'By', 2.9), 'holds'
        claim('aes', 'same', 'des', 'Operation', 'decrypt'), 'holds'
        claim('aes', 'same', 'des'), 'fails'
        claim('aes', 'same', 'des', 'By', 4), 'holds'
        claim('aes', 'fastest'), 'holds'
        claim('aes', 'fastest', 'Operation', 'both'), 'fails'
        claim('aes', 'fastest', 'Operation', 'total'), 'holds'
        claim(cryptobench.cipher('3des'), 'slowest'), 'holds'
        claim('3des', 'slowest', 'On', 'smallest'), 'fails'
        claim({'aes', 'des', '3des'}, 'order'), 'holds'
        claim({'aes', '3des', 'des'}, 'order'), 'fails'};
    found = judged(cases(:, 1));
    assertEqual(found.measured, cases(:, 2)');
    assertEqual(found.sentences{7}, 'There is no input of 7 bytes.');
end

function test_a_claim_may_be_on_any_metric()
    % AES needs too little memory to measure. DES and 3DES differ by less than the resolution.
    on = @(metric, varargin) cryptobench.claim(varargin{:}, 'Metric', metric);
    cases = {
        on('memory', 'aes', 'less', 'des'), 'holds'
        on('memory', 'aes', 'more', 'des'), 'fails'
        on('memory', 'aes', 'least'), 'holds'
        on('memory', 'des', 'less', '3des'), 'inconclusive'
        on('avalanche', '3des', 'least'), 'holds'
        on('avalanche', 'des', 'more', 'aes'), 'inconclusive'
        on('expansion', 'aes', 'same', 'des'), 'holds'
        on('expansion', 'aes', 'less', 'des'), 'fails'
        on('throughput', 'aes', 'most'), 'holds'
        on('throughput', 'aes', 'more', 'des', 'By', 3.4), 'holds'
        on('throughput', 'aes', 'more', 'des', 'By', 3.7), 'fails'
        on('throughput', 'aes', 'same', 'des', 'Operation', 'decrypt'), 'holds'
        on('energy', {'aes', 'des', '3des'}, 'order'), 'holds'};
    found = judged(cases(:, 1));
    assertEqual(found.measured, cases(:, 2)');
    helpers.assertContains(found.sentences{1}, 'precision of the measurement');
end

function test_a_claim_needs_a_metric_that_fits()
    claim = @cryptobench.claim;
    helpers.assertError(@() claim('aes', 'less', 'des'), 'badOption', 'Metric');
    helpers.assertError(@() claim('aes', 'faster', 'des', 'Metric', 'memory'), 'badOption', 'less');
    helpers.assertError(@() claim('aes', 'least', 'Metric', 'beauty'), 'badOption', 'expansion');
    helpers.assertError(@() claim('aes', 'least', 'Metric', 'memory', 'Operation', 'decrypt'), 'badOption', 'decrypt');
    helpers.assertError(@() claim('ecdsa', 'most', 'Metric', 'throughput', 'Operation', 'sign'), ...
                        'badOption', 'not for');
    helpers.assertError(@() judged({claim('aes', 'fastest', 'Operation', 'sign')}), 'badStudy', 'AES does not have');
    mixed = struct('name', 'x', 'ciphers', {{'aes', 'sha256'}}, 'sizes', 10, ...
                   'claims', claim('aes', 'faster', 'sha256'));
    helpers.assertError(@() cryptobench.reproduce(mixed), 'badStudy', 'same operations');
end

function test_one_timing_can_uphold_what_the_samples_do_not()
    % The two ciphers are equal, so the noise decides each round.
    found = judged({'aes', 'faster', 'des', 'decrypt'; 'des', 'faster', 'aes', 'decrypt'; 'des', 'faster', '3des', ''});
    assertEqual(found.measured, {'fails', 'fails', 'holds'});
    assertTrue(all(found.shares(1:2) > 0.2));
    assertElementsAlmostEqual([sum(found.shares(1:2)), found.shares(3)], [1, 1]);
end

function test_wrong_claims_are_refused_before_measuring()
    claim = @cryptobench.claim;
    helpers.assertError(@() claim('aes', 'better', 'des'), 'badOption', 'fastest');
    helpers.assertError(@() claim('aes', 'faster'), 'missingArgument', 'second cipher');
    helpers.assertError(@() claim('aes', 'faster', 'On', 'each'), 'missingArgument', 'second cipher');
    helpers.assertError(@() claim('aes', 'order'), 'badOption', 'two or more');
    helpers.assertError(@() claim('aes', 'fastest', 'By', 0.3), 'badOption', '1 or more');
    helpers.assertError(@() claim('aes', 'fastest', 'On', 'middle'), 'badOption', 'smallest');
    helpers.assertError(@() judged({claim('rc6', 'fastest')}), 'badStudy', 'rc6');
    helpers.assertError(@() judged({claim({'aes', 'des', 'AES'}, 'order')}), 'badStudy', 'different');
    study = struct('name', 'x', 'ciphers', {{'aes', 'des'}}, 'sizes', 10, 'claims', claim('aes', 'fastest', 'On', 20));
    helpers.assertError(@() cryptobench.reproduce(study), 'badStudy', '20 bytes');
end
