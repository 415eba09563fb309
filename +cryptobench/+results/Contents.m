% From samples to a summary and verdicts, and the results folder. Not public.
%
% A run produces two things: its samples (one timing each) and its description, runInfo.
% Everything else is computed from those two, so a folder that stores them always gives
% the same summary again. docs/results-format.md describes the folder.
%
%   assemble      - Start here: makes the results value that users get
%   measurements  - Arranges the samples as arrays of rounds by inputs by ciphers
%   withEstimates - The one estimate of each time, from disturbance and undisturbedTime; interval gives its limits
%   pairsOn       - Which cipher is faster; openPairs finds those that need more rounds
%   conclusion    - The answer in words, from the claims or the ranking
%   metricInfo    - The table of metrics that tables, figures and claims can name
%   constant      - The fixed numbers of the method, such as the 5% margin
%   operationsOf  - The operations that a run has. Only like ones are compared
%   failedCiphers - The ciphers that have no timing at all
%   backendName   - The words for the code that a cipher ran in
%   schema        - What a folder stores
%   recipeOf      - A cipher as the plain data from which a repeat makes it again
%   +stored       - Write and read a folder; start with writeFolder and readFolder
