function charts = analysisCharts(analysis)
    % ANALYSISCHARTS The charts of an ANALYSIS, as a struct row.
    %   They have the fields that drawChart describes, a caption, and the topic that they belong to.
    %   A figure can hold only so many panels, so each shows the first few inputs and ciphers. Those that
    %   show one image take the first colour image, if there is one.

    charts = cryptobench.internal.noRecords('name', 'caption', 'topic', 'series', 'panels');
    if cryptobench.analysis.isOfHashes(analysis) && ~isempty(analysis.cases)
        charts = avalancheChart(analysis.avalanches);
        return
    elseif ~isempty(analysis.images)
        charts = imageCharts(analysis.images, cryptobench.analysis.isOfPairs(analysis));
    end
    if ~isempty(analysis.cases)
        [panels, omitted] = histogramPanels(analysis);
        charts(end + 1) = chart('histograms', ['How often each value occurs.', omitted], 'histogram', panels);
    end
    hasModes = cellfun(@(records) numel(records) > 1 && any(~isnan([records.spread])), {analysis.cases.channel});
    if any(hasModes)
        [cases, omitted] = firstFew(analysis.cases(hasModes), Inf, 3);
        charts(end + 1) = chart('channel', sprintf('How each mode spreads errors, at a bit error rate of %g.%s', ...
                                                   analysis.bitErrorRate, omitted), 'damage', ...
                                cryptobench.internal.mapCells(@channelPanel, cases));
    end
    attacks = analysis.attacks;
    [attacks, omitted] = firstFew(attacks(~cellfun('isempty', {attacks.recovered}) | ...
                                          ~cellfun('isempty', {attacks.smaller})), Inf, 3);
    recovered = cryptobench.output.attackChart(attacks);
    if ~isempty(recovered)
        charts(end + 1) = chart(recovered.name, [recovered.caption, omitted], 'attack', recovered.panels);
    end
end

function charts = imageCharts(images, isOfPairs)
    [shown, omitted, inputs, ciphers] = firstFew(images, 6, 3);
    panels = repmat({picturePanel([], '')}, numel(inputs), 1 + 2 * numel(ciphers));
    for image = shown
        row = strcmp(inputs, image.input);
        panels{row, 1} = picturePanel(image.plaintext, image.input);
        panels(row, 2 * find(strcmp(ciphers, image.cipher)) + [0, 1]) = ...
            {picturePanel(image.ciphertext, image.cipher), picturePanel(pictureOf(image, 'decrypted'), 'Decrypted')};
    end
    caption = 'Each image, its ciphertext, and the decrypted image.';
    if isOfPairs
        caption = 'Each image, and the encrypted image that was given for it.';
        panels = panels(:, 1:2)';
    end
    charts = chart('images', [caption, omitted], 'images', panels);

    featured = images(max([1, find(cellfun('size', {images.plaintext}, 3) == 3, 1)])).input;
    [images, omitted] = firstFew(images(strcmp({images.input}, featured)), 1, 3);
    colours = coloursOf(images(1).plaintext);
    names = {'correlation', 'correlationGreen', 'correlationBlue'};
    for k = 1:numel(colours)
        caption = sprintf('Each sample of %s%s against its neighbour, for up to 2000 pairs in each panel.%s', ...
                          featured, colours(k).suffix, omitted);
        charts(end + 1) = chart(names{k}, caption, 'correlation', scatterPanels(images, k, colours(k).rgb)); %#ok<AGROW>
    end
    panels = cryptobench.internal.mapCells(@keyPanels, images(~cellfun('isempty', {images.wrongKey})));
    if ~isempty(panels)
        caption = sprintf(['%s under the key and under a nearly right key, the difference of those ciphertexts, ', ...
                           'and what the nearly right key decrypts.%s'], featured, omitted);
        charts(end + 1) = chart('keys', ['The image ', caption], 'key', vertcat(panels{:}));
    end
    panels = cryptobench.internal.mapCells(@recoveryPanels, images(~cellfun('isempty', {images.cropped})));
    if ~isempty(panels)
        caption = sprintf('The damaged ciphertexts of %s, and under each what was decrypted.%s', featured, omitted);
        charts(end + 1) = chart('recovery', caption, 'damage', vertcat(panels{:}));
    end
end

