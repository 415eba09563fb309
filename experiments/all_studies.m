% Reproduce all five studies and the readings of the 2017 paper, in about ten minutes:
%
%     run experiments/all_studies.m
%
% results/index.html then leads to every report. Add 'Quick', true for a first look.

run(fullfile(fileparts(mfilename('fullpath')), 'use_toolbox.m'));

[~] = cryptobench.reproduce('all', 'Output', fullfile(fileparts(fileparts(mfilename('fullpath'))), 'results'));
