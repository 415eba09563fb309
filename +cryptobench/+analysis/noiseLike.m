function image = noiseLike(input)
    % NOISELIKE A random image of the size and class of the pixels of an INPUT from readInputs.

    samples = cryptobench.analysis.asSamples(cryptobench.arith.randomBytes(numel(input.bytes)), input.pixels);
    image = reshape(samples, size(input.pixels));
end
