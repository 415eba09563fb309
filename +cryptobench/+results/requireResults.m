function results = requireResults(results, name)
    % REQUIRERESULTS Refuse a value that is not results. NAME is for errors.
    %   Results that an earlier version made, and that were kept in a MAT file, get the newer fields.

    if ~(isstruct(results) && isscalar(results) && all(isfield(results, {'summary', 'samples', 'run'})) && ...
         isfield(results.run, 'format'))
        error('cryptobench:badResults', ...
              '%s must be what cryptobench.benchmark or reproduce returns, but is %s.', ...
              name, cryptobench.internal.describe(results));
    elseif ~isfield(results, 'conclusion') || ~all(isfield(results.run.ciphers, {'recipe', 'operations'}))
        [schema, defaults] = cryptobench.results.schema('run');
        samples = withDefaults(results.samples, cryptobench.results.schema('sample'), defaults);
        results = cryptobench.results.assemble(samples, withDefaults(results.run, schema, defaults));
    end
end

function records = withDefaults(records, schema, defaults)
    if iscell(schema)
        schema = schema{1};
    end
    if ~isstruct(records) || ~isstruct(schema)
        return
    end
    for name = fieldnames(schema)'
        if isfield(records, name{1})
            for k = 1:numel(records)
                records(k).(name{1}) = withDefaults(records(k).(name{1}), schema.(name{1}), defaults);
            end
        elseif isfield(defaults, name{1})
            cells = [reshape(struct2cell(records), numel(fieldnames(records)), []); repmat({defaults.(name{1})}, 1, ...
                                                                                           numel(records))];
            records = reshape(cell2struct(cells, [fieldnames(records); name], 1), 1, []);
        end
    end
end
