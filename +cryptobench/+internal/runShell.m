function [status, output] = runShell(command)
    % RUNSHELL Run a COMMAND with /bin/sh, or with cmd on Windows. OUTPUT includes its error messages.
    %   The command gets no input. MATLAB would otherwise hand it whatever the user is typing.
    %   MATLAB's system uses the user's own shell. That may be csh or fish, where quotes, ! and 2>&1
    %   mean other things. So that shell never sees the command, which travels in a variable.

    if ispc
        [status, output] = system([command, ' <NUL 2>&1']);
        return
    end
    setenv('CRYPTOBENCH_COMMAND', command);
    [status, output] = system('/bin/sh -c ''exec 2>&1; eval "$CRYPTOBENCH_COMMAND"'' </dev/null');
    setenv('CRYPTOBENCH_COMMAND', '');
end
