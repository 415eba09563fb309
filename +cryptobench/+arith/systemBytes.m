function drawn = systemBytes(count)
    % SYSTEMBYTES A uint8 row of COUNT bytes from the operating system's generator.

    if ispc
        % Octave has no .NET and MATLAB may have no Java, but both can start PowerShell.
        script = ['$b = New-Object byte[] %d; ', ...
                  '[Security.Cryptography.RandomNumberGenerator]::Create().GetBytes($b); $b'];
        [~, output] = cryptobench.internal.runShell( ...
            ['powershell -NoProfile -NonInteractive -Command "', sprintf(script, count), '"']);
        % In a network folder, the shell prints a warning before the numbers.
        drawn = uint8(str2double(regexp(output, '^\d+(?=\r?$)', 'match', 'lineanchors')));
    else
        [file, closer] = cryptobench.internal.openFile('/dev/urandom', 'r'); %#ok<ASGLU>
        drawn = fread(file, [1, count], '*uint8');
    end
    if numel(drawn) ~= count
        error('cryptobench:noRandomness', ...
              'The operating system gave no random bytes. Windows needs PowerShell for them. Or give a Seed.');
    end
end
