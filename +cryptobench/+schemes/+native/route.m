function route = route(interpreter, platform, compiler, folders)
    % ROUTE The compiler's flags, and the advice when something is missing, for one kind of machine.
    %   This does not look at the machine, so that every route can be tested anywhere.
    %     INTERPRETER  'octave' or 'matlab'
    %     PLATFORM     'debian', 'fedora', 'unix' (any other), 'macos' or 'windows'
    %     COMPILER     'msvc' or 'gcc' (also for MinGW and Clang, which take its flags)
    %     FOLDERS      a struct whose fields include and library are cell rows of absolute paths
    %   ROUTE has these fields. The first four are cell rows of words, not quoted.
    %     flags                       set the C standard for MATLAB's mex
    %     includeFlags, libraryFlags  name the folders
    %     libraries                   name libgcrypt, GMP, and the two parts of Nettle
    %     environment                 an N-by-2 cell of variables and values, for the compiler
    %     advise                      a function from the logical row [compiler, libgcrypt, GMP, Nettle]
    %                                 of what is missing to the sentences that say how to get it
    %     loadAdvice                  what to do if the binary compiles but does not load

    isMatlab = strcmp(interpreter, 'matlab');
    isWindows = strcmp(platform, 'windows');
    prefixed = @(prefix, paths) cryptobench.internal.mapCells(@(path) [prefix, path], paths);
    route = struct('flags', {{}}, 'includeFlags', {prefixed('-I', folders.include)}, ...
                   'libraryFlags', {prefixed('-L', folders.library)}, ...
                   'libraries', {{'-lgcrypt', '-lgmp', '-lhogweed', '-lnettle'}}, 'environment', {cell(0, 2)});
    route.advise = @(isMissing) advice(isMatlab, platform, compiler, isMissing);

    if strcmp(compiler, 'msvc')
        % MSVC has no C99 mode, and refuses restrict without a standard. Warning 4068 is about GCC's pragmas.
        route.flags = {'COMPFLAGS=$COMPFLAGS /std:c11 /wd4068'};
    elseif isMatlab
        route.flags = {'CFLAGS=$CFLAGS -std=c99'};
        if isWindows
            % mex does not look for libNAME.dll.a, and the static libNAME.a needs further libraries.
            route.libraries = strcat(route.libraries, '.dll');
        end
    end

    if isMatlab
        refuseCharacters([folders.include, folders.library], '"$`%', 'mex passes it to a shell');
    end
    if isWindows
        route.loadAdvice = 'The folder with the DLLs of libgcrypt, GMP and Nettle must be on PATH.';
        return
    end
    route.loadAdvice = 'If libgcrypt, GMP or Nettle is in an unusual folder, name it in LibraryFolders.';
    if ~isempty(folders.library)
        % The binary records these folders, so that it also finds the libraries when it is loaded.
        refuseCharacters(folders.library, ':', 'it separates the folders in a search path');
        if isMatlab
            % Only Linux reads this variable. On macOS a library states its own path, as Homebrew's do.
            route.environment = {'LD_RUN_PATH', strjoin(folders.library, ':')};
        else
            for folder = folders.library
                route.libraryFlags = [route.libraryFlags, {'-Xlinker', '-rpath', '-Xlinker'}, folder];
            end
        end
    end
end

function refuseCharacters(folders, characters, reason)
    for folder = folders
        found = characters(ismember(characters, folder{1}));
        if ~isempty(found)
            error('cryptobench:badPath', 'The folder %s cannot be used, because its name has a %s and %s.', ...
                  folder{1}, found(1), reason);
        end
    end
end

function text = advice(isMatlab, platform, compiler, isMissing)
    if isMatlab && isMissing(1)
        compilers = struct('debian', 'GCC (sudo apt install gcc)', 'fedora', 'GCC (sudo dnf install gcc)', ...
                           'unix', 'GCC', 'macos', 'Xcode', 'windows', 'the MinGW-w64 add-on');
        text = sprintf('Install %s, and run: mex -setup C', compilers.(platform));
        return
    end
    [instruction, packages, prefix] = packageManager(platform, compiler);
    if isempty(instruction)
        text = ['Install the development packages with your package manager, ', ...
                'or name their folders in the options IncludeFolders and LibraryFolders.'];
    elseif strcmp(platform, 'macos') && isMissing(1)
        text = 'Run: xcode-select --install';
    else
        text = sprintf('%s %s', instruction, strjoin(packages(isMissing), ' '));
        if ~isempty(prefix)
            text = sprintf(['%s\nThen, with your folders: cryptobench.build(', ...
                            '''IncludeFolders'', ''%s/include'', ''LibraryFolders'', ''%s/lib'')'], ...
                           text, prefix, prefix);
        end
    end
end

function [instruction, packages, prefix] = packageManager(platform, compiler)
    % PACKAGES are those of Octave's compiler, libgcrypt, GMP and Nettle. PREFIX is their usual
    % folder, if the compiler does not search it by itself.
    if strcmp(compiler, 'msvc')
        platform = 'msvc';
    end
    msys2 = strcat('mingw-w64-ucrt-x86_64-', {'gcc', 'libgcrypt', 'gmp', 'nettle'});
    % vcpkg's own libgcrypt does not build with MSVC.
    managers = {'debian', 'Run: sudo apt install', {'octave-dev', 'libgcrypt20-dev', 'libgmp-dev', 'nettle-dev'}, ''
                'fedora', 'Run: sudo dnf install', {'octave-devel', 'libgcrypt-devel', 'gmp-devel', 'nettle-devel'}, ''
                'unix', '', {}, ''
                'macos', 'With Homebrew, run: brew install', {'', 'libgcrypt', 'gmp', 'nettle'}, '/opt/homebrew'
                'windows', 'In MSYS2, run: pacman -S', msys2, 'C:/msys64/ucrt64'
                'msvc', 'Run: vcpkg install --triplet x64-windows', {'', 'shiftmedia-libgcrypt', 'gmp', 'nettle'}, ...
                'C:/vcpkg/installed/x64-windows'};
    [instruction, packages, prefix] = managers{strcmp(managers(:, 1), platform), 2:4};
end
