function stream = start(name)
    % START The STREAM of the hash called NAME before any message, for cryptobench.hashes.advance.
    %   It has digestBytes, the fields of the hash's core, and those in which advance keeps its place.
    %   A core has:
    %     blockBytes    the length of a block, which for a sponge is its rate
    %     lengthBytes   the bytes in which the padding gives the message's length; 0 for a sponge
    %     first         which bit of a word comes first, 'lowest' or 'highest'; '' for a sponge
    %     initial       the state before the first block, as a column of bits; of bytes for a sponge
    %     absorb        STATE = absorb(STATE, BLOCKS, tables). STATE has a column for each message. BLOCKS
    %                   is uint8, with a column for the first block of each message, then for the second...

    persistent streams
    if isempty(streams)
        streams = struct();
    end
    field = strrep(name, '-', '_');
    if ~isfield(streams, field)
        facts = cryptobench.hashes.algorithm(name);
        place = struct('digestBytes', facts.digestBytes, 'state', [], 'pending', [], 'byteCount', 0);
        streams.(field) = cryptobench.internal.mergeStructs(facts.core(), place);
    end
    stream = streams.(field);
end
