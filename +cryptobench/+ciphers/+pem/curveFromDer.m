function key = curveFromDer(scheme, isPrivate, bytes, curveName, extras, path)
    % CURVEFROMDER The key of the SCHEME 'ecdsa' or 'ed25519' whose content in a file is the uint8 row BYTES.
    %   CURVENAME is a cell with the identifier that the file has beside the algorithm's, or an empty cell.
    %   EXTRAS is a cell with the public half that may follow the private one (RFC 5958). PATH is for errors.

    tag = cryptobench.ciphers.pem.constants();
    key = struct('private', [], 'public', []);
    if ~isPrivate
        key.public = bytes;
    end
    if isPrivate && strcmp(scheme, 'ecdsa')
        [key.private, points, ownName] = readSec1(bytes, path);
        curveName = [curveName, ownName];
        extras = [extras, points];
    elseif isPrivate
        [tags, parts] = cryptobench.ciphers.pem.fromDer(bytes, 1);
        requireThat(isequal(tags, tag.bytes) && numel(parts{1}) == 32, path);
        key.private = parts{1};
    elseif strcmp(scheme, 'ed25519')
        requireThat(numel(bytes) == 32, path);
    end
    if strcmp(scheme, 'ecdsa')
        count = curveBytes(curveName, path);
        if isPrivate
            % Some programs leave out the zeros at the start.
            requireThat(numel(key.private) <= count, path);
            key.private = [zeros(1, count - numel(key.private), 'uint8'), key.private];
        elseif numel(bytes) == 1 + count
            cryptobench.ciphers.pem.refuse(path, 'compressed');
        else
            requireThat(numel(bytes) == 1 + 2 * count, path);
        end
    end

    try
        key = cryptobench.ciphers.signatures.checkedKey(scheme, key, {'verify'});
    catch cause
        if ~strcmp(cause.identifier, 'cryptobench:badKey')
            rethrow(cause);
        end
        cryptobench.ciphers.pem.refuse(path, 'invalid', regexprep(cause.message, '^KEY\.(\w+)', 'Its $1 half'));
    end
    if ~isPrivate
        key = rmfield(key, 'private');
    end
    % SEC 1, section 2.3.3: a compressed point has only x, and whether y is odd.
    compressed = [2 + mod(key.public(end), 2), key.public(2:ceil(end / 2))];
    if ~all(cellfun(@(bits) isequal(bits, [0, key.public]) || isequal(bits, [0, compressed]), extras))
        cryptobench.ciphers.pem.refuse(path, 'invalid', 'Its public half does not belong to its private half.');
    end
end

function [private, points, curveName] = readSec1(bytes, path)
    % RFC 5915, section 3: the version 1, the number, and then perhaps the curve and the point.
    tag = cryptobench.ciphers.pem.constants();
    [form, parts, tags] = cryptobench.ciphers.pem.formOf(bytes);
    requireThat(strcmp(form, 'curve private') && isequal(parts{1}, 1) && ...
                all(ismember(tags(3:end), [tag.curve, tag.point])), path);
    private = parts{2};
    curveName = parts(tags == tag.curve);
    points = parts(tags == tag.point);
    for k = 1:numel(points)
        [inner, content] = cryptobench.ciphers.pem.fromDer(points{k}, 1);
        requireThat(isequal(inner, tag.bits), path);
        points(k) = content;
    end
end

function count = curveBytes(names, path)
    [tag, ~, curves] = cryptobench.ciphers.pem.constants();
    if isempty(names) || ~isequal(names{1}, names{:})
        cryptobench.ciphers.pem.refuse(path, 'damaged', 'it does not name one curve');
    end
    [tags, parts] = cryptobench.ciphers.pem.fromDer(names{1}, 1);
    if isequal(tags, tag.sequence)
        cryptobench.ciphers.pem.refuse(path, 'explicit curve');
    end
    requireThat(isequal(tags, tag.identifier), path);
    count = [curves(strcmp({curves.identifier}, cryptobench.internal.toHex(parts{1}))).bytes];
    if isempty(count)
        cryptobench.ciphers.pem.refuse(path, 'curve');
    end
end

function requireThat(isTrue, path)
    if ~isTrue
        cryptobench.ciphers.pem.refuse(path, 'structure');
    end
end
