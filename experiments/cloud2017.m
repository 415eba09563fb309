% Reproduce the 2017 benchmark of AES modes, SHA-2, RSA and ECDSA for cloud storage:
%
%     run experiments/cloud2017.m
%
% The settings below are the protocol's. Change any of them, and the report lists the
% departure. "help cryptobench.reproduce" has the other options.

run(fullfile(fileparts(mfilename('fullpath')), 'use_toolbox.m'));

[~] = cryptobench.reproduce( ...
    'cloud2017', ...
    'Sizes', 2^20 * [0.5, 2, 8, 16], ...
    'Backend', 'auto', ...                      native, if it can be built
    'Output', fullfile(fileparts(fileparts(mfilename('fullpath'))), 'results', 'cloud2017'));
