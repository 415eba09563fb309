function rule = claimRule(subject, relation, varargin)
    % CLAIMRULE Check the arguments of cryptobench.claim, and give them as a rule.
    %   A rule is plain data, so a results folder can store it, and the study can be run again.
    %   cryptobench.results.schema lists its fields. If it has sizes, its field on is 'sizes'.
    %   cryptobench.studies.claimTests turns rules into tests.

    ofSpeed = {'faster', 'slower', 'fastest', 'slowest'};
    ofMetric = {'less', 'more', 'least', 'most'};
    relation = cryptobench.internal.asWord(relation, 'A claim''s relation', [ofSpeed, {'same', 'order'}, ofMetric]);
    ciphers = {subject};
    if strcmp(relation, 'order')
        ciphers = cryptobench.internal.asList(subject);
        if numel(ciphers) < 2
            error('cryptobench:badOption', 'An order must be a list of two or more ciphers, but is %s.', ...
                  cryptobench.internal.describe(subject));
        end
    elseif ~endsWith(relation, 'st')
        if mod(numel(varargin), 2) == 0
            error('cryptobench:missingArgument', ...
                  'The relation ''%s'' needs a second cipher after it, and each option needs a value.', relation);
        end
        [ciphers{2}, varargin] = deal(varargin{1}, varargin(2:end));
    end
    options = cryptobench.internal.parseOptions(struct('On', 'all', 'By', 1, 'Operation', '', 'Metric', ''), varargin);
    rule = struct('ciphers', {cryptobench.internal.mapCells(@nameOf, reshape(ciphers, 1, []))}, ...
                  'relation', relation, 'operation', '', 'on', 'sizes', 'sizes', zeros(1, 0), ...
                  'by', cryptobench.internal.asPositive(options.By, 'By'), ...
                  'quantity', lower(cryptobench.internal.asText(options.Metric, 'Metric')));
    if ~isempty(options.Operation)
        operations = cryptobench.schemes.operations();
        rule.operation = cryptobench.internal.asWord(options.Operation, 'A claim''s operation', ...
                                                     [{operations.name}, {'both', 'total', 'keygen'}]);
    end
    if isempty(rule.quantity) && any(strcmp(relation, ofMetric))
        error('cryptobench:badOption', 'The relation ''%s'' needs the option Metric, such as ''memory''.', relation);
    elseif ~isempty(rule.quantity) && any(strcmp(relation, ofSpeed))
        error('cryptobench:badOption', 'With Metric, write less, more, least or most in place of ''%s''.', relation);
    end
    quantities = cryptobench.studies.claimMetrics(rule, {'encrypt', 'decrypt'});
    if rule.by < 1
        error('cryptobench:badOption', 'By is a factor of 1 or more, such as 1.3 for 30%% more time, but is %g.', ...
              rule.by);
    end
    if isnumeric(options.On) && ~isempty(options.On)
        rule.sizes = arrayfun(@(bytes) cryptobench.internal.asInteger(round(bytes), 'Each size in On', 0, Inf), ...
                              reshape(options.On, 1, []));
    else
        rule.on = cryptobench.internal.asWord(options.On, 'On, unless it lists sizes,', ...
                                              {'all', 'each', 'smallest', 'largest'});
    end
    if ~quantities(1).usesInput && ~strcmp(rule.on, 'all')
        error('cryptobench:badOption', '%s does not depend on the input, so leave the option On out.', ...
              strrep(quantities(1).title, ' time', ''));
    end
end

function name = nameOf(cipher)
    if isstruct(cipher) && isscalar(cipher) && isfield(cipher, 'label')
        cipher = cipher.label;
    end
    name = cryptobench.internal.asText(cipher, 'A cipher in a claim');
end
