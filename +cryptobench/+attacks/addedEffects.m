function method = addedEffects(when)
    % ADDEDEFFECTS The leak of a cipher in which changes of different pixels do not mix, but only add up.
    %   WHEN is 'always', or 'seeded' if that holds only among images with one histogram.

    method = cryptobench.attacks.affineMap({});
    method.recover = [];
    method.needs = 'bytes';
    method.confirm = @(problem) strcmp(cryptobench.attacks.whenEffectsAdd(problem), when);
    method.name = 'addedEffects';
    method.title = 'Changes of different pixels only add up';
    method.explanation = ['In the lowest bit plane, the effect of two changes is the sum of their own effects. So ', ...
                          'three ciphertexts predict a part of a fourth, and each pixel can be studied alone.'];
    if strcmp(when, 'seeded')
        seeded = cryptobench.attacks.seededBySum('masked');
        method.name = 'seededBySum';
        method.title = 'The key stream depends on the image only through its sum or its histogram';
        method.explanation = seeded.explanation;
        method.remedy = seeded.remedy;
    end
end
