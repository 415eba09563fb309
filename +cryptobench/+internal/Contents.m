% The bottom layer: arguments, files, text, and the differences between Octave and MATLAB. Not public.
%
% Nothing here calls another package.
%
% Arguments. Each as... function checks one value from a user and returns it in one
% standard form, or stops with an error that names the argument. Start with asBytes.
%   asBytes, asByteValues, asFlag, asInteger, asLabel, asList, asPositive, asTimeLimit, asText, asWord
%   parseOptions, requireArguments, checkLimit, describe, shapeLike, stopIfCleared
%
% Files. Octave's movefile and copyfile run a shell, and its dir and delete read brackets
% as patterns. So only this package renames, lists or removes files, and any name is safe.
% A file is written completely or not at all. Start with replaceFile.
%   absolutePath, joinPath, isFile, isFolder, listFolder, makeFolder, fileMode, checksum
%   readBytes, writeBytes, renameFile, removePath, replaceFile, requireNoWildcard
%   scratchFolder, scratchPrefix, removeAfterCrash, temporaryFolder, useTemporaryFolder
%
% Text. A char holds one UTF-8 byte in Octave, but one UTF-16 unit in MATLAB. So data
% travels as uint8 rows, and text is converted only here. Start with toUtf8.
%   toUtf8, fromUtf8, codePoints, fromCodePoints, decodeText, readText, readSavedText
%   toHex, toBase64, toCsv, toJson, and a from... function for each
%   matBytes, fromMatBytes, saveVariables, for MAT files
%   printable, rounded, withCommas, exactNumbers, listOf
%
% Platform. isOctave, littleEndian, preserveRand, seedRand, silenceWarning, runShell, quoteForShell,
%   processId, setVariable
