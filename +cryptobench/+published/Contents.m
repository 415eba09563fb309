% A paper's table, from a CSV file to records, and its comparison with a run. Not public.
%
% A record is one published value, with its table, metric, unit, cipher, input and size in bytes.
% Records come from two kinds of file:
%
%   readRecords   the files of the built-in studies, which have one value in each row
%   +typed        a "typed table", which a user copied from a paper in any of several layouts
%
% These work on records:
%
%   rowsOf, valuesOf   the sizes in a table, and its values as a matrix
%   auditTimes         checks a paper's tables against each other, with withRounding and oddTimes
%   sideOf             puts a table or a run in the form that cryptobench.compare works on
%   forStudy           gives a typed table's records the names that a study uses
%   sideBySide         compares two such sides, with partners and setupChanges
%
% auditStatistics judges a paper's entropy, NPCR, UACI and correlation. Both audits use finding and lastDigit.
