function text = analysisMethod(analysis)
    % ANALYSISMETHOD How an ANALYSIS was made, as a paragraph that can be copied into a paper.
    %   It names only the checks that were run.

    if isempty(analysis.cases)
        text = 'No cipher was analysed.';
        return
    end
    ciphers = cryptobench.internal.mapCells(@describeCipher, analysis.cases);
    named = @(names) cryptobench.internal.listOf(reshape(unique(names, 'stable'), 1, []));
    ivs = {'different IVs if the cipher draws any', 'the same IV'};
    % Each sentence is beside the metric that it is about.
    sentences = {
        'entropy', sprintf('We analysed %s on %s with cryptobench %s (seed %d), with one key for each cipher.', ...
                           named(ciphers), named({analysis.cases.input}), analysis.toolboxVersion, analysis.seed)
        'entropy', 'Every ciphertext was first decrypted and compared with its input.'
        'collisions', sprintf(['We analysed %s on %s with cryptobench %s (seed %d). Each input was cut or ', ...
                               'repeated to %d bytes, and each of its bits was flipped in turn. Further messages ', ...
                               'were its complement with flipped bits, copies with two bytes swapped, its first ', ...
                               'byte with zeros appended, the numbers 1 to 100 as text, and 1000 bytes of the ', ...
                               'input with flipped bits.'], named(ciphers), named({analysis.cases.input}), ...
                              analysis.toolboxVersion, analysis.seed, analysis.cases(1).bytes)
        'collisions', ['Limits are at the 5% level, and those of a worst bit allow for the number of bits. The ', ...
                       'overall verdict is at the 0.1% level, with Bonferroni''s correction for all the checks of ', ...
                       'a hash. These tests cannot show collision resistance.']
        'horizontalCorrelation', 'Correlations are over all pairs of neighbouring samples.'
        'localEntropy', 'Local entropy is the mean over 30 disjoint blocks of 1936 pixels (Wu et al., 2013).'
        'ssim', 'SSIM uses an 11x11 Gaussian window with a standard deviation of 1.5 (Wang et al., 2004).'
        'npcr', sprintf(['NPCR and UACI compare the ciphertexts of two inputs that differ by the least step in ', ...
                         'one sample, under %s. Their limits follow Wu, Noonan and Agaian (2011).'], ...
                        ivs{1 + strcmp(analysis.ivPolicy, 'fixed')})
        'npcrMean', sprintf(['The change was made at up to %d positions in turn: the middle, the first, the last, ', ...
                             'and random ones.'], analysis.trials)
        'npcrSwapped', 'One more trial swapped two samples, which keeps the sum and the histogram.'
        'keySensitivity', 'Each part of the key was changed alone, by the least step that changes the ciphertext.'
        'croppedPsnr', ['For recovery, the upper left corner of the cipher image was set to 0, or some of its ', ...
                        'samples were set to black or white (salt-and-pepper noise).']
        'nistFrequency', ['The tests of NIST SP 800-22 were run on up to one million bits of one ciphertext, with ', ...
                          'the parameters of its reference program, at the 1% level.']
        'entropy', ['Other limits are at the 5% level. The overall verdict is at the 0.1% level, with ', ...
                    'Bonferroni''s correction for all the checks of a cipher. These tests cannot show security.']};
    if cryptobench.analysis.isOfPairs(analysis)
        sentences{1, 2} = sprintf('We analysed the images that %s had made from %s with cryptobench %s (seed %d).', ...
                                  named(ciphers), named({analysis.cases.input}), analysis.toolboxVersion, ...
                                  analysis.seed);
        sentences{2, 2} = 'The cipher itself was not run, so decryption, the key, attacks and speed were not tested.';
        sentences{strcmp(sentences(:, 1), 'npcr'), 2} = ...
            ['NPCR and UACI compare the encrypted images of plain images that differ in one sample, and assume ', ...
             'one key for both. Their limits follow Wu, Noonan and Agaian (2011).'];
        sentences(strcmp(sentences(:, 1), 'npcrMean'), :) = [];
    end
    text = strjoin(sentences(ismember(sentences(:, 1), {analysis.rows.metric}), 2)', ' ');
    if ~isempty(analysis.timings)
        text = sprintf(['%s Times are the cipher''s own work, from the undisturbed samples of up to %d shuffled ', ...
                        'rounds in one process.'], text, max([analysis.timings.rounds]));
    end
    if ~isempty(analysis.published)
        text = [text, ' Values marked as quoted are from other publications, and were not checked.'];
    end
    if ~isempty(analysis.attacks)
        text = sprintf(['%s Each cipher was also attacked on one input by textbook chosen-plaintext methods, with ', ...
                        'at most %d queries.'], text, max([analysis.attacks.queries]));
    end
end

function text = describeCipher(each)
    text = each.cipher;
    if ~isempty(each.mode)
        text = sprintf('%s (%s)', text, upper(each.mode));
    end
end
