function [private, public] = keyHalves(key, title, operations)
    % KEYHALVES The fields private and public of the KEY of a cipher or signature scheme, as uint8 rows.
    %   A missing field is empty. It is an error if one of the cell row of OPERATIONS needs it. The
    %   private half is enough to encrypt or verify, because the caller can compute the public one from it.

    if ~(isstruct(key) && isscalar(key))
        error('cryptobench:badKey', ...
              'KEY for %s must have the fields private and public, as keygen makes, but is %s.', ...
              title, cryptobench.internal.describe(key));
    end
    private = half(key, 'private');
    public = half(key, 'public');
    uses = struct('private', 'decrypt', 'public', 'encrypt');
    if any(ismember(operations, {'sign', 'verify'}))
        uses = struct('private', 'sign', 'public', 'verify');
    end
    if isempty(private) && any(strcmp(operations, uses.private))
        error('cryptobench:badKey', 'KEY for %s must have the field private to %s.', title, uses.private);
    elseif isempty(private) && isempty(public)
        error('cryptobench:badKey', 'KEY for %s must have the field public to %s.', title, uses.public);
    end
end

function bytes = half(key, name)
    bytes = zeros(1, 0, 'uint8');
    if isfield(key, name) && ~isempty(key.(name))
        bytes = cryptobench.internal.asByteValues(key.(name), ['KEY.', name]);
    end
end
