function operation = exactOperation(problem)
    % EXACTOPERATION The one of the operations for which all bit planes of the cipher are affine, or [].

    for operation = fliplr(cryptobench.attacks.operations())
        view = cryptobench.attacks.affineView(problem, operation.view);
        if ~isempty(view) && view.isExact
            return
        end
    end
    operation = [];
end
