function picture = forFigure(image)
    % FORFIGURE The IMAGE at the size at which an analysis keeps the pictures that only a figure needs.

    picture = cryptobench.corpus.thumbnail(image, 256);
end
