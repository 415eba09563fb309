function known = kinds()
    % KINDS The kinds of output, as a struct. Each field has the words for its kind in a message.

    known.benchmark = 'a benchmark';
    known.study = 'a study';
    known.analysis = 'an analysis';
    known.attack = 'an attack';
    known.map = 'the analysis of a map';
    known.comparison = 'a comparison';
    known.figures = 'the figures of a report';
    known.ciphertexts = 'the ciphertexts of a study';
    known.readings = 'the readings of a study';
    known.index = 'the index of several studies';
end
