function notes = caveats(data)
    % CAVEATS A cell row of sentences on the checks that the DATA from observe do not allow.

    % Each row is a condition, and the note that the reader gets if it holds.
    pixels = data.plainImage;
    sampleCount = numel(data.toSamples(data.ciphertext));
    isBytes = isempty(data.values);
    cases = {isempty(pixels), 'The input is not an image, so there is no pixel correlation, nor any other image check.'
             isBytes && isa(pixels, 'uint16'), ...
             'Correlation, NPCR and UACI count 16-bit samples. Entropy and the histogram count bytes.'
             ~isempty(pixels) && sampleCount > numel(data.cipherImage), ...
             'The ciphertext is longer than the image. The cipher image and its checks use only the first part.'
             isBytes && ~isequal(size(data.cipherImage), size(pixels)), ...
             'There is no MSE, PSNR or SSIM, because the cipher image has another size than the plain one.'
             isBytes && ~isempty(pixels) && size(pixels, 1) * size(pixels, 2) < 30 * 1936, ...
             'Local entropy needs 58,080 pixels, which are 30 blocks of 1936.'
             ~isBytes && data.hasIdeal, ...
             sprintf('The ciphertext is compared with random data of %d different values.', data.largest + 1)
             ~data.hasIdeal, 'The values of the ciphertext are fractions. Their sizes are measured in 256 steps.'
             ~isBytes, 'The checks of bits, of single channels, of damage and of local entropy need bytes.'
             isBytes && numel(data.ciphertext) < 5 * 256, 'Chi-square gets no verdict below 1280 bytes of ciphertext.'
             ~isBytes && sampleCount < 5 * (data.largest + 1), ...
             'Chi-square gets no verdict with fewer than five samples for each value.'};
    notes = reshape(cases([cases{:, 1}], 2), 1, []);
end
