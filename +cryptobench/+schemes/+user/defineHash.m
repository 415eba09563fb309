function cipher = defineHash(name, pairs)
    % DEFINEHASH The description of a user's hash, given as name-value PAIRS.

    user = cryptobench.internal.parseOptions(struct('Digest', [], 'Returns', 'auto', 'Label', name), pairs);
    handle = user.Digest;
    if ~isa(handle, 'function_handle')
        error('cryptobench:badOption', 'Digest must be a function handle, such as @myHash, but is %s.', ...
              cryptobench.internal.describe(handle));
    end
    label = cryptobench.internal.asLabel(user.Label, 'Label');
    returns = cryptobench.internal.asWord(user.Returns, 'Returns', {'auto', 'bytes', 'bits', 'hex', 'base64'});
    form = cryptobench.schemes.user.Memo();
    facts = struct('name', label, 'title', label, 'kind', 'user', 'operations', {{'digest'}}, 'chunkBytes', Inf, ...
                   'takesKey', false, 'keygen', @(~) [], 'setup', @setup, 'returns', returns, ...
                   'digest', @(bytes, state, ~) digestMessage(handle, returns, form, bytes, state), ...
                   'timers', @(bytes, ~, ~) timersOf(handle, bytes), ...
                   'calling', @(~) {'It got each message as a row of bytes. Converting its digest was not timed.'}, ...
                   'recipe', {{'cryptobench.schemes.user.defineHash', name, pairs}});
    for ability = cryptobench.schemes.abilities()
        facts.(ability{1}) = strcmp(ability{1}, 'givesBytes');
    end
    cipher = cryptobench.schemes.define(facts);
end

function state = setup(key, ~, ~)
    if ~(isa(key, 'double') && isempty(key))
        error('cryptobench:badOption', 'A hash of your own takes no Key. Put the key into its function.');
    end
    state = struct('isNative', false);
end

function made = timersOf(handle, bytes)
    made.digest = cryptobench.schemes.timerOf(@() handle(bytes));
end

function [bytes, state] = digestMessage(handle, returns, form, message, state)
    % The first call fixes the FORM of all digests, so that no two are read in different ways.
    output = asArray(handle(message));
    if isempty(form.value)
        examples = {output};
        if strcmp(returns, 'auto')
            examples = trialOutputs(handle, examples);
            returns = chooseReturns(examples);
        end
        form.value = struct('returns', returns, 'example', examples(1));
    end
    fixed = form.value;
    requireAlike(output, fixed.example);
    bytes = cryptobench.schemes.user.digestBytes(output, fixed.returns);
end

function output = asArray(output)
    if isa(output, 'string')
        output = char(output);
    end
    if ~((isnumeric(output) && isreal(output)) || ischar(output) || islogical(output)) || isempty(output)
        error('cryptobench:badDigest', 'Digest must return bytes, integers, hex text or bits, but returned %s.', ...
              cryptobench.internal.describe(output));
    end
    output = full(output);
end

function requireAlike(output, example)
    if numel(output) ~= numel(example) || ~strcmp(class(output), class(example))
        error('cryptobench:badDigest', ...
              ['Digest returned %d %s values for one message and %d %s values for another. All digests need one ', ...
               'length and class. To keep leading zeros, give dec2hex or dec2bin the number of digits.'], ...
              numel(example), class(example), numel(output), class(output));
    end
end

function outputs = trialOutputs(handle, fallback)
    % Fixed messages decide, so that every process reads the hash alike. A hash for text takes letters too.
    outputs = cell(1, 16);
    for k = 1:numel(outputs)
        try
            output = handle(uint8(double('a') + mod(mod((k + (1:64)).^3, 1009), 26)));
        catch
            outputs = fallback;  % The hash may take only some messages.
            return
        end
        outputs{k} = asArray(output);
        requireAlike(outputs{k}, outputs{1});
    end
end

function returns = chooseReturns(examples)
    first = examples{1};
    values = unique(double([examples{:}]));
    values = values(:)';
    returns = 'bytes';
    doubt = '';
    if islogical(first) || (numel(first) >= 8 && isequal(values, [0, 1] + double('0') * ischar(first)))
        returns = 'bits';
    elseif ischar(first) && all(isstrprop(char(values), 'xdigit')) && any(values > '9')
        returns = 'hex';
    elseif ischar(first)
        doubt = 'text that is not clearly hex or bits';
    elseif numel(first) >= 8 && all(values == 0 | values == 1)
        doubt = 'equal values that could be bits or bytes';
    elseif isinteger(first) && intmax(class(first)) > 255 && all(values >= 0 & values <= 255)
        doubt = sprintf('%s values below 256, which could be whole words or should be uint8', class(first));
    end
    if ~isempty(doubt)
        error('cryptobench:badDigest', ...
              'Digest returns %s. Say how to read it with Returns: ''bytes'', ''bits'', ''hex'' or ''base64''.', doubt);
    end
end
