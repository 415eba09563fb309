function results = reproduce(study, varargin)
    % REPRODUCE Run a published study's protocol, and judge its claims.
    %   RESULTS = cryptobench.reproduce(STUDY, ...) measures, prints the conclusion, a verdict on each
    %   claim and the tables beside the published ones, and writes a results folder. STUDY is
    %   'paper2017', 'arabic', 'images', 'symmetric2010' or 'cloud2017'. The last three build the native
    %   backend if they can; without it they run in M code, and say what they changed for that.
    %
    %   STUDY may also be a results folder, or results. That run is then repeated with its settings
    %   and seed. Results store neither your own ciphers nor your own files, so give those again with
    %   Replace and Inputs. An error names what is missing.
    %
    %   Two more names run several studies into subfolders of Output, and give a struct row of
    %   RESULTS. 'paper2017_readings' runs the 2017 study under other readings of the paper.
    %   'all' runs the five studies and those readings, and writes index.html.
    %
    %   Options are those of cryptobench.benchmark (but there is no TimeLimit by default,
    %   Memory, Avalanche or KeyGeneration true only adds to what the study needs, and Baseline has no
    %   effect, because a study has claims instead of pairs), and:
    %     Output    the results folder, in which an earlier study is replaced (results/STUDY under the
    %               current folder, from which an earlier run is moved to results/STUDY-earlier. A repeat
    %               goes to a new folder, results/NAME_again)
    %     Figures   the folder for figures (Output)
    %     Quick     true makes Repetitions default to 6, and cuts down megabyte inputs (false)
    %     Sizes     byte counts to use in place of the study's
    %     Inputs    your own files or arrays, as benchmark takes them, in place of the study's
    %     KeyBits   another key size for the study's ciphers
    %     Replace   cell such as {'mxor', mine}: your cipher takes that one's place in the tables
    %               and claims. A cipher that is built from it, such as MXORRSA, is built again
    %     Reading   another reading of the 2017 paper: 'rsa1024', 'rsa2048', 'textbook', 'hybrid',
    %               'native', 'per_character', or 'per_character_full' (about 20 minutes)
    %     KeepCiphertexts   true keeps each ciphertext in the subfolder ciphertexts of Output,
    %               with the keys in keys.mat and a list in index.csv (false)
    %   The report lists every departure from the protocol.
    %
    %   STUDY may also be a struct that describes a study of your own, with the fields:
    %     name        for its folder; title and citation are optional text
    %     ciphers     as benchmark takes them: a block cipher without a Mode runs in CTR
    %     sizes       byte counts of text to generate; or inputs, as benchmark takes them
    %                 (the sizes of the published tables)
    %     tables      cell with a metric and a unit in each row (the time of each operation in
    %                 ms). docs/measuring.md lists the metrics
    %     published   cell with a CSV file of the paper's values for each table, or '' for none,
    %                 as compare takes it. Ciphers that are not in the study are left out (none)
    %     claims      cell of values from cryptobench.claim. Or a cell with rows such as {'mine',
    %                 'faster', 'aes'}, and in a fourth column the claim's Operation (none)
    %     choices     cell of sentences on what the paper leaves open (none)
    %     settings    struct of the options above that the protocol fixes (none)
    %
    %   RESULTS is as from cryptobench.benchmark, and its conclusion says whether the paper's finding
    %   replicates. RESULTS.claims is a struct array with:
    %     id, claim          the claim's name and wording
    %     verdict            'holds', 'fails' or 'inconclusive', from the samples
    %     publishedVerdict   'holds', 'fails' or 'unavailable', from the paper's own numbers
    %     evidence           one sentence with the figures behind the verdict
    %     caveat             sentences on why the verdict could mislead, or empty
    %     singleRoundShare   the share of rounds, from 0 to 1, that would uphold the claim if each
    %                        were the only timing
    %
    %   Example:
    %     >> results = cryptobench.reproduce('paper2017', 'Output', tempname(), ...
    %     ..                                 'KeyBits', 512, 'Quick', true, 'Quiet', true);
    %     >> results.claims(2).publishedVerdict
    %     ans = holds
    %
    %
    %   See also cryptobench.claim, cryptobench.chart, cryptobench.compare, cryptobench.benchmark.

    cryptobench.internal.requireArguments(nargin, {'STUDY'});
    if ~iscell(study) && isequal(strcmpi(study, 'all'), true)
        results = reproduceAll(varargin);
    elseif ~iscell(study) && isequal(strcmpi(study, 'paper2017_readings'), true)
        results = reproduceReadings(varargin);
    else
        results = reproduceOne(study, varargin);
    end
    if nargout == 0
        clear('results');  % They are in their folder, and the whole value would scroll the answer away.
    end
