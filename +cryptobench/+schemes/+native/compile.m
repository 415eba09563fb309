function binaries = compile(sources, route)
    % COMPILE A cell row with the bytes of each binary, compiled in a temporary folder.
    %   SOURCES is from nativePaths, and ROUTE from buildRoute. An error names what is missing.

    [scratch, removeScratch] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    for file = sources
        cryptobench.internal.writeBytes(fullfile(scratch, file.name), file.bytes);
    end
    variables = [route.environment; folderVariables(scratch, route)];
    restore = cellfun(@cryptobench.internal.setVariable, variables(:, 1), variables(:, 2), ...
                      'UniformOutput', false); %#ok<NASGU>

    names = {sources.name};
    [isBuilt, messages] = makeMex(scratch, route, 'cryptobench_native', names(endsWith(names, '.c')), route.libraries);
    built = {['cryptobench_native.', mexext()]};
    if isBuilt && cryptobench.internal.isOctave()
        [isBuilt, messages] = runMkoctfile(scratch, {'cryptobench_row.cc'});
        built{2} = 'cryptobench_row.oct';
    end
    if ~isBuilt
        refuseMissingTools(scratch, route);
        error('cryptobench:buildFailed', 'The native backend did not compile:\n%s', messages);
    end
    binaries = cryptobench.internal.mapCells(@cryptobench.internal.readBytes, fullfile(scratch, built));
end

function refuseMissingTools(folder, route)
    if ~canBuild(folder, route, 'stddef.h', {})
        % Without a compiler the libraries cannot be tried, so the advice includes them.
        [isMissing, needs] = deal(true(1, 4), 'a C compiler');
        if cryptobench.internal.isOctave()
            needs = 'a C compiler and Octave''s headers';
        end
    else
        isMissing = [false, ~canBuild(folder, route, 'gcrypt.h', route.libraries(1)), ...
                     ~canBuild(folder, route, 'gmp.h', route.libraries(2)), ...
                     ~canBuild(folder, route, 'nettle/version.h', route.libraries(3:4))];
        names = {'', 'libgcrypt', 'GMP', 'Nettle'};
        needs = ['the headers and library of ', strjoin(names(isMissing), ' and ')];
    end
    if any(isMissing)
        error('cryptobench:missingBuildTool', 'The native backend needs %s. %s', needs, route.advise(isMissing));
    end
end

function answer = canBuild(folder, route, header, libraries)
    source = sprintf(['#include <%s>\n#include "mex.h"\n', ...
                      'void mexFunction(int m, mxArray *out[], int n, const mxArray *in[])\n', ...
                      '{ (void)m; (void)out; (void)n; (void)in; }\n'], header);
    cryptobench.internal.writeBytes(fullfile(folder, 'probe.c'), uint8(source));
    answer = makeMex(folder, route, 'probe', {'probe.c'}, libraries);
end

function [isBuilt, messages] = makeMex(folder, route, output, files, libraries)
    if cryptobench.internal.isOctave()
        [isBuilt, messages] = runMkoctfile(folder, [{'--mex', '-o', output}, files, libraries]);
        return
    end
    words = [route.flags, route.includeFlags, fullfile(folder, files), route.libraryFlags, libraries];
    try
        mex('-silent', '-outdir', folder, '-output', output, words{:});
        [isBuilt, messages] = deal(true, '');
    catch cause
        [isBuilt, messages] = deal(false, cause.message);
    end
end

function variables = folderVariables(folder, route)
    % mkoctfile gives its arguments to a shell without quotes. So the user's folders go into
    % files that the compiler reads itself (@FILE), ahead of the flags that mkoctfile has already.
    variables = cell(0, 2);
    if ~cryptobench.internal.isOctave()
        return
    end
    for entry = {'CPPFLAGS', 'LDFLAGS'; route.includeFlags, route.libraryFlags}
        [name, flags] = entry{:};
        if isempty(flags)
            continue
        end
        escaped = strrep(strrep(flags, '\', '\\'), '"', '\"');
        cryptobench.internal.writeBytes(fullfile(folder, name), uint8(sprintf('"%s"\n', escaped{:})));
        [~, usual] = runMkoctfile(folder, {'-p', name});
        variables(end + 1, :) = {name, ['@', name, ' ', strtrim(usual)]}; %#ok<AGROW>
    end
end

function [isBuilt, messages] = runMkoctfile(folder, words)
    % WORDS have only relative names, because mkoctfile breaks on spaces.
    quote = @cryptobench.internal.quoteForShell;
    program = quote(fullfile(matlabroot(), 'bin', 'mkoctfile'));
    command = sprintf('%s %s', program, strjoin(words, ' '));
    if ispc
        command = ['cd /d ', quote(folder), ' && ', command];
    else
        % conda's Octave names compilers that are not installed with it, so use the system's instead.
        command = sprintf(['cd %s && { command -v $(%s -p CC) >/dev/null || export CC=gcc CXX=g++ CXXLD=g++; } ', ...
                           '2>/dev/null && %s'], quote(folder), program, command);
    end
    [status, messages] = cryptobench.internal.runShell(command);
    isBuilt = status == 0;
end
