function received = exchange(bytes, newMarker)
    % EXCHANGE Send a uint8 row to Python, and wait for the next row from it. That is empty if Python has gone.
    %   What is sent is a line of the marker and letters. The marker, which the first call gives, separates
    %   it from what the toolbox prints. What is received is its length in 16 digits, then that many letters.
    %   Each byte travels as two letters from a to p, because Windows changes other bytes.

    persistent marker output
    if nargin > 1
        mlock();
        marker = newMarker;
        % A second name for standard output, because the toolbox calls a user's cipher inside evalc.
        [unused, output] = pipe(); % Octave only
        fclose(unused);
        dup2(stdout, output); % Octave only
    end
    low = bitand(bytes, 15);
    fwrite(output, marker);
    fwrite(output, [(bytes - low) / 16; low] + uint8('a'));
    fwrite(output, 10);
    fflush(output); % Octave only

    received = [];
    count = str2double(fread(stdin, [1, 16], '*char')); % Octave only
    if count > 0
        letters = fread(stdin, [1, count], '*uint8') - uint8('a'); % Octave only
        if numel(letters) == count
            received = letters(1:2:end) * 16 + letters(2:2:end);
        end
    end
end
