function lines = attacks()
    % ATTACKS Table rows on what cryptobench.attack breaks, how fast, and how often it raises a false alarm.

    addpath(fullfile(cryptobench.internal.toolboxRoot(), 'tests'));
    restore = cryptobench.arith.useSeed(1, 'images'); %#ok<NASGU>
    lines = [textbookCiphers(); publicCiphers(); falseAlarms(cryptobench.corpus.landscape(16, 16, 8))];
end

function lines = textbookCiphers()
    % Each release attacks the same ciphers on the same images. An attack that does not recover gives Inf queries.
    code = ['addpath(''', fullfile(cryptobench.internal.toolboxRoot(), 'tests'), '''); numbers = []; ', ...
            'zoo = helpers.weakCiphers(); x = uint8(reshape(mod((1:196608).^2, 251), 256, 256, 3)); ', ...
            'images = [repmat({x(1:16, 1:16, 1)}, 1, 15), repmat({x(1:16, 1:16, :)}, 1, 15), {x}]; ', ...
            'ciphers = [zoo, zoo, zoo(11)]; for k = 1:31, started = tic(); ', ...
            'o = cryptobench.attack(ciphers{k}, images{k}, ''Seed'', k, ''Quiet'', true); ', ...
            'numbers(end + (1:2)) = [o.queries / strcmp(o.verdict, ''broken''), toc(started)]; end'];
    [old, remover] = bench.oldRelease(); %#ok<ASGLU>
    ours = reshape(bench.inOctave(cryptobench.internal.toolboxRoot(), code), 2, []);
    theirs = reshape(bench.inOctave(old, code), 2, []);
    [growth, worst] = max(ours(1, :) ./ theirs(1, :));
    slowest = max(ours(2, 1:30));
    lines = [bench.shareRow('Textbook ciphers broken, at 16x16 in grey and colour', nnz(isfinite(ours(1, 1:30))), ...
                            30, ...
                            'at least', 100)
             {'The slowest of them', sprintf('%.0f s', slowest), '', '', bench.target(slowest, 'at most', 30)}
             {'Their queries, in the worst case', sprintf('%d', ours(1, worst)), ...
              sprintf('release 1.1.0, %d', theirs(1, worst)), sprintf('%.2f', growth), ...
              bench.target(growth, 'at most', 1.2)}
             {'Mask, S-box, permutation and chaining at 256x256', sprintf('%d queries', ours(1, end)), '', '', ...
              bench.target(ours(1, end), 'at most', 600)}];
end

function lines = publicCiphers()
    broken = 0;
    failed = 0;
    ciphers = [helpers.fieldCiphers(); helpers.fieldCiphers(256)];
    for k = 1:size(ciphers, 2)
        for side = [16, 32]
            outcome = attacked(ciphers{1, k}, greyImage(side, ciphers{1, k}), k);
            broken = broken + strcmp(outcome.verdict, 'broken');
        end
        for cipher = ciphers(:, k)'
            analysis = cryptobench.analyze(cipher, greyImage(256, cipher{1}), 'Seed', k, 'Quiet', true);
            failed = failed + startsWith(analysis.verdicts.reason, {'The attack recovered', 'Chosen messages'});
        end
    end
    lines = [bench.shareRow('Ciphers of public projects broken, at 16x16 and 32x32', broken, numel(ciphers), ...
                            'at least', 100)
             bench.shareRow('They fail analyze at 256x256, with and without a small copy', failed, numel(ciphers), ...
                            'at least', 100)];
end

function image = greyImage(side, cipher)
    image = cryptobench.corpus.landscape(side, side, 8);
    image = image(:, :, 2);
    if strcmp(cipher.label, '16 bits')
        image = 251 * uint16(image);
    end
end

function outcome = attacked(cipher, image, seed, varargin)
    outcome = cryptobench.attack(cipher, image, 'Seed', seed, 'Quiet', true, varargin{:});
end

function line = falseAlarms(image)
    calls = {};
    for known = cryptobench.ciphers.catalog()
        if isfield(known.options, 'IV') && isempty(known.modes)
            calls{end + 1} = {known.name}; %#ok<AGROW>
        end
        for mode = reshape(setdiff(known.modes, {'ecb'}), 1, [])
            calls{end + 1} = {known.name, 'Mode', mode{1}}; %#ok<AGROW>
        end
    end
    [alarms, seeds] = deal(0, 1:20);
    for call = calls
        for seed = seeds
            outcome = attacked(call{1}{1}, image, seed, call{1}{2:end});
            alarms = alarms + ~strcmp(outcome.verdict, 'not broken');
        end
    end
    line = bench.shareRow('False alarms: each cipher and mode with a new IV, 20 seeds', alarms, ...
                          numel(calls) * numel(seeds), 'at most', 0);
end
