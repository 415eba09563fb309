function picture = cipherImage(samples, pixels, ownShape)
    % CIPHERIMAGE The SAMPLES of the ciphertext of the image PIXELS as an image, or [] if PIXELS is empty.
    %   If the cipher returned an image, its size OWNSHAPE is kept. Otherwise the first samples fill the
    %   input's shape or, if there are too few, as many columns as they can.

    picture = [];
    if isempty(pixels)
        return
    end
    shape = size(pixels);
    if cryptobench.pixels.isImageShape(ownShape) && prod(ownShape) == numel(samples)
        shape = ownShape;
    elseif numel(samples) < numel(pixels)
        shape = [shape(1), min(shape(2), floor(numel(samples) / shape(1)))];
    end
    picture = reshape(samples(1:prod(shape)), shape);
end
