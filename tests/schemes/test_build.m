function test_suite = test_build()
    % TEST_BUILD Building, and living without a build.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_without_a_build_auto_uses_m_code_and_native_says_so()
    printed = helpers.inNewOctave(['cryptobench.schemes.native.detach(); ', ...
                                   'disp(numel(cryptobench.encrypt(''aes'', 1, 1:16))); ', ...
                                   tryTo('cryptobench.encrypt(''aes'', 1, 1:16, ''Backend'', ''native'')')], ...
                                  'CRYPTOBENCH_CACHE=cache');
    helpers.assertContains(printed, '36', 'cryptobench:nativeUnavailable', 'cryptobench.build()');
end

function code = tryTo(statement)
    code = ['try, ', statement, '; catch cause, disp(cause.identifier); disp(cause.message); end'];
end

function environment = quickBuild(further)
    % These builds are not timed, and compile sooner without optimisation.
    environment = ['"CRYPTOBENCH_CACHE=my cache" CFLAGS=-O0 CXXFLAGS=-O0 ', further];
end

function test_a_build_from_given_folders_is_used_until_it_is_damaged()
    % One build serves all these checks, because it takes seconds.
    helpers.requireNative();
    helpers.requireCommand('ldd');
    [broken, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    given = fullfile(broken, 'Ann''s "own", $HOME `pwd` a\b');
    copyLibraries(given);
    % The broken files hide the system's, so only the given folder can make the build work.
    for name = {'gcrypt.h', 'gmp.h', 'libgcrypt.so', 'libgmp.so'}
        writeBroken(broken, name{1});
    end
    literal = ['''', strrep(given, '''', ''''''), ''''];
    printed = helpers.inNewOctave( ...
        ['cryptobench.schemes.native.detach(); cryptobench.encrypt(''aes'', 1, 1:16); ', ...
         'cryptobench.build(''IncludeFolders'', ', literal, ', ''LibraryFolders'', {pwd, ', literal, '}); ', ...
         'r = cryptobench.benchmark(''aes'', 1, ''Repetitions'', 1, ''Processes'', 1, ''Quiet'', true); ', ...
         'disp([''ran '', r.summary(1).backend]); disp([''flags '', getenv(''CPPFLAGS'')]); ', ...
         'cryptobench.schemes.native.detach(); paths = cryptobench.schemes.native.paths(); ', ...
         'system([''ldd '', cryptobench.internal.quoteForShell(paths.binaries{1})]); ', ...
         'bytes = cryptobench.internal.readBytes(paths.binaries{1}); unlink(paths.binaries{1}); ', ...
         'cryptobench.internal.writeBytes(paths.binaries{1}, bytes(1:9000)); ', ...
         'fprintf(''loaded %d'', cryptobench.schemes.native.isLoaded(true))'], ...
        quickBuild(['CPPFLAGS=-I', broken, ' LDFLAGS=-L', broken]));
    helpers.assertContains(printed, 'my cache', 'ran native', ['flags -I', broken], 'loaded 0', ...
                           [given, '/libgcrypt.so'], [given, '/libgmp.so']);
end

function copyLibraries(folder)
    cryptobench.internal.makeFolder(folder);
    target = cryptobench.internal.quoteForShell(folder);
    helpers.shell(tempdir(), ['cc -M -include gcrypt.h -include gmp.h -xc /dev/null | ', ...
                              'grep -oE ''[^ ]*/(gcrypt|gmp)\.h'' | xargs cp -t ', target]);
    helpers.shell(tempdir(), ['cp $(cc -print-file-name=libgcrypt.so)* $(cc -print-file-name=libgmp.so)* ', target]);
end

function writeBroken(folder, name)
    % Neither a compiler nor a linker accepts this.
    helpers.write(folder, name, sprintf('#error absent\nabsent absent\n'));
end

function test_a_build_with_wrong_answers_is_not_used()
    helpers.requireNative();
    printed = helpers.inNewOctave([tryTo('cryptobench.build()'), ...
                                   '; fprintf(''loaded %d'', cryptobench.schemes.native.isLoaded(true))'], ...
                                  quickBuild('XTRA_CFLAGS=-Dgcry_cipher_setiv=gcry_cipher_setctr'));
    helpers.assertContains(printed, 'cryptobench:buildFailed', 'does not work', 'loaded 0');
end

function test_what_is_missing_is_named()
    helpers.requireNative();
    cases = {'gmp.h', 'needs the headers and library of GMP.', [false, false, true, false]
             'libgcrypt.so', 'needs the headers and library of libgcrypt.', [false, true, false, false]
             'libhogweed.so', 'needs the headers and library of Nettle.', [false, false, false, true]
             'stddef.h', 'needs a C compiler', true(1, 4)};
    source = cryptobench.internal.fileEntry('wrong.c', 'not C');
    for k = 1:size(cases, 1)
        [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
        writeBroken(folder, cases{k, 1});
        route = routeHere({folder});
        helpers.assertError(@() cryptobench.schemes.native.compile(source, route), 'missingBuildTool', ...
                            cases{k, 2}, route.advise(cases{k, 3}));
    end
    helpers.assertError(@() cryptobench.schemes.native.compile(source, routeHere({})), 'buildFailed', 'wrong.c');
end

function route = routeHere(folders)
    if ~isunix || ismac
        moxunit_throw_test_skipped_exception('This test names the libraries as Linux does');
    end
    interpreter = 'matlab';
    if cryptobench.internal.isOctave()
        interpreter = 'octave';
    end
    route = routeOf(interpreter, 'debian', 'gcc', folders);
end

function route = routeOf(interpreter, platform, compiler, folders)
    route = cryptobench.schemes.native.route(interpreter, platform, compiler, ...
                                           struct('include', {folders}, 'library', {folders}));
end

function test_advice_fits_the_system()
    libraries = [false, true, true, true];
    everything = true(1, 4);
    cases = {'octave', 'debian', 'gcc', everything, 'apt install octave-dev libgcrypt20-dev libgmp-dev nettle-dev'
             'octave', 'debian', 'gcc', [false, false, true, false], 'apt install libgmp-dev'
             'octave', 'fedora', 'gcc', everything, 'dnf install octave-devel libgcrypt-devel gmp-devel nettle-devel'
             'octave', 'unix', 'gcc', libraries, 'IncludeFolders and LibraryFolders'
             'octave', 'macos', 'gcc', everything, 'xcode-select --install'
             'octave', 'macos', 'gcc', libraries, '''IncludeFolders'', ''/opt/homebrew/include'''
             'octave', 'windows', 'gcc', everything, 'pacman -S mingw-w64-ucrt-x86_64-gcc mingw'
             'matlab', 'debian', 'gcc', everything, 'apt install gcc), and run: mex -setup C'
             'matlab', 'fedora', 'gcc', libraries, 'dnf install libgcrypt-devel gmp-devel'
             'matlab', 'unix', 'gcc', everything, 'GCC, and run: mex -setup C'
             'matlab', 'macos', 'gcc', everything, 'Xcode'
             'matlab', 'macos', 'gcc', libraries, 'brew install libgcrypt gmp nettle'
             'matlab', 'windows', 'gcc', everything, 'MinGW-w64 add-on'
             'matlab', 'windows', 'gcc', libraries, 'pacman -S mingw-w64-ucrt-x86_64-libgcrypt mingw'
             'matlab', 'windows', 'msvc', libraries, 'vcpkg install --triplet x64-windows shiftmedia-libgcrypt gmp'};
    for k = 1:size(cases, 1)
        route = routeOf(cases{k, 1:3}, {});
        advice = route.advise(cases{k, 4});
        helpers.assertContains(advice, cases{k, 5});
        assertEqual(helpers.has(advice, 'apt '), strcmp(cases{k, 2}, 'debian'));
        assertEqual(helpers.has(route.loadAdvice, 'PATH'), strcmp(cases{k, 2}, 'windows'));
    end
end

function test_flags_fit_the_compiler()
    [c99, usual] = deal('CFLAGS=$CFLAGS -std=c99', '-La b|-lgcrypt|-lgmp|-lhogweed|-lnettle');
    cases = {'matlab', 'windows', 'msvc', ['COMPFLAGS=$COMPFLAGS /std:c11 /wd4068|-Ia b|', usual]
             'matlab', 'windows', 'gcc', [c99, '|-Ia b|-La b|-lgcrypt.dll|-lgmp.dll|-lhogweed.dll|-lnettle.dll']
             'matlab', 'macos', 'gcc', [c99, '|-Ia b|', usual, '|LD_RUN_PATH|a b']
             'matlab', 'debian', 'gcc', [c99, '|-Ia b|', usual, '|LD_RUN_PATH|a b']
             'octave', 'windows', 'gcc', ['-Ia b|', usual]
             'octave', 'macos', 'gcc', '-Ia b|-La b|-Xlinker|-rpath|-Xlinker|a b|-lgcrypt|-lgmp|-lhogweed|-lnettle'};
    for k = 1:size(cases, 1)
        route = routeOf(cases{k, 1:3}, {'a b'});
        words = [route.flags, route.includeFlags, route.libraryFlags, route.libraries, ...
                 reshape(route.environment, 1, [])];
        assertEqual(strjoin(words, '|'), cases{k, 4});
    end
end

function test_bad_folders_are_refused()
    for option = {'IncludeFolders', 'LibraryFolders'}
        helpers.assertError(@() cryptobench.build(option{1}, 3), 'badText', option{1});
        helpers.assertError(@() cryptobench.build(option{1}, ''), 'badPath', option{1});
        helpers.assertError(@() cryptobench.build(option{1}, {tempdir(), tempname()}), 'badPath', 'not a folder');
    end
    for character = '"$`%'
        helpers.assertError(@() routeOf('matlab', 'windows', 'msvc', {['C:\a', character]}), 'badPath', ...
                            ['has a ', character]);
    end
    helpers.assertError(@() routeOf('octave', 'debian', 'gcc', {'/a:b'}), 'badPath', 'has a :');
end

function test_fips_mode_leaves_unapproved_ciphers_to_m_code()
    helpers.requireNative();
    printed = helpers.inNewOctave(['r = cryptobench.benchmark({''aes'', ''des''}, 1, ''Repetitions'', 1, ', ...
                                   '''Processes'', 1, ''Quiet'', true); disp([r.summary(1:2:end).backend])'], ...
                                  'LIBGCRYPT_FORCE_FIPS_MODE=1');
    helpers.assertContains(printed, 'nativem');
end
