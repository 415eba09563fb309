function main(folder)
    % MAIN The new process's half of supervise. FOLDER is the absolute name of the one that holds its task.

    if cryptobench.internal.isOctave()
        crash_dumps_octave_core(false);  % Octave only
    end
    writeText(folder, 'process', sprintf('%d.', cryptobench.internal.processId()));
    try
        loaded = cryptobench.internal.withExactName(@load, [folder, filesep, 'task.mat']);
        task = loaded.value;
        copySession(task, folder);
        link.begin = @(c, seconds) writeText(folder, 'status', sprintf('%d %g %d.', c, seconds, tic()));
        link.send = @(varargin) send(folder, varargin);
        feval(task.name, task.job, link);
        outcome = 'finished';
    catch cause
        outcome = cause.message;
    end
    writeText(folder, 'outcome', cryptobench.internal.toUtf8(cryptobench.internal.printable(outcome)));
end

function copySession(task, folder)
    % Nobody can answer a question here, and a cipher that asks one would wait for ever in the user's session.
    for name = {'input', 'keyboard', 'kbhit', 'yes_or_no'}
        writeText(folder, [name{1}, '.m'], sprintf( ...
            ['function varargout = %s(varargin)\nerror(''cryptobench:waitsForInput'', ', ...
             '''The cipher waits for an answer from the keyboard. Remove its call of %s.'');\nend\n'], name{[1, 1]}));
    end
    cryptobench.internal.withExactName(@cd, task.folder);
    missing = setdiff(strsplit(task.path, pathsep()), strsplit(path(), pathsep()), 'stable');
    cryptobench.internal.withExactName(@addpath, strjoin([{folder}, missing], pathsep()));
    for name = fieldnames(task.globals)'
        setGlobal(name{1}, task.globals.(name{1}));
    end
end

function setGlobal(cryptobenchName, cryptobenchValue) %#ok<INUSD>
    % The long names keep these arguments apart from the name of the user's global variable.
    eval(sprintf('global %s; %s = cryptobenchValue;', cryptobenchName, cryptobenchName));
end

function send(folder, message)
    names = cryptobench.internal.listFolder(folder);
    number = 1 + sum(startsWith(names, 'message') & endsWith(names, '.mat'));
    cryptobench.measure.worker.saveValue(fullfile(folder, sprintf('message%d.mat', number)), message);
end

function writeText(folder, name, text)
    % This runs before every sample, so it is kept short. A full stop ends each number, so that
    % the reader can tell when the file is complete.
    file = cryptobench.internal.withExactName(@fopen, [folder, filesep, name], 'w');
    fwrite(file, text);
    fclose(file);
end
