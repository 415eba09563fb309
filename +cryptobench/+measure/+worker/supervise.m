function ending = supervise(task, job, receive, environment)
    % SUPERVISE Run the toolbox function TASK(JOB, LINK) in a new Octave or MATLAB, and wait for it.
    %   The worker gets this process's path, folder and global variables. It talks through files:
    %     LINK.begin(C, SECONDS)    says that cipher number C runs next, and may take that long
    %     LINK.send(KIND, C, VALUE) leads to the call RECEIVE(KIND, C, VALUE) in this process
    %   The worker is stopped when it takes longer than it said, and on an error or Ctrl-C here.
    %   Its temporary folder is inside a scratch folder of this process, so a stopped worker leaves nothing.
    %   ENVIRONMENT, if given, is text that sets variables in a Unix shell.
    %
    %   ENDING is [] if the task finished. Otherwise it has the fields cipher (the last C), identifier
    %   and message. If no worker reaches its first cipher, the error is cryptobench:noWorker.

    [folder, removeFolder] = cryptobench.internal.scratchFolder();
    if nargin < 4
        environment = '';
    end
    try
        cryptobench.measure.worker.saveValue(fullfile(folder, 'task.mat'), struct( ...
            'name', task, 'job', job, 'globals', cryptobench.measure.worker.globalValues(), 'path', path(), ...
            'folder', pwd()));
        shell = launch(folder, environment);
    catch cause
        error('cryptobench:noWorker', '%s', cause.message);
    end
    % This holds on to the folder, which must outlast the worker.
    stopWorker = onCleanup(@() stop(folder, shell, removeFolder));
    ending = watch(folder, receive);
    if ~isempty(ending) && isempty(textOf(folder, 'process'))
        printed = strtrim(cryptobench.internal.printable(textOf(folder, 'output'), 300));
        error('cryptobench:noWorker', 'A second MATLAB or Octave did not start. Its output was "%s".', printed);
    elseif ~isempty(ending) && ending.cipher == 0
        error('cryptobench:noWorker', '%s', ending.message);
    end
end

function shell = launch(folder, environment)
    % A user's startup.m may change the folder, so the worker gets absolute paths. They are written as numbers, so
    % that no character in them can be taken for code. cryptobench.internal.withExactName explains the HOME.
    restoreCode = cryptobench.internal.setVariable('CRYPTOBENCH_WORKER', sprintf( ...
        ['warning(''off'', ''all''); home = getenv(''HOME''); setenv(''HOME'', ''~''); addpath(char(%s)); ', ...
         'setenv(''HOME'', home); cryptobench.measure.worker.main(char(%s));'], ...
        mat2str(double(cryptobench.internal.toolboxRoot())), mat2str(double(folder)))); %#ok<NASGU>
    cryptobench.internal.makeFolder(fullfile(folder, 'temporary'));
    restore = cryptobench.internal.useTemporaryFolder(fullfile(folder, 'temporary')); %#ok<NASGU>
    quote = @cryptobench.internal.quoteForShell;
    program = [quote(fullfile(matlabroot(), 'bin', 'matlab')), ' -batch'];
    if cryptobench.internal.isOctave()
        program = [quote(fullfile(matlabroot(), 'bin', 'octave-cli')), ' --norc --quiet --no-history --eval'];
    end
    program = [program, ' ', quote('eval(getenv(''CRYPTOBENCH_WORKER''))'), ' >output 2>&1'];
    % Every cipher gets one thread. With more, its time depends on what the other cores are doing.
    restoreThreads = cryptobench.internal.mapCells(@(name) cryptobench.internal.setVariable(name, '1'), ...
        {'OPENBLAS_NUM_THREADS', 'OMP_NUM_THREADS', 'MKL_NUM_THREADS', 'VECLIB_MAXIMUM_THREADS'}); %#ok<NASGU>
    % The shell makes the file "ended" however the worker ends. It also stops a worker whose caller has died.
    watch = sprintf('while kill -0 $worker; do kill -0 %d || stop $worker; command -p sleep 1 || exit; done', ...
                    cryptobench.internal.processId());
    unixCommand = sprintf('%s; cd %s && { %s %s & worker=$!; %s & wait $worker; : >ended; } %s', stopFunction(), ...
                          quote(folder), environment, program, watch, '</dev/null >/dev/null 2>&1');
    shell = [];
    if ispc
        [~] = system(sprintf('start "" /b /d %s cmd /c "%s <NUL & type NUL >ended" <NUL', quote(folder), program));
    elseif cryptobench.internal.isOctave()
        shell = system(unixCommand, false, 'async');
    else
        cryptobench.internal.runShell(['(', unixCommand, ') >/dev/null 2>&1 &']);
    end
