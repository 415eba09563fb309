function results = benchmark(ciphers, varargin)
    % BENCHMARK Time ciphers, hashes or signature schemes side by side.
    %   RESULTS = cryptobench.benchmark(CIPHERS, INPUTS, ...) checks each cipher's round
    %   trip, and then times encryption and decryption of every input in shuffled rounds.
    %   RESULTS = cryptobench.benchmark(CIPHERS, 'Sizes', SIZES, ...) generates the inputs.
    %
    %   CIPHERS is a name, a value from cryptobench.cipher, or a cell of those. INPUTS is
    %   a file name, a folder name, a data array as encrypt takes, or a cell of those.
    %   A block cipher runs in CTR mode, unless you chose its Mode or Padding with cryptobench.cipher.
    %   Hashes and signature schemes may be among the CIPHERS. Only like operations are compared.
    %
    %   Options:
    %     Sizes         vector of byte counts of English text to generate. If a cipher has an
    %                   Alphabet, all get text of only those characters (none)
    %     Repetitions   the exact number of rounds (21, or down to 6 where they would take over a minute.
    %                   Then about 15 s more for disturbed samples and for pairs that are still open)
    %     Processes     new processes that share the first rounds, one after another. 1 times
    %                   in this process, and cannot stop a call that hangs (7 in Octave, 1 in MATLAB)
    %     Baseline      label of the cipher with which all others are compared (every pair)
    %     Backend       'm', 'native' or 'auto', for built-in ciphers that have not chosen
    %                   and for calls of them inside your own ('auto', but 'm' if one of your
    %                   own ciphers takes part)
    %     Timing        'memory', or 'file' to time from file to file ('memory')
    %     Read          'bytes' of files; 'pixels' of image files and bytes of others; or the decoded
    %                   'samples' of all: pixels, sound or text ('pixels' if a cipher has Takes 'array',
    %                   or has no Takes and fails on an image file's bytes; else 'bytes')
    %     TimeLimit     seconds for each cipher. Inputs and rounds beyond it are left out, and your
    %                   own cipher fails if one call takes longer (600)
    %     Memory        false skips measuring memory, which starts a process a cipher (true)
    %     Avalanche     false skips the avalanche figures (true)
    %     KeyGeneration true also times key generation, with another key in each round (false)
    %     Seed          whole number that fixes keys, IVs and order (drawn and recorded)
    %     Voltage       volts for the modelled energy (1.25)
    %     Current       amperes for the modelled energy (0.1)
    %     Quiet         true prints neither progress nor tables (false)
    %
    %   RESULTS.conclusion says in one to three sentences which cipher is the fastest.
    %   RESULTS.summary is a struct array, one element a cipher, input and operation:
    %     cipher, input, bytes      the label, the input's name and its size
    %     operation                 'encrypt', 'decrypt', 'digest', 'sign' or 'verify'
    %     backend, mode, keyBits    what ran
    %     rounds                    the number of samples
    %     disturbedRounds           how many of them other work on the machine disturbed
    %     seconds                   the cipher's own work in one call, from the undisturbed samples
    %     secondsLow, secondsHigh   its 95% interval (NaN below 6 rounds)
    %     medianSeconds             the median of all samples
    %     bytesPerSecond, joules    throughput, and modelled energy
    %     measuredJoules            the processor's own count, where Linux shows one (RAPL)
    %     cpuSeconds                processor time
    %     cycles, cyclesPerByte     estimated from that and the clock frequency
    %     totalSeconds              encryption and decryption together
    %     setupSeconds              key set-up, which is in no other time
    %     expansion                 ciphertext bytes over input bytes
    %     outputBytes               the size of the ciphertext, the digest or the signature
    %     privateKeyBytes           the sizes of the secret and the public part of the key
    %     publicKeyBytes
    %     memoryBytes               peak memory that the call adds, to within 256 KiB
    %     hammingPerByte            bits that differ between input and ciphertext, a byte
    %     plaintextAvalanche        percentage of ciphertext bits that one flipped bit of
    %     keyAvalanche              the input, or of the key, changes under a fixed IV
    %     notes                     why any of these is NaN
    %   RESULTS.samples holds every sample, with the fields cipher, input, bytes, operation,
    %   round, process and seconds. RESULTS.failures has the fields cipher, input and message. A cipher
    %   that throws an error or fails its round trip on some inputs has one element for each, and keeps
    %   its other timings. If input is empty, the cipher has no timing: it failed on all, crashed or hung.
    %   RESULTS.costs splits each time in two, with the fields cipher, operation, fixedSeconds
    %   and secondsPerByte. With KeyGeneration, RESULTS.keyGeneration has one element a cipher, with the
    %   fields cipher, backend, keyBits, rounds, seconds, secondsLow and secondsHigh, and meanSeconds.
    %   There seconds is the median of all keys, because the time to make one depends on luck.
    %
    %   RESULTS.comparisons has one element a pair of ciphers, input and operation:
    %     first, second, input, bytes, operation
    %     ratio, ratioLow, ratioHigh   first's seconds over second's, with its interval
    %     p                            from a t test, with Holm's correction over that input's pairs
    %     verdict                      first is 'faster', 'slower', 'no difference' or 'inconclusive'
    %     caveat                       text on why the verdict could mislead, or empty
    %   RESULTS.crossovers has operation, bytes, fasterBelow and fasterAbove where a verdict turns.
    %   RESULTS.rankings has operation, ciphers, meanRanks, statistic and p of Friedman's test.
    %
    %   Example:
    %     >> results = cryptobench.benchmark('mxor', 'Sizes', [100 1000], 'Quiet', true);
    %     >> disp(mat2str([results.summary.bytes]))
    %     [100 100 1000 1000]
    %
    %
    %   See also cryptobench.cipher, cryptobench.report, cryptobench.reproduce.

    cryptobench.internal.requireArguments(nargin, {'CIPHERS'});
    defaults = cryptobench.measure.defaultSettings();
    [sources, pairs] = splitArguments(varargin, fieldnames(defaults));
    settings = cryptobench.measure.checkSettings(cryptobench.internal.parseOptions(defaults, pairs));
    ciphers = arrayfun(@cryptobench.measure.withFairMode, cryptobench.measure.chooseCiphers(ciphers, 'auto'));
    inputs = [cryptobench.corpus.collect(sources, settings.Read), cryptobench.corpus.textsFor(ciphers, settings.Sizes)];
    if isempty(inputs)
        error('cryptobench:missingInput', 'There is nothing to measure on. Give INPUTS, or the option Sizes.');
    end

    [inputs, settings.Read] = cryptobench.measure.fitInputs(inputs, ciphers, settings);
    plan = repmat({ciphers.operations}', 1, numel(inputs));
    inputs = cryptobench.corpus.withUniqueNames(inputs);
    results = cryptobench.measure.keepingSamples(@(journal) measureAndShow(ciphers, inputs, settings, plan, journal));
    if nargout == 0 && ~settings.Quiet
        clear('results');  % The answer is printed, and the whole value would scroll it away.
    end
end

function results = measureAndShow(ciphers, inputs, settings, plan, journal)
    [samples, runInfo] = cryptobench.measure.execute(ciphers, inputs, settings, plan, journal, ...
                                                     @cryptobench.results.openPairs);
    results = cryptobench.results.assemble(samples, runInfo);
    if ~settings.Quiet
        cryptobench.output.showResults(results);
    end
end

function [sources, pairs] = splitArguments(pairs, optionNames)
    sources = {};
    if isempty(pairs)
        return
    end
    isText = ischar(pairs{1}) || (isa(pairs{1}, 'string') && isscalar(pairs{1}));
    isOption = isText && any(strcmpi(pairs{1}, optionNames));
    % With an even count, text in first place that names no file is a misspelt option.
    isMisspelt = isText && mod(numel(pairs), 2) == 0 && ~cryptobench.internal.isFile(pairs{1}) && ...
        ~cryptobench.internal.isFolder(pairs{1});
    if ~isOption && ~isMisspelt
        sources = pairs{1};
        pairs(1) = [];
    end
end
