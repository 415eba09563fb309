function value = emptyAnalysis(field)
    % EMPTYANALYSIS An analysis of nothing, which shows the fields of every analysis. Or only one FIELD of it.
    %   help cryptobench.analyze explains them. The format is that of the file analysis.mat.
    %   The pictures of an image are thumbnails for the figures, as far as they could be made: decrypted, nearKey (the
    %   ciphertext under a nearly right key), and for each of the damages a cell of the image before and after
    %   decryption.

    none = @cryptobench.internal.noRecords;
    value = struct('format', 2, 'toolboxVersion', cryptobench.internal.toolboxVersion(), 'seed', NaN, ...
                   'ivPolicy', '', 'bitErrorRate', NaN, 'trials', NaN, 'notes', {cell(1, 0)});
    value.verdicts = none('cipher', 'verdict', 'checks', 'failed', 'failedByChance', 'p', 'reason');
    value.rows = none('cipher', 'input', 'channel', 'metric', 'plaintext', 'ciphertext', 'expected', 'low', 'high', ...
                      'verdict', 'p', 'level');
    value.images = none('cipher', 'input', 'plaintext', 'ciphertext', 'wrongKey', 'cropped', 'noisy', 'pictures');
    value.cases = none('cipher', 'input', 'mode', 'bytes', 'ciphertextBytes', 'reading', 'keyParts', 'channel', ...
                       'plainCounts', 'cipherCounts');
    value.attacks = none('cipher', 'input', 'verdict', 'queries', 'plaintext', 'ciphertext', 'cipherImage', ...
                         'recovered', 'findings', 'untried', 'notes', 'smaller', 'seed');
    value.failures = none('cipher', 'input', 'message');
    value.timings = none('cipher', 'input', 'bytes', 'operation', 'backend', 'mode', 'rounds', 'seconds', ...
                         'secondsLow', 'secondsHigh', 'bytesPerSecond', 'timesAes');
    value.published = none('cipher', 'input', 'channel', 'metric', 'ciphertext');
    if nargin > 0
        value = value.(field);
    end
end
