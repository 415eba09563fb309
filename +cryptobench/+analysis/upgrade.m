function analysis = upgrade(analysis)
    % UPGRADE An ANALYSIS of an earlier format in today's, with all that it held. Any other value gives [].

    current = cryptobench.analysis.emptyAnalysis();
    added = {'timings', 'published'};
    if ~(isscalar(analysis) && all(isfield(analysis, setdiff(fieldnames(current), added))))
        analysis = [];
    elseif isequal(analysis.format, 1)
        analysis = cryptobench.internal.mergeStructs(current, analysis);
        analysis.format = current.format;
        images = current.images;
        for image = analysis.images
            image.pictures = struct();
            if ~isempty(image.cropped)
                image.pictures = struct('cropped', {{[], image.cropped}}, 'noisy', {{[], image.noisy}});
            end
            images(end + 1) = image; %#ok<AGROW>
        end
        analysis.images = images;
    elseif ~all(isfield(analysis, added))
        analysis = [];
    end
end
