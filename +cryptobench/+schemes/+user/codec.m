function form = codec(ciphertext, sampleClass, returns)
    % CODEC How to save a CIPHERTEXT as bytes and read it back.
    %   A user's cipher may return any value, and often returns bytes as doubles. Saving eight bytes for
    %   each would make its ciphertext look too large. So values are saved as uint8 if they all fit, or
    %   else as the integer SAMPLECLASS of the cipher's input if they fit that. If RETURNS is 'bits',
    %   'hex' or 'base64', the digits are packed. The extras of a ciphertext (see joinExtras) are not among its bytes.
    %   FORM has the fields:
    %     toBytes, fromBytes   BYTES = toBytes(CIPHERTEXT), and the reverse, with the extras of this one
    %     holds                holds(OTHER) is true if toBytes loses nothing of another ciphertext
    %     code, shape          how its values are stored (see conversion), and its size
    %     isStorable           false if it is not an array of numbers or characters. toBytes then
    %                          gives no bytes
    %     extraBytes           the size of its extras, or NaN if they cannot be stored
    %     wording              ends the sentence "It was read as"

    [ciphertext, extras] = cryptobench.schemes.user.splitExtras(ciphertext);
    if any(strcmp(returns, {'bits', 'hex'}))
        form = formOfDigits(ciphertext, returns);
    elseif strcmp(returns, 'base64')
        form = formOfBase64(ciphertext);
    elseif isCellOfArrays(ciphertext)
        form = formOfCell(ciphertext, sampleClass);
    else
        form = formOfValues(ciphertext, sampleClass);
    end
    form.extraBytes = bytesIn(extras, sampleClass);
    if ~isempty(extras)
        bare = form;
        form.holds = @(other) bare.holds(cryptobench.schemes.user.splitExtras(other));
        form.toBytes = @(other) bare.toBytes(cryptobench.schemes.user.splitExtras(other));
        form.fromBytes = @(bytes) cryptobench.schemes.user.joinExtras(bare.fromBytes(bytes), extras);
    end
end

function form = formOfDigits(ciphertext, returns)
    code = cryptobench.schemes.user.digitCode(ciphertext, returns);
    if isempty(code)
        allowed = struct('bits', '0 and 1, as numbers or text', 'hex', 'the characters 0-9 and a-f, or 0-9 and A-F');
        error('cryptobench:badData', 'To be read as %s, what Encrypt returns must have only %s. It is %s.', ...
              returns, allowed.(returns), cryptobench.internal.describe(ciphertext));
    end
    [kind, shape] = deal(class(ciphertext), size(ciphertext));
    if isa(ciphertext, 'string')
        shape = size(char(ciphertext));
    end
    wordings = struct('bits', 'bits, eight to a byte', 'hex', 'hex digits, two to a byte');
    form = struct('isStorable', true, 'shape', shape, 'code', code, 'wording', wordings.(returns), ...
                  'holds', @(other) ~isempty(cryptobench.schemes.user.digitCode(other, returns)));
    [form.toBytes, form.fromBytes] = cryptobench.schemes.user.conversion(kind, code, shape);
end

function form = formOfBase64(text)
    if ~cryptobench.schemes.user.isBase64(text)
        error('cryptobench:badData', ...
              'To be read as base64, what Encrypt returns must be one line of padded Base64 text. It is %s.', ...
              cryptobench.internal.describe(text));
    end
    kind = class(text);
    form = struct('isStorable', true, 'shape', size(char(text)), 'code', 'base64', 'wording', 'Base64 text', ...
                  'holds', @cryptobench.schemes.user.isBase64, ...
                  'toBytes', @(other) cryptobench.internal.fromBase64(char(other)), ...
                  'fromBytes', @(bytes) feval(kind, cryptobench.internal.toBase64(bytes)));
end

function answer = isCellOfArrays(value)
    % One image in a cell, or one for each channel.
    isLikeFirst = @(each) isnumeric(each) && ismatrix(each) && isa(each, class(value{1})) && ...
        isequal(size(each), size(value{1}));
    answer = iscell(value) && ~isempty(value) && ...
        (all(cellfun(isLikeFirst, value(:))) || (isscalar(value) && (isnumeric(value{1}) || ischar(value{1}))));
end

function form = formOfCell(parts, sampleClass)
    inner = formOfValues(cat(3, parts{:}), sampleClass);
    form = inner;
    shape = size(parts);
    form.holds = @(other) iscell(other) && inner.holds(cat(3, other{:}));
    form.toBytes = @(other) inner.toBytes(cat(3, other{:}));
    form.fromBytes = @(bytes) reshape(num2cell(inner.fromBytes(bytes), 1:ndims(parts{1})), shape);
end

function form = formOfValues(ciphertext, sampleClass)
    kind = class(ciphertext);
    form = struct('isStorable', (isnumeric(ciphertext) || ischar(ciphertext) || islogical(ciphertext)) && ...
                  ~issparse(ciphertext), 'shape', size(ciphertext), 'code', kind, 'holds', @(~) true, ...
                  'toBytes', @(~) zeros(1, 0, 'uint8'), 'fromBytes', @(~) ciphertext, ...
                  'wording', 'a value without bytes, because it is not an array');
    if ~form.isStorable
        return
    elseif ~strcmp(kind, sampleClass) && fits(ciphertext, 'uint8')
        form.code = 'uint8';
    elseif ischar(ciphertext)
        form.code = 'uint16';
    elseif fits(ciphertext, sampleClass)
        form.code = sampleClass;
    end
    stored = form.code;
    form.holds = @(values) fits(values, stored);
    form.wording = sprintf('the bytes that store its values as %s', stored);
    if ~isreal(ciphertext)
        form.code = 'complex';
        form.holds = @(values) fits(real(values), stored) && fits(imag(values), stored);
        form.wording = sprintf('the bytes that store its complex %s values', stored);
    elseif strcmp(stored, 'uint8')
        form.wording = 'one byte for each value';
    end
    [form.toBytes, form.fromBytes] = cryptobench.schemes.user.conversion(kind, form.code, form.shape);
end

function answer = fits(values, kind)
    answer = isreal(values) && (isa(values, kind) || isequal(double(feval(kind, values)), double(values)));
end

function count = bytesIn(value, sampleClass)
    if isstruct(value)
        count = bytesIn(struct2cell(value), sampleClass);
    elseif iscell(value)
        count = sum(cellfun(@(each) bytesIn(each, sampleClass), value(:)));
    else
        form = formOfValues(value, sampleClass);
        count = NaN;
        if form.isStorable
            count = numel(form.toBytes(value));
        end
    end
end