function made = avalancheChart(avalanches)
    shown = firstFew(avalanches, 1, 4);
    panels = cell(numel(shown), 2);
    for k = 1:numel(shown)
        panels(k, :) = {sharePanel(shown(k).byInputBit, shown(k).cipher, 'Bit of the message', 'Bits flipped (%)'), ...
                        sharePanel(shown(k).byOutputBit, shown(k).cipher, 'Bit of the digest', 'Times flipped (%)')};
    end
    caption = sprintf(['How much of the digest each bit of the message flips, and how often each bit of the ', ...
                       'digest flips, for %s. Both should be near 50%%. At most four hashes are shown.'], ...
                      shown(1).input);
    made = chart('avalanche', caption, 'avalanche', panels);
end

function panel = sharePanel(shares, name, xLabel, yLabel)
    panel = struct('draw', @drawShares, 'title', cryptobench.internal.printable(name, 24), 'xLabel', xLabel, ...
                   'yLabel', yLabel, 'shares', shares);
end

function drawShares(plotAxes, panel, ~)
    count = numel(panel.shares);
    cryptobench.output.drawColumns(plotAxes, 0:count, panel.shares, [0, 0.4, 0.75]);
    set(plotAxes, 'XLim', [0, count], 'XTick', unique(round(count * (0:4) / 4)), 'YLim', [0, 100], 'YTick', 0:25:100);
end

function made = chart(name, caption, topic, panels)
    made = struct('name', name, 'caption', caption, 'topic', topic, 'series', {{}}, 'panels', {panels});
end

function [records, omitted, inputs, ciphers] = firstFew(records, mostInputs, mostCiphers)
    % OMITTED is a sentence for the caption, if some are left out.
    [inputs, ciphers] = deal(unique({records.input}, 'stable'), unique({records.cipher}, 'stable'));
    [inputs, ciphers] = deal(inputs(1:min(end, mostInputs)), ciphers(1:min(end, mostCiphers)));
    isShown = ismember({records.input}, inputs) & ismember({records.cipher}, ciphers);
    records = reshape(records(isShown), 1, []);
    omitted = '';
    if ~all(isShown)
        omitted = ' Not all inputs and ciphers fit in this figure.';
    end
end

function picture = pictureOf(image, name)
    picture = [];
    if isfield(image.pictures, name)
        picture = image.pictures.(name);
    end
end

function colours = coloursOf(pixels)
    % Only three channels are known to be red, green and blue. Any others are shown together.
    colours = struct('suffix', '', 'rgb', [0.35, 0.35, 0.35]);
    if size(pixels, 3) == 3
        colours = struct('suffix', {' (red)', ' (green)', ' (blue)'}, ...
                         'rgb', {[0.8, 0.15, 0.1], [0, 0.55, 0.25], [0, 0.4, 0.75]});
    end
end

function pixels = channelOf(pixels, channel)
    if size(pixels, 3) == 3
        pixels = pixels(:, :, channel);
    end
end

function [panels, omitted] = histogramPanels(analysis)
    % A row of panels for each input, or for each of its colours: the plaintext, and then its ciphertexts.
    [cases, omitted, inputs, ciphers] = firstFew(analysis.cases, 4, 3);
    panels = cell(0, 1 + numel(ciphers));
    for input = reshape(inputs, 1, [])
        images = analysis.images(strcmp({analysis.images.input}, input{1}));
        colours = coloursOf([]);
        if ~isempty(images)
            colours = coloursOf(images(1).plaintext);
        end
        for k = 1:numel(colours)
            panels(end + 1, :) = {picturePanel([], '')}; %#ok<AGROW>
            for each = cases(strcmp({cases.input}, input{1}))
                counts = {each.plainCounts, each.cipherCounts};
                for image = images(strcmp({images.cipher}, each.cipher) & numel(colours) == 3)
                    counts = cryptobench.internal.mapCells(@(pixels) cryptobench.metrics.histogram(channelOf(pixels, ...
                                                                                                             k)), ...
                                                           {image.plaintext, image.ciphertext});
                end
                panels{end, 1} = histogramPanel(counts{1}, each.input, colours(k));
                panels{end, 1 + find(strcmp(ciphers, each.cipher))} = histogramPanel(counts{2}, each.cipher, ...
                                                                                     colours(k));
            end
        end
    end
end

