% A template: the evaluation section for an image cipher of your own, beside AES.
%
%     run experiments/my_image_cipher.m
%
% docs/analysis.md explains the checks. The cipher is in ciphers/chaoticCipher.m, and is insecure.

run(fullfile(fileparts(mfilename('fullpath')), 'use_toolbox.m'));
root = fileparts(fileparts(mfilename('fullpath')));

% Replace these with your own functions and key, as in 'Encrypt', @myEncrypt.
mine = cryptobench.cipher('Chaotic', 'Encrypt', @(image, key) chaoticCipher(image, key, 'encrypt', 3), ...
                          'Decrypt', @(image, key) chaoticCipher(image, key, 'decrypt', 3), 'Key', [0.3456, 3.99]);
aes = cryptobench.cipher('aes', 'Mode', 'ctr', 'Label', 'AES-CTR');

% With no input, four generated images are used. For your own, put a folder's name after the ciphers.
% The chapter is report.html and chapter.tex. The option Published adds other papers' values to its tables.
analysis = cryptobench.analyze({mine, aes}, 'Output', fullfile(root, 'results', 'my_image_cipher'));

% Where is the map behind the cipher chaotic? Give one step of it, a start, and the values of its parameter.
map = cryptobench.analyzeMap(@(x, r) r * x * (1 - x), 0.3456, 'Parameters', 3.4:0.004:4, 'Steps', 2000, 'At', 3.99, ...
                             'Output', fullfile(root, 'results', 'my_map'));

% If your cipher has an S-box, this gives its table of properties. Here the map's order makes one.
[~, order] = sort(chaoticCipher(uint8(0:255), [0.3456, 3.99], 'encrypt', 3));
box = cryptobench.metrics.sbox(order - 1);
fprintf('The S-box has nonlinearity %d and differential uniformity %d.\n', box.nonlinearity, ...
        box.differentialUniformity);
