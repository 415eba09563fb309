function pixels = fromInput(input)
    % FROMINPUT The image in an INPUT from corpus.item, as a uint8 or uint16 array, or [] if it is no image.

    pixels = [];
    shape = input.like.shape;
    if cryptobench.pixels.isImageShape(shape) && strcmp(input.like.class, 'uint16')
        pixels = reshape(cryptobench.internal.littleEndian(input.bytes, 'uint16'), shape);
    elseif cryptobench.pixels.isImageShape(shape) && numel(input.bytes) == prod(shape)
        pixels = reshape(input.bytes, shape);
    end
end
