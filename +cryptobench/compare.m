function comparison = compare(a, b, varargin)
    % COMPARE Compare two runs, or a run and a table from a paper.
    %   COMPARISON = cryptobench.compare(A, B, ...) prints and returns how they differ. Each
    %   of A and B is results, the name of a results folder, or the name of a CSV or Markdown
    %   file with a table of ciphers and sizes. Ciphers are matched by label, title or a usual
    %   name such as AES-256, and inputs by size. docs/comparing.md describes such files.
    %
    %   Options:
    %     Metric   what to compare, such as 'decrypt_time' or 'keygen_time' (for two runs, the
    %              times that both have; for a table, what it states, or else 'encrypt_time')
    %     Unit     the unit of a table's values where it states none, such as 'ms' (none)
    %     Output   folder for report.html, and for the ratios as CSV, LaTeX and a figure (none)
    %     Quiet    true prints nothing (false)
    %
    %   COMPARISON has four struct arrays and two cells of sentences:
    %     ratios      cipher, input, bytes, metric, a, b, ratio: the measured or published values
    %                 in base units (seconds for times), and a / b. ratioLow and ratioHigh give its
    %                 95% interval if both sides are runs of several processes, and are NaN if not.
    %                 Key generation has no input, and its bytes are NaN
    %     ranks       input, bytes, metric, tau: Kendall's tau of the ciphers' order, from 1
    %                 (the same) to -1 (reversed)
    %     verdicts    claim, a, b: a study's claims whose verdicts differ, and pairs of
    %                 ciphers that are clearly in opposite order
    %     setup       item, a, b: what differed in machine, settings, ciphers and inputs
    %     unmatched   what is on only one of the two sides
    %     notes       what was assumed in reading a table
    %
    %   Example:
    %     >> a = cryptobench.benchmark('mxor', 'Sizes', [100 1000], 'Quiet', true);
    %     >> b = cryptobench.benchmark('mxor', 'Sizes', 1000, 'Quiet', true);
    %     >> comparison = cryptobench.compare(a, b, 'Quiet', true);
    %     >> disp(strjoin({comparison.ratios.metric}))
    %     encrypt_time decrypt_time
    %
    %
    %   See also cryptobench.loadResults, cryptobench.benchmark.

    cryptobench.internal.requireArguments(nargin, {'A', 'B'});
    options = cryptobench.internal.parseOptions(struct('Metric', '', 'Unit', '', 'Output', [], 'Quiet', false), ...
                                                varargin);
    isQuiet = cryptobench.internal.asFlag(options.Quiet, 'Quiet');
    unit = cryptobench.internal.asText(options.Unit, 'Unit');
    metric = cryptobench.internal.asText(options.Metric, 'Metric');
    if ~isempty(metric)
        quantity = cryptobench.results.metricInfo(metric);
        metric = quantity.metric;
    end
    if ~isempty(options.Output)
        place = cryptobench.folders.prepare(cryptobench.internal.absolutePath(options.Output, 'Output'), ...
                                            'comparison', {'report.html', 'ratios.csv'});
    end
    [a, nameA] = resolve(a, 'A');
    [b, nameB] = resolve(b, 'B');

    [a, b, notes] = withOneEstimate(a, b);
    metric = usualMetric({a, b}, metric);
    % Read a table first, because it says which metric to take from a run.
    if ischar(b) && ~ischar(a)
        [sideB, sideA] = readSides(b, a, metric, unit);
    else
        [sideA, sideB] = readSides(a, b, metric, unit);
    end
    found = cryptobench.published.sideBySide(sideA, sideB);
    found.notes = [notes, found.notes];
    if ~isempty(options.Output)
        cryptobench.output.writeComparison(found, {nameA, nameB}, place);
    end
    if ~isQuiet
        fprintf('\n%s', cryptobench.output.toConsole(cryptobench.output.comparisonPage(found, {nameA, nameB}, {})));
    end
    if nargout > 0 || isQuiet
        comparison = found;
    end
end

function [source, name] = resolve(source, argument)
    if ~(ischar(source) || isa(source, 'string'))
        source = cryptobench.results.requireResults(source, [argument, ', if not a folder or a CSV file,']);
        name = sprintf('the run of %s', source.run.started);
        return
    end
    source = cryptobench.internal.absolutePath(source, argument);
    name = cryptobench.internal.printable(source);
    if cryptobench.internal.isFolder(source)
        source = cryptobench.results.stored.readFolder(source);
    elseif ~cryptobench.internal.isFile(source)
        error('cryptobench:missingResults', '%s must be a results folder or a CSV file, but %s does not exist.', ...
              argument, source);
    elseif endsWith(source, strcat(filesep, {'run.json', 'samples.csv'}))
        source = cryptobench.results.stored.readFolder(fileparts(source));
    end
end

function [a, b, notes] = withOneEstimate(a, b)
    % Every run has medians, but an older one did not record which samples were disturbed.
    notes = {};
    if ~ischar(a) && ~ischar(b) && ~strcmp(a.run.settings.estimate, b.run.settings.estimate)
        a.run.settings.estimate = 'median';
        b.run.settings.estimate = 'median';
        notes = {'One run is from before version 1.2, so the medians of all samples are compared on both sides.'};
    end
end

function metric = usualMetric(sides, metric)
    % A table is read as one of encryption unless it says otherwise. That cannot be meant beside a run without ciphers.
    isRun = ~cellfun(@ischar, sides);
    if isempty(metric) && nnz(isRun) == 1
        operations = cryptobench.results.operationsOf(sides{isRun}.run);
        if isscalar(operations)
            metric = [operations.name, '_time'];
        elseif ~strcmp(operations(1).name, 'encrypt')
            error('cryptobench:badOption', 'Give Metric, such as sign_time, to say what the table holds.');
        end
    end
end

function [first, second] = readSides(first, second, metric, unit)
    metrics = {metric};
    if isempty(metric) && ~ischar(first)
        operations = cryptobench.results.operationsOf(first.run);
        metrics = strcat({operations.name}, '_time');
        if first.run.settings.keyGeneration && second.run.settings.keyGeneration
            metrics{end + 1} = 'keygen_time';
        end
    end
    first = cryptobench.published.sideOf(first, metrics, unit, sizesOf(second, metric, unit));
    if ~ischar(second)
        metrics = first.metrics;
    end
    second = cryptobench.published.sideOf(second, metrics, unit, [first.inputs.bytes]);
    [~, ~, reasons] = cryptobench.published.partners(first, second);
    first.notes = [first.notes, reasons];
end

function sizes = sizesOf(source, metric, unit)
    if ~ischar(source)
        sizes = [source.run.inputs.bytes];
        return
    end
    try
        side = cryptobench.published.sideOf(source, {metric}, unit, []);
        sizes = [side.inputs.bytes];
    catch
        % The other table's sizes may make this one clear. If not, reading it again gives the same error.
        sizes = [];
    end
end
