function method = affineBlocks()
    % AFFINEBLOCKS The attack on a cipher that applies one matrix to each block, as Hill's cipher does.

    method = cryptobench.attacks.affineMap({});
    method.needs = 'bytes';
    [method.name, method.title, method.recover] = deal('affineBlocks', 'One matrix for every block', @recover);
    method.explanation = ['The cipher multiplies each block by the same matrix, as Hill''s cipher does, and may ', ...
                          'add a mask. One query for each byte or bit of a block gives the matrix. Its inverse ', ...
                          'decrypts every block.'];
end

function candidates = recover(problem)
    candidates = {};
    operation = cryptobench.attacks.exactOperation(problem);
    if isempty(operation)
        return
    end
    zero = problem.zero();
    shape = problem.shape;
    if numel(zero) ~= problem.count
        shape = numel(zero);
    end
    % The blocks follow the order in which a change of the first byte reaches least far.
    changed = cryptobench.internal.mapCells(@(~) cryptobench.attacks.changedBytes(problem, 1), 1:4);
    orders = cryptobench.attacks.dimensionOrders(shape);
    reach = @(order) max([1, find(ismember(reshape(order(), 1, []), vertcat(changed{:})))]);
    [blockBytes, best] = min(cellfun(reach, orders));
    if 2 * blockBytes <= min(problem.count, numel(zero))
        positions = orders{best}();
        blocks = reshape(positions(1:end - mod(numel(positions), blockBytes)), blockBytes, []);
        candidates = {solveBlocks(problem, operation, blocks)};
    end
end

function plaintexts = solveBlocks(problem, operation, blocks)
    % Each column of BLOCKS has the positions of one block. The first block shows the matrix of all.
    bits = operation.bits;
    unknowns = size(blocks, 1) * 8 / bits;
    cryptobench.attacks.reserveUnknowns(problem.oracle, unknowns);
    units = [zeros(unknowns, 1, 'uint8'), eye(unknowns, 'uint8')];
    answers = zeros(size(blocks, 1), 1 + unknowns, 'uint8');
    message = zeros(problem.count, 1, 'uint8');
    for k = 2:1 + unknowns
        message(blocks(:, 1)) = cryptobench.attacks.fromSymbols(units(:, k), bits);
        change = operation.remove(problem.ask(message), problem.zero());
        answers(:, k) = change(blocks(:, 1));
    end
    decrypt = cryptobench.attacks.solveAffine(units, cryptobench.attacks.toSymbols(answers, bits), bits);
    targets = operation.remove(problem.targets, problem.zero());
    symbols = cryptobench.attacks.toSymbols(reshape(targets(blocks, :), size(blocks, 1), []), bits);
    values = cryptobench.attacks.fromSymbols(decrypt(double(symbols), 'add'), bits);
    plaintexts = cryptobench.attacks.putBack(reshape(values, [], 2), blocks(:), problem.count);
end
