function profile = costProfile(measured, source, c, inputs)
    % COSTPROFILE What a reader must know about one time to compare it fairly. See caveat.
    %   The time is that of cipher number C, summed over the indices INPUTS. SOURCE is an operation,
    %   or 'total' for encryption and decryption together. MEASURED is from cryptobench.results.measurements.

    cipher = measured.run.ciphers(c);
    operations = {source};
    if strcmp(source, 'total')
        operations = {'encrypt', 'decrypt'};
    end
    costs = measured.run.costs;
    costs = costs(strcmp({costs.cipher}, cipher.label) & ismember({costs.operation}, operations));
    seconds = cryptobench.results.interval(sum(measured.estimates.(source)(:, inputs, c), 2), measured, 'time');
    modes = cryptobench.schemes.modes();
    isSerial = strcmp(cipher.backend, 'm') && isfield(modes, cipher.mode) && ...
        any(ismember(operations, modes.(cipher.mode).serial));
    profile = struct('title', cipher.title, 'source', source, 'backend', cipher.backend, 'mode', cipher.mode, ...
                     'isSerial', isSerial, 'secondsPerByte', sum([costs.secondsPerByte]), ...
                     'isMostlyFixed', numel(inputs) * sum([costs.fixedSeconds]) > seconds / 2);
    % The work on a signature is meant to be the same for every message, so that misleads nobody.
    profile.isMostlyFixed = profile.isMostlyFixed && ~any(strcmp(source, {'sign', 'verify'}));
end
