function scheme = padding(name)
    % PADDING The RSA padding called NAME: how a piece of a message becomes a block, and back.
    %   SCHEME works on uint8 matrices, with one piece or block a row:
    %     overhead       the fewest bytes that it adds
    %     longestPiece   the most bytes that it puts into a block, however long the block is
    %     add            BLOCKS = add(PIECES, WIDTH)
    %     remove         [BLOCKS, ISMESSAGE, ISVALID] = remove(BLOCKS), where ISMESSAGE marks
    %                    the message's bytes and ISVALID the well-formed rows

    switch name
        case 'pkcs1'
            scheme = struct('overhead', 11, 'longestPiece', Inf, 'add', @addPkcs1, 'remove', @removePkcs1);
        case 'oaep-sha1'
            scheme = oaep('sha1');
        case 'oaep-sha256'
            scheme = oaep('sha256');
        case 'textbook'
            scheme = struct('overhead', 0, 'longestPiece', 1, 'add', @addZeros, 'remove', @removeZeros);
        case 'none'
            scheme = struct('overhead', 0, 'longestPiece', Inf, 'add', @(pieces, ~) pieces, ...
                            'remove', @(blocks) deal(blocks, true(size(blocks)), true));
    end
end

function blocks = addPkcs1(pieces, width)
    % RSAES-PKCS1-v1_5 (RFC 8017, section 7.2).
    count = size(pieces, 1);
    fillerBytes = width - 3 - size(pieces, 2);
    filler = reshape(nonzeroBytes(count * fillerBytes), fillerBytes, count)';
    zero = zeros(count, 1, 'uint8');
    blocks = [zero, zero + 2, filler, zero, pieces];
end

function [blocks, isMessage, isValid] = removePkcs1(blocks)
    [hasSeparator, fillerEnd] = max(blocks(:, 3:end) == 0, [], 2);
    isValid = blocks(:, 1) == 0 & blocks(:, 2) == 2 & hasSeparator & fillerEnd > 8;
    isMessage = (1:size(blocks, 2)) > fillerEnd + 2;
end

function bytes = nonzeroBytes(count)
    bytes = zeros(1, 0, 'uint8');
    while numel(bytes) < count
        drawn = cryptobench.arith.randomBytes(count - numel(bytes));
        bytes = [bytes, drawn(drawn > 0)]; %#ok<AGROW>
    end
end

function blocks = addZeros(pieces, width)
    % Each byte is a number of its own, as in a textbook. Equal bytes give equal blocks.
    blocks = [zeros(size(pieces, 1), width - 1, 'uint8'), pieces];
end

function [blocks, isMessage, isValid] = removeZeros(blocks)
    isValid = ~any(blocks(:, 1:end - 1), 2);
    blocks = blocks(:, end);
    isMessage = true(size(blocks));
end

function scheme = oaep(algorithm)
    % The padding of RSAES-OAEP (RFC 8017, section 7.1), with an empty label.
    % ALGORITHM, 'sha1' or 'sha256', also drives MGF1.
    labelHash = cryptobench.hashes.compute(algorithm, zeros(1, 0, 'uint8'));
    scheme = struct('overhead', 2 * numel(labelHash) + 2, 'longestPiece', Inf, ...
                    'add', @(pieces, width) addOaep(pieces, width, algorithm, labelHash), ...
                    'remove', @(blocks) removeOaep(blocks, algorithm, labelHash));
end

function blocks = addOaep(pieces, width, algorithm, labelHash)
    count = size(pieces, 1);
    hashBytes = numel(labelHash);
    zero = zeros(count, 1, 'uint8');
    filler = zeros(count, width - 2 * hashBytes - 2 - size(pieces, 2), 'uint8');
    data = [repmat(labelHash, count, 1), filler, zero + 1, pieces];
    seeds = reshape(cryptobench.arith.randomBytes(count * hashBytes), hashBytes, count)';
    data = cryptobench.ciphers.rsa.mask(data, seeds, algorithm, hashBytes);
    blocks = [zero, cryptobench.ciphers.rsa.mask(seeds, data, algorithm, hashBytes), data];
end

function [rest, isMessage, isValid] = removeOaep(blocks, algorithm, labelHash)
    hashBytes = numel(labelHash);
    data = blocks(:, hashBytes + 2:end);
    seeds = cryptobench.ciphers.rsa.mask(blocks(:, 2:hashBytes + 1), data, algorithm, hashBytes);
    data = cryptobench.ciphers.rsa.mask(data, seeds, algorithm, hashBytes);

    rest = data(:, hashBytes + 1:end);
    [~, firstNonzero] = max(rest ~= 0, [], 2);
    [hasSeparator, separator] = max(rest == 1, [], 2);
    isValid = blocks(:, 1) == 0 & all(data(:, 1:hashBytes) == labelHash, 2) & hasSeparator & separator == firstNonzero;
    isMessage = (1:size(rest, 2)) > separator;
end
