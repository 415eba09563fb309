function tables = reportTables(results)
    % REPORTTABLES The numbers of every table in the report of RESULTS, as a cell row of table data.
    %   The console, the page, the table files and the figures all take their numbers from here,
    %   so they cannot disagree. A table with one metric has a row for each input. A table with
    %   several metrics has a row for each metric, pooled over the inputs. So has a table whose metric
    %   uses no input. Columns are ciphers.
    %
    %   Table data is the table's layout (see results.tableOf) with these fields added:
    %     headings          the names of the ciphers, and backendNote: see cipherHeadings
    %     titles            the same without key size and mode, which may differ in the paper
    %     hasSizes          true if it has a row for each input
    %     isNamed           true if the names of the rows are shown, and not only their sizes
    %     measured          struct row with one element per table row: name, metric, unit, bytes
    %                       (NaN if pooled), and middle, low, high and isUnresolved for each cipher
    %     publishedValues   the same for the values in the paper

    plan = cryptobench.results.outline(results);
    measured = cryptobench.results.measurements(results.samples, results.run);
    [measured.headings, measured.backendNote] = cryptobench.results.cipherHeadings(results.run);
    tables = cryptobench.internal.mapCells(@(layout) fillTable(layout, measured, plan.published), plan.tables);
end

function tableData = fillTable(layout, measured, published)
    tableData = layout;
    [isRun, columns] = ismember(layout.ciphers, measured.ciphers);
    tableData.headings = layout.ciphers;
    tableData.headings(isRun) = measured.headings(columns(isRun));
    tableData.titles = layout.ciphers;
    tableData.titles(isRun) = {measured.run.ciphers(columns(isRun)).title};
    tableData.backendNote = measured.backendNote;
    inputs = cryptobench.results.inGroup(measured.groups, layout.group);
    published = published(strcmp({published.table}, layout.id));
    [sizes, names] = cryptobench.published.rowsOf(published);

    [ours, theirs] = deal(repmat(blankRow(layout, 1, '', NaN), 1, 0));
    quantity = cryptobench.results.metricInfo(layout.metrics{1});
    tableData.hasSizes = isscalar(layout.metrics) && quantity.usesInput;
    if strcmp(quantity.source, 'keygen')
        % Much of key generation is M code on either backend.
        tableData.backendNote = strrep(tableData.backendNote, 'in native code', 'with the native backend');
    elseif endsWith(quantity.metric, '_bytes')
        tableData.backendNote = '';
    end
    if tableData.hasSizes
        for k = inputs
            row = blankRow(layout, 1, measured.run.inputs(k).name, measured.bytes(k));
            ours(end + 1) = withMeasured(row, measured, layout.ciphers, k, 'overall'); %#ok<AGROW>
        end
        for k = 1:numel(sizes)
            row = blankRow(layout, 1, names{k}, sizes(k));
            theirs(end + 1) = withPublished(row, published, layout.ciphers, names{k}); %#ok<AGROW>
        end
    end
    if ~isempty(layout.pooling) || ~tableData.hasSizes
        for m = 1:numel(layout.metrics)
            row = blankRow(layout, m, '', NaN);
            ours(end + 1) = withMeasured(row, measured, layout.ciphers, inputs, layout.pooling); %#ok<AGROW>
            theirs(end + 1) = withPublished(row, published, layout.ciphers, ''); %#ok<AGROW>
        end
    end
    tableData.measured = ours;
    tableData.publishedValues = theirs(arrayfun(@(row) any(~isnan(row.middle)), theirs));
    study = measured.run.study;
    tableData.isNamed = ~tableData.hasSizes || isempty(study) || study.hasUsersInputs || ...
        numel(unique(measured.bytes(inputs))) < numel(inputs) || numel(unique(sizes)) < numel(sizes);
end

function row = blankRow(layout, m, name, bytes)
    quantity = cryptobench.results.metricInfo(layout.metrics{m});
    if ~isscalar(layout.metrics) || ~quantity.usesInput
        name = sprintf('%s (%s)', quantity.title, layout.units{m});
    end
    unknown = NaN(size(layout.ciphers));
    row = struct('name', name, 'metric', quantity.metric, 'unit', layout.units{m}, 'bytes', bytes, ...
                 'middle', unknown, 'low', unknown, 'high', unknown, 'isUnresolved', false(size(unknown)));
end

function row = withMeasured(row, measured, ciphers, inputs, pooling)
    scale = cryptobench.results.unitScale(row.unit, row.metric);
    [middle, low, high] = cryptobench.results.estimate(measured, row.metric, ciphers, inputs, pooling);
    [row.middle, row.low, row.high] = deal(middle / scale, low / scale, high / scale);
    if strcmp(row.metric, 'memory')
        % Memory that was read but has no value was too small to measure.
        readings = measured.sources.encryptMemory(1, inputs, :);
        row.isUnresolved = isnan(middle) & ismember(ciphers, measured.ciphers(all(~isnan(readings), 2)));
    end
end

function row = withPublished(row, published, ciphers, inputName)
    values = cryptobench.published.valuesOf(published, row.metric, ciphers, row.bytes, {inputName}) / ...
        cryptobench.results.unitScale(row.unit, row.metric);
    % Converting to the base unit and back can change the last bit. Rounding restores the paper's digits.
    row.middle = sscanf(sprintf('%.12g ', values), '%f')';
end
