function analysis = withCase(analysis, rows, data, cipher, input)
    % WITHCASE Add to an ANALYSIS the ROWS from judge and the DATA from observe, for one CIPHER on one INPUT.

    analysis.rows(end + (1:numel(rows))) = rows;
    options = cryptobench.internal.mergeStructs(struct('Mode', ''), cipher.options);
    shownBytes = data.ciphertext;
    if ~isempty(data.values)
        shownBytes = data.toShades(data.values);
    end
    analysis.cases(end + 1) = struct('cipher', cipher.label, 'input', input.name, 'mode', options.Mode, ...
                                     'bytes', numel(input.bytes), 'ciphertextBytes', numel(data.ciphertext), ...
                                     'reading', {data.reading}, 'keyParts', fieldOrEmpty(data.key, 'parts'), ...
                                     'channel', data.channel, ...
                                     'plainCounts', cryptobench.metrics.histogram(data.plaintext), ...
                                     'cipherCounts', cryptobench.metrics.histogram(shownBytes));
    if ~isempty(data.cipherImage)
        analysis.images(end + 1) = struct('cipher', cipher.label, 'input', input.name, 'plaintext', data.plainImage, ...
                                          'ciphertext', data.cipherImage, ...
                                          'wrongKey', fieldOrEmpty(data.wronglyDecrypted, 'decrypted'), ...
                                          'cropped', fieldOrEmpty(data.recovered, 'cropped'), ...
                                          'noisy', fieldOrEmpty(data.recovered, 'noisy'), 'pictures', data.pictures);
    end
end

function value = fieldOrEmpty(record, field)
    value = [];
    if ~isempty(record)
        value = record.(field);
    end
end
