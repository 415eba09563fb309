function result = audit(varargin)
    % AUDIT Check the numbers that a paper prints, without running any cipher.
    %   RESULT = cryptobench.audit(TABLES, ...) checks that throughput, energy, totals and averages follow from
    %   the times, allowing for the rounding of both. It also points out times that fall as the input grows, and
    %   a cascade that beats its own part. TABLES is the name of a CSV file, or a cell of those, each typed from
    %   the paper as for cryptobench.compare. Their titles or headers must say what they hold, and in which unit.
    %   RESULT = cryptobench.audit('Size', SIZE, 'Entropy', VALUES, ...) says whether each reported statistic of a
    %   cipher image of bytes fails its test, or is too good to be true. One call may do both.
    %
    %   Options. Each of the four statistics is a vector of doubles, as they are printed:
    %     Size          [HEIGHT, WIDTH] of the image. Add the channels for values over all of them together
    %     Entropy       bits per byte
    %     NPCR, UACI    percent
    %     Correlation   of neighbouring pixels
    %     Quiet         true prints nothing (false)
    %
    %   RESULT has a conclusion in words, a cell row of notes on what was assumed or not checked, and findings:
    %   a struct row with one element for each value that was checked, and one for each oddity in the times.
    %   Its fields are subject, verdict ('passes' or 'fails') and explanation.
    %
    %   Example:
    %     >> result = cryptobench.audit('Size', [256 256], 'Entropy', 7.9993, 'NPCR', 99.61, 'Quiet', true);
    %     >> disp(strjoin({result.findings.verdict}))
    %     fails passes
    %
    %
    %   See also cryptobench.compare, cryptobench.analyze.

    defaults = struct('Size', [], 'Entropy', [], 'NPCR', [], 'UACI', [], 'Correlation', [], 'Quiet', false);
    tables = {};
    if mod(nargin, 2) == 1 && ~(ischar(varargin{1}) && any(strcmpi(varargin{1}, fieldnames(defaults))))
        tables = reshape(cryptobench.internal.asList(varargin{1}), 1, []);
        varargin(1) = [];
    elseif nargin > 0 && ischar(varargin{1}) && isrow(varargin{1}) && cryptobench.internal.isFile(varargin{1}) && ...
           ~any(strcmpi(varargin{1}, fieldnames(defaults)))
        error('cryptobench:badOption', 'Give several TABLES as one list, such as {''a.csv'', ''b.csv''}.');
    end
    options = checkOptions(cryptobench.internal.parseOptions(defaults, varargin), isempty(tables));

    [entries, readingNotes] = readTables(tables);
    [findings, notes] = cryptobench.published.auditTimes(entries);
    if ~isempty(options.Size)
        statistics = cryptobench.published.auditStatistics(options.Size, options);
        findings(end + (1:numel(statistics))) = statistics;
    end
    failed = findings(strcmp({findings.verdict}, 'fails'));
    result = struct('conclusion', conclude(numel(findings), numel(failed)), 'findings', findings, ...
                    'notes', {[readingNotes, notes]});
    if ~options.Quiet
        part = @cryptobench.output.block;
        lines = cryptobench.internal.mapCells(@(each) [each.subject, '. ', each.explanation], failed);
        fprintf('%s', cryptobench.output.toConsole([{part('conclusion', result.conclusion), part('list', lines)}, ...
                                                    cryptobench.internal.mapCells(@(text) part('warning', text), ...
                                                                                  result.notes)]));
        if nargout == 0
            clear('result');  % The answer is printed, and the whole value would scroll it away.
        end
    end
end

function options = checkOptions(options, hasNoTables)
    options.Quiet = cryptobench.internal.asFlag(options.Quiet, 'Quiet');
    % The range of each statistic, and the values that can only be a share that was not turned into percent.
    ranges = {'Entropy', [0, 8], [NaN, NaN]; 'NPCR', [0, 100], [0.98, 1]; 'UACI', [0, 100], [0.32, 0.35]
              'Correlation', [-1, 1], [NaN, NaN]};
    for each = ranges'
        [name, range, shares] = each{:};
        values = options.(name);
        if ~(isnumeric(values) && isreal(values) && all(values(:) >= range(1) & values(:) <= range(2)))
            error('cryptobench:badOption', '%s must hold numbers from %g to %g, but is %s.', name, range(1), ...
                  range(2), ...
                  cryptobench.internal.describe(values));
        elseif any(values(:) >= shares(1) & values(:) <= shares(2))
            error('cryptobench:badOption', '%s is in percent, but these values look like shares. Multiply by 100.', ...
                  name);
        end
        options.(name) = reshape(full(double(values)), 1, []);
    end
    shape = options.Size;
    if isempty([options.Entropy, options.NPCR, options.UACI, options.Correlation])
        if hasNoTables || ~isempty(shape)
            error('cryptobench:missingInput', ...
                  'Give the files of tables, or Size with Entropy, NPCR, UACI or Correlation.');
        end
    elseif ~(isnumeric(shape) && any(numel(shape) == [2, 3]) && isreal(shape) && all(mod(shape, 1) == 0) && ...
             all(shape >= 1) && all(shape(1:2) > 1) && prod(double(shape)) >= 1280)
        error('cryptobench:badOption', ['Size must be that of an image with at least 1280 samples, such as ', ...
                                        '[256 256], because the limits depend on it. It is %s.'], ...
              cryptobench.internal.describe(shape));
    end
    options.Size = double(shape);
end

function [entries, notes] = readTables(tables)
    entries = [];
    notes = cell(1, 0);
    sizes = [];
    for k = 1:numel(tables)
        path = cryptobench.internal.absolutePath(tables{k}, 'Each of TABLES');
        try
            [own, ownNotes] = cryptobench.published.typed.readTable(path, '', '', sizes, true);
        catch cause
            advice = regexprep(cause.message, '([Gg])ive (Unit|Metric)', '$1ive the $2 in the title');
            error(cause.identifier, '%s', regexprep(advice, ', or give the Unit in the title', ''));
        end
        [~, stem, extension] = fileparts(path);
        [own.table] = deal(sprintf('%d (%s)', k, cryptobench.internal.printable([stem, extension])));
        entries = [entries, own]; %#ok<AGROW>
        notes = [notes, ownNotes]; %#ok<AGROW>
        sizes = [entries.bytes];
    end
end

function text = conclude(checked, failed)
    text = sprintf('%d of %d checks fail.', failed, checked);
    if checked == 0
        text = 'Nothing could be checked: no value was found that can be computed from the others.';
    elseif failed == 0
        text = sprintf('Nothing is wrong in the %d values that could be checked.', checked);
    end
end
