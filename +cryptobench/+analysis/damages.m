function list = damages()
    % DAMAGES What is done to a cipher image before it is decrypted, as a struct row.
    %   The fields are name, title, isNoise, and the share of the samples that is cut or hit by noise.

    list = cell2struct({'cropped6', '6% cut', false, 1 / 16; 'cropped', '25% cut', false, 1 / 4
                        'cropped50', '50% cut', false, 1 / 2; 'noisy1', '1% noise', true, 0.01
                        'noisy', '5% noise', true, 0.05; 'noisy10', '10% noise', true, 0.1}, ...
                       {'name', 'title', 'isNoise', 'share'}, 2)';
end