function panels = scatterPanels(images, channel, rgb)
    pictures = {images(1).plaintext, images.ciphertext}';
    names = {'Plain', images.cipher}';
    inDirection = @(direction) cellfun(@(pixels, name) scatterPanel(channelOf(pixels, channel), name, direction, ...
                                                                    rgb), ...
                                       pictures, names, 'UniformOutput', false);
    panels = [inDirection('horizontal'), inDirection('vertical'), inDirection('diagonal')];
end

function panels = keyPanels(image)
    own = cryptobench.corpus.thumbnail(image.ciphertext, 256);
    other = pictureOf(image, 'nearKey');
    difference = [];
    if isequal(size(own), size(other))
        difference = max(own, other) - min(own, other);
    end
    panels = {picturePanel(own, image.cipher), picturePanel(other, 'Nearly right key'), ...
              picturePanel(difference, 'Difference'), picturePanel(image.wrongKey, 'Decrypted with it')};
end

function panels = recoveryPanels(image)
    panels = cell(2, 0);
    for damage = cryptobench.analysis.damages()
        pair = [pictureOf(image, damage.name), {[], []}];
        panels(:, end + 1) = {picturePanel(pair{1}, damage.title)
                              picturePanel(pair{2}, cryptobench.internal.printable(image.cipher, 14))}; %#ok<AGROW>
    end
end

function panel = picturePanel(pixels, name)
    panel = cryptobench.output.imagePanel(pixels, cryptobench.internal.printable(name, 20));
end

function panel = histogramPanel(counts, name, colour)
    panel = struct('draw', @drawHistogram, 'title', [cryptobench.internal.printable(name, 18), colour.suffix], ...
                   'xLabel', 'Value', 'yLabel', 'Count', 'counts', counts, 'rgb', colour.rgb);
end

function drawHistogram(plotAxes, panel, ~)
    cryptobench.output.drawColumns(plotAxes, -0.5:255.5, panel.counts, panel.rgb);
    % An axis that reaches at least 8 has its ticks on whole numbers.
    highest = max(8, max(panel.counts));
    scale = cryptobench.output.valueAxis([0, highest], 'Y', 'linear', 4);
    set(plotAxes, scale{:}, 'XLim', [-4, 259], 'XTick', [0, 64, 128, 192, 255], 'YLim', [0, 1.08 * highest]);
end

function panel = scatterPanel(pixels, name, direction, rgb)
    panel = struct('draw', @(plotAxes, ~, ~) drawNeighbours(plotAxes, pixels, direction, rgb), ...
                   'title', [cryptobench.internal.printable(name, 16), ', ', direction], ...
                   'xLabel', 'Sample', 'yLabel', 'Its neighbour');
end

function drawNeighbours(plotAxes, pixels, direction, colour)
    [first, second] = cryptobench.pixels.neighbourPairs(pixels, direction);
    shown = 1:numel(first);
    if numel(shown) > 2000
        % The choice is random, because equal steps could line up with the image's rows or the cipher's blocks.
        restore = cryptobench.arith.useSeed(0, 'scatter'); %#ok<NASGU>
        shown = cryptobench.arith.randomIntegers(numel(first), 2000);
    end
    line('Parent', plotAxes, 'XData', first(shown), 'YData', second(shown), 'LineStyle', 'none', 'Marker', 'o', ...
         'MarkerSize', 1.2, 'Color', colour, 'MarkerFaceColor', colour);
    largest = double(intmax(class(pixels)));
    ticks = round(largest * [0, 0.5, 1]);
    labels = cryptobench.internal.exactNumbers(ticks);
    set(plotAxes, 'XLim', largest * [-0.02, 1.02], 'XTick', ticks, 'XTickLabel', labels, ...
        'YLim', largest * [-0.02, 1.02], 'YTick', ticks, 'YTickLabel', labels);
end

function panel = channelPanel(each)
    spread = [each.channel.spread]';
    panel = struct('draw', @cryptobench.output.drawDots, 'title', cryptobench.internal.printable(each.cipher, 24), ...
                   'xLabel', 'Mode', 'yLabel', 'Wrong bits for each flipped bit', ...
                   'categories', {upper({each.channel.mode})}, 'yScale', 'auto', 'middle', spread, ...
                   'low', NaN(size(spread)), 'high', NaN(size(spread)));
end
