% Output folders: who owns one, and how its files are replaced. Not public.
%
% Every folder of output goes through prepare and replace. A folder holds one kind of output.
% A hidden list in it names that kind and the files, so no file of the user's is ever taken for ours.
% A new kind of output needs one row in kinds.
%
%   prepare     - Start here: before any work, refuse a folder of another kind, or one that cannot be written
%   replace     - Replace the earlier output completely or not at all
%   kinds       - The kinds of output
%   requireKind - Refuse a folder of another kind
%   holdings    - What a folder holds; listFormat is the format of its list
%   goesElsewhere - Which files go to a separate folder for figures
%   keepEarlier - Move earlier output out of a folder that has a default name
%   lock        - Keep other processes out, and undo the work of one that died
%   contentsOf, moveFile - List and move files, also those in the subfolders figures and tables
%   unusedPath  - A name that nothing has yet
