function printed = inShell(folder, command)
    % INSHELL What a shell COMMAND prints in a FOLDER. If it fails, that is an error.

    command = ['cd ', cryptobench.internal.quoteForShell(folder), ' && ', command];
    [status, printed] = cryptobench.internal.runShell(command);
    assert(status == 0, 'cryptobench:benchFailed', '%s', printed);
end
