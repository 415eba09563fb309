function received = exchange(bytes, newMarker)
    % EXCHANGE Send a uint8 row to Python, and wait for the next row from it. That is empty if Python has gone.
    %   What is sent is a line of the marker and letters. The marker, which the first call gives, separates
    %   it from what the toolbox prints. What is received is its length in 16 digits, then that many letters.
    %   Each byte travels as two letters from a to p, because Windows changes other bytes.

    persistent marker lineEnd output pairs values
    if nargin > 1
        mlock();
        marker = newMarker;
        lineEnd = newline();
        % A second name for standard output, because the toolbox calls a user's cipher inside evalc.
        [unused, output] = pipe(); % Octave only
        fclose(unused);
        dup2(stdout, output); % Octave only
        if isunix
            % A program that inherited it would keep the pipe open after a crash, and Python would wait for ever.
            closeOnExec = 1;
            fcntl(output, F_SETFD(), closeOnExec); % Octave only
        end
        % Tables between a byte and its pair of letters are far faster than arithmetic on uint8.
        pairs = typecast(uint8(reshape([floor((0:255) / 16); mod(0:255, 16)], 1, []) + double('a')), 'uint16');
        values = zeros(1, max(pairs), 'uint8');
        values(pairs) = 0:255;
    end
    fwrite(output, [marker, typecast(pairs(uint16(bytes) + uint16(1)), 'char'), lineEnd]);
    fflush(output); % Octave only

    received = [];
    count = str2double(fread(stdin, [1, 16], '*char')); % Octave only
    if count > 0
        letters = fread(stdin, [1, count], '*uint8'); % Octave only
        if numel(letters) == count
            received = values(typecast(letters, 'uint16'));
        end
    end
end
