function method = linearity(kinds)
    % LINEARITY The leak of a cipher that is affine in one of the KINDS of affineView.
    %   This test works at any size, even where solving does not.

    method = cryptobench.attacks.affineMap(kinds);
    method.name = 'linearity';
    method.title = 'The cipher is affine, at least in its lowest bit plane';
    method.recover = [];
    method.confirm = @(problem) isAffine(problem, kinds);
end

function answer = isAffine(problem, kinds)
    answer = false;
    for kind = kinds
        answer = answer || ~isempty(cryptobench.attacks.affineView(problem, kind{1}));
    end
end
