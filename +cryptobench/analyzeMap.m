function result = analyzeMap(step, start, varargin)
    % ANALYZEMAP Where a map is chaotic: its Lyapunov exponents, bifurcation diagram, histogram and cycle.
    %   RESULT = cryptobench.analyzeMap(STEP, START, 'Parameters', VALUES, ...) follows one orbit for each of the
    %   VALUES. STEP is a function handle for one step, NEXT = STEP(X, PARAMETER). START is the first X: a vector of
    %   finite real doubles, of any length. No Jacobian is needed. A map without a parameter may be NEXT = STEP(X).
    %
    %   Options:
    %     Parameters  vector of real values of the parameter (none)
    %     Steps       how many steps are measured on each orbit, after a tenth as many are left out
    %                 (50000 in all, but at least 5000 on each)
    %     At          the parameter for the histogram and the cycle (that with the largest exponent)
    %     CycleSteps  how many steps the search for a cycle may take (1000000)
    %     Output      folder for report.html, exponents.csv and the figures (none: nothing is written)
    %     Quiet       true prints nothing (false)
    %
    %   RESULT has a conclusion in words, the option steps, and a row for each parameter in these:
    %     parameters   the values, or NaN for a map without one
    %     exponents    all Lyapunov exponents in nats a step, the largest first. NaN if the orbit diverges
    %     behaviour    cell of 'chaotic' if the largest is above 3 * log(Steps) / Steps, 'not chaotic', 'diverges',
    %                  or 'collapses' if the map is chaotic but rounding ends this orbit in a short cycle
    %     bifurcation  the first coordinate in the last 100 steps
    %   Its other fields are:
    %     notChaotic, diverging, collapsing   a row [FROM, TO] for each run of such parameters
    %     histogram    the parameter, and the edges and counts of the first coordinate in 100000 steps
    %     cycle        the parameter, the steps searched, the cycle's length and the tail of steps before it.
    %                  Both are NaN if the orbit did not repeat. histogram and cycle are empty if it diverges
    %
    %   Example:
    %     >> logistic = @(x, r) r * x * (1 - x);
    %     >> result = cryptobench.analyzeMap(logistic, 0.3, 'Parameters', [3.83, 4], 'CycleSteps', 1000, 'Quiet', true);
    %     >> fprintf('%s, %.2f\n', result.behaviour{1}, result.exponents(2))
    %     not chaotic, 0.69
    %
    %
    %   See also cryptobench.analyze, cryptobench.chart.

    cryptobench.internal.requireArguments(nargin, {'STEP', 'START'});
    defaults = struct('Parameters', [], 'Steps', [], 'At', [], 'CycleSteps', 1e6, 'Output', [], 'Quiet', false);
    options = checkOptions(cryptobench.internal.parseOptions(defaults, varargin));
    if ~(isa(start, 'double') && isvector(start) && ~isempty(start) && isreal(start) && all(isfinite(start)))
        error('cryptobench:badData', 'START must be a vector of finite real doubles, but is %s.', ...
              cryptobench.internal.describe(start));
    end
    step = checkedStep(step, start, options.Parameters(1));
    if ~isempty(options.Output)
        place = cryptobench.folders.prepare(cryptobench.internal.absolutePath(options.Output, 'Output'), 'map', ...
                                            {'report.html', 'exponents.csv', 'figures/exponents.pdf'});
    end

    result = cryptobench.maps.survey(step, full(start), options);
    if ~options.Quiet
        fprintf('%s', cryptobench.output.toConsole({cryptobench.output.block('conclusion', result.conclusion)}));
    end
    if ~isempty(options.Output)
        missing = cryptobench.output.writeMap(result, place);
        if ~options.Quiet
            fprintf('\n%s\n', missing{:}, ['The report is ', fullfile(place.folder, 'report.html')]);
        end
    end
    if nargout == 0 && ~options.Quiet
        clear('result');  % The answer is printed, and the whole value would scroll it away.
    end
end

function options = checkOptions(options)
    for name = {'Parameters', 'At'}
        values = options.(name{1});
        if ~(isnumeric(values) && isreal(values) && all(isfinite(values(:))) && (isempty(values) || isvector(values)))
            error('cryptobench:badOption', '%s must hold finite real numbers, but is %s.', name{1}, ...
                  cryptobench.internal.describe(values));
        end
        options.(name{1}) = full(double(values(:)));
    end
    if numel(options.At) > ~isempty(options.Parameters)
        error('cryptobench:badOption', 'At must be one value, and needs Parameters.');
    elseif isempty(options.Parameters)
        options.Parameters = NaN;
    end
    if isequal(options.Steps, [])
        options.Steps = max(5000, round(50000 / numel(options.Parameters)));
    end
    options.Steps = cryptobench.internal.asInteger(options.Steps, 'Steps', 100, 1e6);
    options.CycleSteps = cryptobench.internal.asInteger(options.CycleSteps, 'CycleSteps', 1, 1e10);
    options.Quiet = cryptobench.internal.asFlag(options.Quiet, 'Quiet');
end

function step = checkedStep(step, start, parameter)
    if ~isa(step, 'function_handle')
        error('cryptobench:badData', 'STEP must be a function handle, such as @(x, r) r * x * (1 - x), but is %s.', ...
              cryptobench.internal.describe(step));
    elseif isnan(parameter)
        alone = step;
        step = @(x, ~) alone(x);
    end
    try
        next = step(start, parameter);
    catch cause
        error('cryptobench:badMap', ...
              ['STEP failed on START: %s. It is called as STEP(X, PARAMETER) with the option ', ...
                                     'Parameters, and as STEP(X) without it.'], ...
              regexprep(cryptobench.internal.printable(cause.message), '\.$', ''));
    end
    if ~(isa(next, 'double') && isvector(next) && numel(next) == numel(start))
        error('cryptobench:badMap', 'STEP must return %d doubles, as START has, but returned %s.', numel(start), ...
              cryptobench.internal.describe(next));
    elseif ~isequal(size(next), size(start))
        turned = step;
        step = @(x, value) turned(x, value).';
    end
end
