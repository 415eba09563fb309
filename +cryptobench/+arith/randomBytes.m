function drawn = randomBytes(count, replacement)
    % RANDOMBYTES The next COUNT random bytes, as a uint8 row.
    %   The sequence does not depend on how it is split into calls.
    %   PREVIOUS = randomBytes(0, REPLACEMENT) instead exchanges the state of the generator, for
    %   useSeed. REPLACEMENT is an earlier state, or a 32-byte key that starts a new sequence.

    % These are separate variables because every IV comes from here, and struct fields are slow.
    persistent key nextBlock buffer used
    if nargin > 1
        drawn = {key, nextBlock, buffer, used};
        if ~iscell(replacement)
            replacement = {replacement, [], [], []};
        end
        [key, nextBlock, buffer, used] = replacement{:};
        return
    elseif isempty(used)
        used = 0;
        if isempty(key)
            key = cryptobench.arith.systemBytes(32);
            nextBlock = 0;
            buffer = zeros(1, 0, 'uint8');
        else
            buffer = seededStart(key);
            nextBlock = numel(buffer) / 64;
        end
    end

    missing = used + count - numel(buffer);
    if missing <= 0
        drawn = buffer(used + 1:used + count);
        used = used + count;
        return
    end
    % The fixed cost of a call to the cipher equals that of about 256 blocks. The buffer grows
    % with use, so that it is rarely refilled while a sample is being timed.
    blocks = max([256, min(4 * nextBlock, 4096), ceil(missing / 64)]);
    fresh = cryptobench.arith.chachaKeystream(key, zeros(1, 8, 'uint8'), nextBlock, blocks);
    drawn = [buffer(used + 1:end), fresh(1:missing)];
    % Concatenation copies, so that the buffer does not keep all of FRESH alive.
    buffer = [fresh(missing + 1:end), zeros(1, 0, 'uint8')];
    used = 0;
    nextBlock = nextBlock + blocks;
end

function buffer = seededStart(key)
    % An analysis starts the same few sequences hundreds of times, so the last ones are kept.
    persistent keys buffers
    if isempty(keys)
        keys = cell(1, 0);
        buffers = keys;
    end
    name = sprintf('%02x', key);
    place = find(strcmp(name, keys), 1);
    if isempty(place)
        keys = [{name}, keys(1:min(end, 31))];
        buffers = [{cryptobench.arith.chachaKeystream(key, zeros(1, 8, 'uint8'), 0, 256)}, buffers(1:min(end, 31))];
        place = 1;
    end
    buffer = buffers{place};
end
