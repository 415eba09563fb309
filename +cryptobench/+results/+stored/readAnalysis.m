function analysis = readAnalysis(path)
    % READANALYSIS The analysis that cryptobench.output.writeAnalysis saved in the file PATH.

    try
        saved = cryptobench.internal.fromMatBytes(cryptobench.internal.readBytes(path));
        analysis = saved.analysis;
        savedFormat = analysis.format;
    catch
        error('cryptobench:badResults', '%s is damaged, or is not an analysis.', path);
    end
    if ~(isscalar(savedFormat) && ismember(savedFormat, 1:cryptobench.analysis.emptyAnalysis('format')))
        error('cryptobench:newerFormat', '%s was saved by a newer version of cryptobench. Update to read it.', path);
    end
    analysis = cryptobench.analysis.upgrade(analysis);
    if isempty(analysis)
        error('cryptobench:badResults', '%s is damaged: parts of the analysis are missing.', path);
    end
end