end

function ending = watch(folder, receive)
    % MATLAB can take minutes to start from a network drive.
    [status, cipher, secondsAllowed, since] = deal('', 0, 300, tic());
    % This loop runs beside the timed calls, and must disturb them as little as it can. So it avoids
    % fullfile, which is slow, and looks less often once the worker has run for a while.
    messagePath = @(number) sprintf('%s%smessage%d.mat', folder, filesep, number);
    [count, started] = deal(0, tic());
    while true
        hasEnded = cryptobench.internal.isFile([folder, filesep, 'ended']);
        while cryptobench.internal.isFile(messagePath(count + 1))
            count = count + 1;
            loaded = cryptobench.internal.withExactName(@load, messagePath(count));
            receive(loaded.value{:});
        end
        text = textOf(folder, 'status');
        if endsWith(text, '.') && ~strcmp(text, status)
            numbers = sscanf(text, '%f');
            [status, cipher, secondsAllowed, since] = deal(text, numbers(1), numbers(2), tic());
        end
        if hasEnded
            ending = endingOf(folder, cipher);
            return
        elseif toc(since) > secondsAllowed + 1
            ending = struct('cipher', cipher, 'identifier', 'cryptobench:timeLimit', 'message', sprintf( ...
                'A call did not return within %.3g s, and was stopped. See the option TimeLimit.', secondsAllowed));
            return
        end
        pause(min(0.25, max(0.05, toc(started) / 10)));
    end
end

function ending = endingOf(folder, cipher)
    outcome = cryptobench.internal.fromUtf8(uint8(textOf(folder, 'outcome')));
    ending = struct('cipher', cipher, 'identifier', 'cryptobench:workerEnded', 'message', outcome);
    if strcmp(outcome, 'finished')
        ending = [];
    elseif isempty(outcome)
        ending.message = 'The process crashed, ran out of memory, or was ended by exit or quit.';
    end
end

function text = textOf(folder, name)
    text = '';
    if cryptobench.internal.isFile([folder, filesep, name])
        text = char(cryptobench.internal.readBytes([folder, filesep, name]));
    end
end

function stop(folder, shell, ~)
    % A worker that has only just started needs a moment to write its process number.
    waiting = tic();
    isStopped = false;
    while ~cryptobench.internal.isFile(fullfile(folder, 'ended')) && toc(waiting) < 5
        process = sscanf(textOf(folder, 'process'), '%d.');
        if ~isStopped && endsWith(textOf(folder, 'process'), '.')
            isStopped = true;
            if ispc
                cryptobench.internal.runShell(sprintf('taskkill /F /T /PID %d', process));
            else
                cryptobench.internal.runShell(sprintf('%s; stop %d', stopFunction(), process));
            end
        end
        if ~isempty(shell) && waitpid(shell, WNOHANG()) ~= 0 && isStopped  % Octave only
            return
        end
        pause(0.02);
    end
    if ~isempty(shell) && toc(waiting) < 5
        waitpid(shell);  % Octave only
    end
end

function text = stopFunction()
    % A shell function. Programs that the cipher started go too. Each is paused first, so that it starts no more.
    text = 'stop() { kill -STOP $1; for child in $(pgrep -P $1); do stop $child; done; kill -KILL $1; }';
end
