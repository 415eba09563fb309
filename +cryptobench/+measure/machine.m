function facts = machine()
    % MACHINE The processor, system, interpreter and BLAS. An unknown number is NaN.

    [facts.cpu, facts.megahertz] = processor();
    facts.os = [operatingSystem(), ' (', computer(), ')'];
    facts.blas = strtrim(version('-blas'));
    if cryptobench.internal.isOctave()
        facts.interpreter = ['GNU Octave ', version()];
        facts.cores = nproc();  % Octave only
        requested = str2double({getenv('OPENBLAS_NUM_THREADS'), getenv('OMP_NUM_THREADS')});
        threads = [requested(requested > 0), facts.cores];
        facts.blasThreads = NaN;
        if ~isempty(regexp(facts.blas, 'MAX_THREADS|MKL', 'once'))
            facts.blasThreads = threads(1);
        end
    else
        facts.interpreter = ['MATLAB ', version()];
        facts.cores = feature('numcores');  % MATLAB only
        facts.blasThreads = maxNumCompThreads();
    end
    facts.features = processorFeatures();
    for name = {'cpu', 'os', 'blas'}
        facts.(name{1}) = cryptobench.internal.printable(facts.(name{1}));
    end
end

function [name, megahertz] = processor()
    megahertz = NaN;
    if ispc
        key = 'HARDWARE\DESCRIPTION\System\CentralProcessor\0';
        name = orUnknown(@() winqueryreg('HKEY_LOCAL_MACHINE', key, 'ProcessorNameString'));
        megahertz = str2double(orUnknown(@() num2str(winqueryreg('HKEY_LOCAL_MACHINE', key, '~MHz'))));
    elseif ismac
        [~, name] = cryptobench.internal.runShell('sysctl -n machdep.cpu.brand_string');
    else
        name = orUnknown(@() entryIn('/proc/cpuinfo', 'model name\s*: ([^\n]+)'));
        megahertz = str2double(orUnknown(@() entryIn('/proc/cpuinfo', 'cpu MHz\s*: (\S+)')));
    end
    name = strtrim(name);
end

function text = processorFeatures()
    % The instructions that decide the speed of AES, GCM, SHA and RSA, as Linux names them on x86 and on Arm.
    wanted = {'aes', 'vaes', 'pclmulqdq', 'vpclmulqdq', 'pmull', 'sha_ni', 'sha2', 'sha512', 'sha3', 'avx2', ...
              'avx512f', 'avx512ifma', 'adx'};
    text = orUnknown(@() strjoin(intersect(wanted, strsplit(entryIn('/proc/cpuinfo', ...
                                                                    '(?:flags|Features)\s*: ([^\n]+)'))), ' '));
end

function name = operatingSystem()
    if ispc
        name = 'Windows';
    elseif ismac
        name = 'macOS';
    else
        name = orUnknown(@() entryIn('/etc/os-release', 'PRETTY_NAME="?([^"\n]+)'));
    end
end

function text = entryIn(path, pattern)
    found = regexp(cryptobench.internal.readText(path), pattern, 'tokens', 'once');
    text = found{1};
end

function text = orUnknown(ask)
    try
        text = ask();
    catch
        text = 'unknown';
    end
end
