function [rate, publicRate] = opensslSpeed(words)
    % OPENSSLSPEED The bytes or private-key operations per second that "openssl speed WORDS" reports.
    %   That is the fourth field of its machine-readable line, or the fifth for Ed25519, whose line also has
    %   a name. PUBLICRATE, of verifications, is the field after it. DES needs the legacy provider.

    [~, output] = system(['openssl speed -provider default -provider legacy -mr -seconds 1 ', words, ' 2>/dev/null']);
    found = regexp(output, '\+F\d?:\d+:[^:]+:(?:Ed25519:)?([\d.:]+)', 'tokens', 'once');
    rates = str2double(strsplit(found{1}, ':'));
    rate = rates(1);
    publicRate = rates(min(2, end));
end
