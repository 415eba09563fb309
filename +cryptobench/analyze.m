function analysis = analyze(ciphers, varargin)
    % ANALYZE The evaluation section of a cipher paper: how random its ciphertexts look, and more.
    %   ANALYSIS = cryptobench.analyze(CIPHERS, INPUT, ...) checks each round trip. Then it measures
    %   entropy, correlation, NPCR, UACI, the sensitivity to the key, recovery after damage, the NIST tests
    %   and more. Each value stands beside its limits, or beside the value for random data. It also runs
    %   cryptobench.attack. Each cipher gets one verdict, with its cause and remedy, which allows for chance among
    %   so many checks. Passing does not prove security.
    %   ANALYSIS = cryptobench.analyze(CIPHERS, ...) uses four generated images of 256x256 pixels.
    %
    %   CIPHERS is a name, a value from cryptobench.cipher, or a cell of those. INPUT is a file name, a folder,
    %   any array that cryptobench.encrypt accepts, or a cell of those. An image file is decoded, and any other
    %   file is read as bytes. A matrix of bytes or uint16, with up to four channels, counts as an image.
    %
    %   Options. A cipher's own, such as Mode and KeyBits, apply to each of the CIPHERS that has them:
    %     Output        folder for report.html, chapter.tex and the data (none: nothing is written)
    %     Trials        at how many positions the input is changed for NPCR and UACI (10)
    %     IVPolicy      NPCR and UACI compare two messages. With 'fresh' each is encrypted as in real use, with
    %                   its own IV if the cipher draws one. With 'fixed' they must share an IV ('fresh')
    %     Key           the key, if there is one cipher (drawn from Seed)
    %     BitErrorRate  chance that the noisy channel flips a bit, up to 0.5; 0 leaves the
    %                   channel out (0.001)
    %     Queries       the most messages that the attack may have encrypted. 0 leaves it out, and then
    %                   no cipher passes (2000)
    %     Repetitions   rounds in which the first input is timed beside AES-CTR; 0 leaves that out (7)
    %     Published     other papers' values for the tables, as a struct array with the fields cipher, input,
    %                   metric, ciphertext (the value), and perhaps channel. They decide nothing (none)
    %     TimeLimit     seconds for each cipher, or Inf. The notes say what was left out (600)
    %     Seed          whole number that fixes keys, IVs and noise (drawn and recorded)
    %     Quiet         true prints nothing (false)
    %
    %   ANALYSIS has the settings seed, ivPolicy, trials and bitErrorRate, and these struct rows:
    %     verdicts  one for each cipher: cipher, verdict ('passes', 'fails' or 'inconclusive'), reason, p,
    %               and the numbers of checks, of those failed, and of those failedByChance on average
    %     rows      one for each value: cipher, input, channel (0 for all), metric, the doubles plaintext,
    %               ciphertext, expected, low, high and p (NaN where none applies), and a verdict:
    %               'passes', 'fails' or empty. docs/analysis.md lists the metrics
    %     images    cipher, input, and the images plaintext, ciphertext, and what was decrypted
    %               with a wrongKey, from a cropped ciphertext and from a noisy one (or empty)
    %     attacks   for each cipher, the result of cryptobench.attack on its first input
    %     timings   one for each cipher and operation, with fields as in the summary of cryptobench.benchmark,
    %               and timesAes: its seconds over those of AES-CTR
    %     published the rows of that option
    %     failures  cipher, input and message of each case that could not be analysed
    %   Its notes are a cell row of sentences on how files were read, and on what is missing.
    %   cryptobench.report writes an ANALYSIS to a folder, and cryptobench.loadResults reads it back.
    %   cryptobench.chart draws one of its figures.
    %
    %   For one cipher on one input, a failure is an error. ANALYSIS then also has the fields cipher,
    %   mode, input, bytes, ciphertextBytes, and:
    %     metrics   a field for each metric, such as entropy or npcr, with its row for all channels
    %     channel   struct row, one element per mode: mode, sentBits, flippedBits, wrongBits,
    %               spread (wrongBits / flippedBits), and refusal (decryption's error, if any).
    %               Empty without Octave's communications package or MATLAB's toolbox
    %
    %   CIPHERS may instead all be hashes. Then about 750 short messages are made from the start of each INPUT
    %   (random bytes), and their digests are checked for collisions, linearity, avalanche, uniformity and length.
    %   Passing does not prove that collisions are hard to find. Only Output, TimeLimit, Seed, Quiet and Backend
    %   apply. The values are in the field ciphertext of the rows. ANALYSIS also has the struct row avalanches:
    %   cipher, input, and the rows byInputBit and byOutputBit, in percent.
    %
    %   ANALYSIS = cryptobench.analyze('Plain', PLAIN, 'Encrypted', ENCRYPTED, ...) judges images that a program in any
    %   language has encrypted. Each side is a uint8 or uint16 image, an image file, or a cell of those in the same
    %   order. Or both are folders, whose images are matched by name. NPCR and UACI need twins: plain images that
    %   differ in one sample, encrypted under one key. The key, attacks, decryption and speed cannot be judged, so
    %   the verdict is never 'passes'. The options are Label, the cipher's name ('The cipher'), and Output, Published,
    %   TimeLimit, Seed and Quiet. ANALYSIS also has the struct row pairs, of the names input, encrypted and twinOf.
    %
    %   Example:
    %     >> flat = zeros(64, 64, 'uint8');
    %     >> analysis = cryptobench.analyze('aes', flat, 'Mode', 'ecb', 'Seed', 1, 'Quiet', true);
    %     >> disp(analysis.metrics.chiSquare.verdict)
    %     fails
    %
    %
    %   See also cryptobench.attack, cryptobench.report, cryptobench.metrics.randomness, cryptobench.metrics.sbox.

    cryptobench.internal.requireArguments(nargin, {'CIPHERS'});
    pairDefaults = struct('Plain', [], 'Encrypted', [], 'Label', 'The cipher', 'Output', [], 'Published', [], ...
                          'TimeLimit', 600, 'Seed', [], 'Quiet', false);
    if isOptionName(ciphers, fieldnames(pairDefaults))
        [perform, options] = planPairs(pairDefaults, [{ciphers}, varargin]);
    else
        [perform, options] = planCiphers(ciphers, varargin);
    end
    if ~isempty(options.Output)
        place = cryptobench.output.prepareAnalysis(cryptobench.internal.absolutePath(options.Output, 'Output'), []);
    end

    analysis = perform();
    if ~options.Quiet
        fprintf('%s', cryptobench.output.toConsole(cryptobench.output.analysisPage(analysis)));
    end
    if ~isempty(options.Output)
        missing = cryptobench.output.writeAnalysis(analysis, place);
        analysis.notes = [analysis.notes, missing];
        if ~options.Quiet
            fprintf('\n%s\n', missing{:}, ['The report is ', fullfile(place.folder, 'report.html')]);
        end
    end
    if nargout == 0 && ~options.Quiet
        clear('analysis');  % The answer is printed, and the whole value would scroll it away.
    end
end

function [perform, options] = planPairs(defaults, given)
    options = checkSharedOptions(cryptobench.internal.parseOptions(defaults, given));
    options.Label = cryptobench.internal.asLabel(options.Label, 'Label');
    [plain, encrypted] = cryptobench.analysis.readPairs(options.Plain, options.Encrypted);
    perform = @() cryptobench.analysis.runPairAnalysis(plain, encrypted, options);
end

function [perform, options] = planCiphers(ciphers, rest)
    defaults = struct('Output', [], 'Trials', 10, 'IVPolicy', 'fresh', 'Key', [], 'BitErrorRate', 0.001, ...
                      'Queries', 2000, 'Repetitions', 7, 'Published', [], ...
                      'TimeLimit', 600, 'Seed', [], 'Quiet', false);
    ciphers = cryptobench.measure.chooseCiphers(ciphers, 'auto');
    isHash = areHashes(ciphers);
    for cipher = ciphers
        defaults = cryptobench.internal.mergeStructs(defaults, cipher.options);
    end
    sourceCount = double(~startsWithOption(rest, fieldnames(defaults)));
    [options, given] = cryptobench.internal.parseOptions(defaults, rest(sourceCount + 1:end));
    for c = 1:numel(ciphers)
        names = given(isfield(ciphers(c).options, given));
        values = cryptobench.internal.mapCells(@(name) options.(name), names);
        ciphers(c) = cryptobench.schemes.configure(ciphers(c), reshape([names; values], 1, []));
    end
    options = checkOptions(options, any(strcmp(given, 'Key')), numel(ciphers));
    sources = rest(1:sourceCount);
    if isHash
        inputs = hashInputs(sources, given, options.Seed);
        perform = @() cryptobench.analysis.runHashAnalysis(ciphers, inputs, options);
    else
        inputs = cryptobench.analysis.readInputs(sources{:});
        perform = @() runCiphers(ciphers, inputs, options);
    end
end

function analysis = runCiphers(ciphers, inputs, options)
    started = tic();
    analysis = cryptobench.analysis.runAnalysis(ciphers, inputs, options);
    analysis.published = options.Published;
    if options.Repetitions > 0 && ~isempty(analysis.cases)
        analysis = withTimings(analysis, ciphers, inputs, options, toc(started));
    end
end

function answer = areHashes(ciphers)
    isHash = arrayfun(@(each) any(strcmp(each.operations, 'digest')), ciphers);
    for cipher = reshape(ciphers(~isHash), 1, [])
        cryptobench.schemes.requireOperation(cipher, 'encrypt');
    end
    answer = all(isHash);
    if any(isHash) && ~answer
        error('cryptobench:wrongKind', '%s is a hash and %s is a cipher. Analyze them in separate calls.', ...
              ciphers(find(isHash, 1)).title, ciphers(find(~isHash, 1)).title);
    end
end

function inputs = hashInputs(sources, given, seed)
    unused = setdiff(given, {'Output', 'TimeLimit', 'Seed', 'Quiet', 'Backend'});
    if ~isempty(unused)
        error('cryptobench:badOption', ['%s is for ciphers. The analysis of a hash takes Output, TimeLimit, Seed, ', ...
                                        'Quiet and Backend.'], unused{1});
    elseif isempty(sources)
        restoreSeed = cryptobench.arith.useSeed(seed, 'message'); %#ok<NASGU>
        inputs = cryptobench.corpus.item('random bytes', cryptobench.arith.randomBytes(1000));
    else
        inputs = cryptobench.analysis.readInputs(sources{:});
    end
end

function analysis = withTimings(analysis, ciphers, inputs, options, secondsUsed)
    input = inputs(strcmp({inputs.name}, analysis.cases(1).input));
    secondsLeft = options.TimeLimit * numel(ciphers) - secondsUsed;
    notes = {'The TimeLimit left no time to measure the speed.'};
    if secondsLeft > options.TimeLimit / 10
        timed = ciphers(ismember({ciphers.label}, {analysis.cases(strcmp({analysis.cases.input}, input.name)).cipher}));
        input = cryptobench.analysis.fitChannels(input, timed, @(cipher) cryptobench.analysis.keyOf(cipher, options));
        [analysis.timings, notes] = cryptobench.measure.timeBesideAes(timed, input, options);
    end
    analysis.notes = [analysis.notes, notes];
end

function answer = startsWithOption(given, names)
    % Whether INPUT was left out. Options come in pairs, so a file may have the name of an option.
    answer = isempty(given) || (mod(numel(given), 2) == 0 && isOptionName(given{1}, names));
end

function answer = isOptionName(value, names)
    answer = (ischar(value) || isa(value, 'string')) && size(value, 1) == 1 && isscalar(cellstr(value)) && ...
        any(strcmpi(value, names));
end

function options = checkSharedOptions(options)
    options.Published = cryptobench.analysis.quotedRows(options.Published);
    options.Quiet = cryptobench.internal.asFlag(options.Quiet, 'Quiet');
    options.Seed = cryptobench.arith.chooseSeed(options.Seed);
    options.TimeLimit = cryptobench.internal.asTimeLimit(options.TimeLimit);
end

function options = checkOptions(options, hasKey, cipherCount)
    options = checkSharedOptions(options);
    options.Trials = cryptobench.internal.asInteger(options.Trials, 'Trials', 1, 10000);
    options.Queries = cryptobench.internal.asInteger(options.Queries, 'Queries', 0, flintmax);
    options.Repetitions = cryptobench.internal.asInteger(options.Repetitions, 'Repetitions', 0, 10000);
    options.IVPolicy = cryptobench.internal.asWord(options.IVPolicy, 'IVPolicy', {'fixed', 'fresh'});
    rate = options.BitErrorRate;
    if ~(isnumeric(rate) && isscalar(rate) && isreal(rate) && rate >= 0 && rate <= 0.5)
        error('cryptobench:badOption', 'BitErrorRate must be a number from 0 to 0.5, but is %s.', ...
              cryptobench.internal.describe(rate));
    end
    options.BitErrorRate = full(double(rate));
    if ~hasKey
        options = rmfield(options, 'Key');
    elseif cipherCount > 1
        error('cryptobench:badOption', 'Key is for one cipher, but there are %d. Analyze one at a time.', cipherCount);
    end
end
