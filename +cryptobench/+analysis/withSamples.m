function data = withSamples(data, reading)
    % WITHSAMPLES Add the fields that read a ciphertext as samples to the DATA of observe, which lists them.
    %   READING is from cryptobench.schemes.user.onBytes.

    range = reading.range;
    pixels = data.plainImage;
    data.hasIdeal = ~strcmp(range.kind, 'fractions');
    data.largest = range.highest - range.lowest;
    if strcmp(range.kind, 'bytes')
        data.toSamples = @(bytes) cryptobench.analysis.asSamples(bytes, pixels);
        data.largest = double(intmax(class(data.toSamples(data.ciphertext(1:min(end, 2))))));
    elseif ~data.hasIdeal
        data.toSamples = @(bytes) double(cryptobench.pixels.toShades(range.toValues(bytes)));
    elseif isempty(range.letters)
        data.toSamples = @(bytes) min(max(range.toValues(bytes), range.lowest), range.highest) - range.lowest;
    else
        ranks = max(0, cumsum(ismember(0:255, range.letters)) - 1);
        data.toSamples = @(bytes) ranks(double(bytes) + 1);
        data.largest = ranks(end);
    end
    samples = data.toSamples(data.ciphertext);
    data.values = [];
    shades = @(samples) samples;
    if isa(samples, 'double')
        data.values = samples;
        largest = max(1, data.largest);
        shades = @(samples) uint8(255 * samples / largest);
    end
    data.toShades = shades;
    data.cipherImage = cryptobench.analysis.cipherImage(shades(samples), pixels, reading.shape);
end
