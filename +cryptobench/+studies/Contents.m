% The studies, and the one engine that runs them. Not public.
%
% A study is a description: a struct that names ciphers, inputs, tables and claims. The
% built-in studies and those of users have the same fields.
%
%   define          - Start here: lists the fields, checks them and fills in defaults
%   catalog         - The built-in studies: paper2017, arabic, images, symmetric2010, cloud2017
%   readings        - Other ways to read the 2017 paper, each as a study
%   fromRun         - The description that repeats an earlier run; checkRepeat checks it
%   savedCipher     - A cipher of that run, from its recipe, or else from cipherWithoutRecipe
%   claimRule       - A user's claim as data; claimMetrics says what it compares, and claimTests makes its test
%   chooseSettings  - Combines a study's protocol with the user's options
%   configureCiphers - Applies KeyBits and Replace
%   runStudy        - Measures what the tables need, and judges the claims
%   Judge           - What a claim's test uses to compare measurements
