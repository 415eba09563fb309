function decrypt = solveAffine(messages, answers, bits)
    % SOLVEAFFINE Decrypt by combining known MESSAGES and their ciphertexts, the ANSWERS. Each has one in a column.
    %   Their samples have so many BITS. Addition, XOR and permutation all treat the lowest bit plane in the same
    %   way, and any higher plane too once those below it are known. So one matrix modulo 2 solves the planes in turn.
    %   PLAINTEXTS = DECRYPT(TARGETS, WAY) takes and gives double columns. WAY says how to get from plane to plane:
    %     'add', 'xor'   the cipher uses only that operation, so no query is needed
    %     a function     the cipher may mix them. [ANSWER, GUESS] = WAY(GUESS, WEIGHT) must encrypt a guess. It may
    %                    first change the planes from that WEIGHT up, which are not known yet

    known = struct('message', double(messages(:, 1)), 'answer', double(answers(:, 1)), 'bits', bits, ...
                   'messageSteps', stepsFromFirst(messages, bits), 'answerSteps', stepsFromFirst(answers, bits));
    known.solve = cryptobench.attacks.eliminate(known.answerSteps);
    decrypt = @(targets, way) planeByPlane(known, targets, way);
end

function steps = stepsFromFirst(columns, bits)
    steps = mod(single(columns(:, 2:end)) - single(columns(:, 1)), 2^bits);
end

function guess = planeByPlane(known, targets, way)
    modulus = 2^known.bits;
    guess = repmat(known.message, 1, size(targets, 2));
    reached = repmat(known.answer, 1, size(targets, 2));
    for weight = 2.^(0:known.bits - 1)
        if weight > 1 && ~ischar(way)
            for k = 1:size(targets, 2)
                [reached(:, k), guess(:, k)] = way(guess(:, k), weight);
            end
        end
        chosen = known.solve(floor(targets / weight) - floor(reached / weight));
        change = double(known.messageSteps * chosen);
        if isequal(way, 'add')
            guess = mod(guess + weight * change, modulus);
            reached = mod(reached + weight * double(known.answerSteps * chosen), modulus);
        else
            guess = bitxor(guess, weight * mod(change, 2));
        end
    end
end