end

function runs = reproduceAll(pairs)
    shared = sharedSettings('results', pairs);
    names = fieldnames(cryptobench.studies.catalog())';
    cellfun(@(name) cryptobench.folders.requireKind(fullfile(shared.Output, name), 'study'), names);
    cryptobench.folders.requireKind(fullfile(shared.Output, 'paper2017_readings'), 'readings');
    place = cryptobench.folders.prepare(shared.Output, 'index', {'index.html'});
    runs = cellfun(@(name) reproduceOne(name, inSubfolder(name, shared, pairs)), names);
    [~, verdictBlock] = reproduceReadings(inSubfolder('paper2017_readings', shared, pairs));
    page = cryptobench.output.writeIndex(runs, verdictBlock, place);
    if ~shared.Quiet
        fprintf('The index is %s\n', page);
    end
end

function pairs = inSubfolder(name, shared, pairs)
    % By default each part goes to its own default folder, which is that subfolder too.
    pairs = [pairs, {'Figures', []}];
    if ~shared.isDefaultOutput
        pairs = [pairs, {'Output', fullfile(shared.Output, name)}];
    end
end

function [runs, verdictBlock] = reproduceReadings(pairs)
    shared = sharedSettings(fullfile('results', 'paper2017_readings'), pairs);
    place = cryptobench.folders.prepare(shared.Output, 'readings', {'report.html', 'readings.csv', 'fits.csv'});
    if shared.isDefaultOutput
        cryptobench.folders.keepEarlier(place.folder, shared.Quiet);
    end
    [runs, notes] = cryptobench.studies.runReadings(place.folder, pairs);
    verdictBlock = cryptobench.output.writeReadings(runs, notes, place, shared.Quiet);
end

function settings = sharedSettings(defaultFolder, pairs)
    study = cryptobench.studies.resolve('paper2017');
    study.defaultOutput = defaultFolder;
    settings = cryptobench.studies.chooseSettings(study, pairs);
    hasKeyBits = any(cellfun(@(name, value) strcmpi(name, 'KeyBits') && ~isempty(value), pairs(1:2:end), ...
                             pairs(2:2:end)));
    if hasKeyBits || settings.KeepCiphertexts || ~isempty(settings.Replace) || ~isempty(settings.Reading)
        error('cryptobench:badOption', 'KeyBits, Replace, Reading and KeepCiphertexts apply to one study at a time.');
    end
end

function results = reproduceOne(study, pairs)
    study = cryptobench.studies.resolve(study, pairs);
    [settings, departures] = cryptobench.studies.chooseSettings(study, pairs);
    kind = 'study';
    if study.isBenchmark
        kind = 'benchmark';
    end
    place = cryptobench.output.prepareReport(settings.Output, settings.Figures, kind, study);
    results = cryptobench.measure.keepingSamples(@(journal) runAndWrite(study, settings, departures, place, journal));
end

function results = runAndWrite(study, settings, departures, place, journal)
    keptFolder = fullfile(place.folder, 'ciphertexts');
    if settings.KeepCiphertexts
        keptPlace = cryptobench.folders.prepare(keptFolder, 'ciphertexts', {'index.csv', 'keys.mat'});
        [journal.keptFolder, removeScratch] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    elseif ~settings.isDefaultOutput && strcmp(cryptobench.folders.holdings(keptFolder), 'ciphertexts')
        study.notices{end + 1} = 'The subfolder ciphertexts is from an earlier run, not from this one.';
    end
    results = cryptobench.studies.runStudy(study, settings, departures, journal);
    if ~settings.Quiet
        cryptobench.output.showResults(results);
        fprintf('\n');
    end
    if settings.isDefaultOutput
        cryptobench.folders.keepEarlier(place.folder, settings.Quiet);
    end
    page = cryptobench.output.writeReport(results, place);
    if settings.KeepCiphertexts
        cryptobench.results.stored.writeCiphertexts(results.run, journal.checked, journal.keptFolder, keptPlace);
    end
    if ~settings.Quiet
        fprintf('The report is %s\n', page);
    end
end
