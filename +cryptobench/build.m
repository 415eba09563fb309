function build(varargin)
    % BUILD Compile the native backend, check it against known answers, and start using it.
    %   cryptobench.build() needs a C compiler, libgcrypt 1.9+, GMP and Nettle. An error names
    %   what is missing, and how to get it on your system. The build goes to your cache folder
    %   (usually ~/.cache/cryptobench; docs/installing.md says how to choose another), where
    %   later runs find it. From then on Backend 'auto' means native code for every cipher and
    %   option that it supports. It is tested only with Octave on Linux; docs/installing.md
    %   has the steps for MATLAB, Windows and macOS.
    %
    %   Options:
    %     IncludeFolders  where gcrypt.h, gmp.h and nettle/ are, if the compiler does not find them (none)
    %     LibraryFolders  where the libraries are, likewise (none)
    %     Quiet           true prints nothing (false)
    %   Give one folder as text, or several as a cell array or string array. They are searched
    %   in that order, before the system's folders.
    %
    %   Example:
    %     >> cryptobench.build('Quiet', true)
    %     >> numel(cryptobench.encrypt('aes', 'abc', 1:16, 'Backend', 'native'))
    %     ans = 36
    %
    %
    %   See also cryptobench.encrypt, cryptobench.benchmark.

    options = cryptobench.internal.parseOptions( ...
        struct('IncludeFolders', {{}}, 'LibraryFolders', {{}}, 'Quiet', false), varargin);
    folders.include = asFolders(options.IncludeFolders, 'IncludeFolders');
    folders.library = asFolders(options.LibraryFolders, 'LibraryFolders');
    isQuiet = cryptobench.internal.asFlag(options.Quiet, 'Quiet');
    cryptobench.schemes.native.build(cryptobench.ciphers.catalog(), isQuiet, folders);
end

function folders = asFolders(folders, name)
    folders = reshape(cryptobench.internal.asList(folders), 1, []);
    for k = 1:numel(folders)
        folders{k} = cryptobench.internal.absolutePath(folders{k}, name);
        if ~cryptobench.internal.isFolder(folders{k})
            error('cryptobench:badPath', '%s names %s, which is not a folder.', ...
                  name, cryptobench.internal.printable(folders{k}));
        end
    end
end
