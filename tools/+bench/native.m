function lines = native()
    % NATIVE Table rows for the native backend: whole calls beside PyCryptodome and openssl speed.

    x = repmat(cryptobench.arith.randomBytes(2^16), 1, 128);
    cases = {'aes', 'cbc'; 'des', 'cbc'; '3des', 'cbc'; 'rc2', 'cbc'; 'blowfish', 'cbc'
             'salsa20', 'stream'; 'chacha20', 'stream'; 'rc4', 'stream'
             'aes', 'gcm'; 'chacha20-poly1305', 'stream'; 'hpke', 'stream'; 'aes', 'ctr'};
    lines = cell(0, 5);
    for each = cases'
        [name, mode] = each{:};
        key = cryptobench.keygen(name, 'Seed', 1);
        cipher = cryptobench.ciphers.resolve(name);
        sizes = sprintf('%d %d', cipher.options.KeyBits / 8, numel(x));
        options = {'Backend', 'native'};
        if ~strcmp(mode, 'stream')
            options = [options, {'Mode', mode}]; %#ok<AGROW>
        end
        calls = {'encrypt', @() cryptobench.encrypt(name, x, key, options{:})};
        goal = 0.9;
        if strcmp(mode, 'cbc')  % In the other modes, decryption is the same work as encryption.
            ciphertext = calls{1, 2}();
            calls(2, :) = {'decrypt', @() cryptobench.decrypt(name, ciphertext, key, options{:})};
        elseif strcmp(mode, 'ctr')
            goal = 1;
        end
        for k = 1:size(calls, 1)
            peer = @() bench.peer('pycryptodome', calls{k, 1}, name, mode, sizes);
            label = strrep(sprintf('%s %s %s, 8 MiB, native', name, upper(mode), calls{k, 1}), 'STREAM ', '');
            lines(end + 1, :) = row(label, numel(x), calls{k, 2}, 'PyCryptodome', peer, goal); %#ok<AGROW>
        end
    end
    peer = @() numel(x) / bench.opensslSpeed(sprintf('-bytes %d -evp aes-128-ctr', numel(x)));
    lines(end + 1, :) = row(label, numel(x), calls{1, 2}, 'openssl speed', peer, NaN);

    key = cryptobench.keygen('rsa', 'Seed', 1);
    blocks = 1000;
    ciphertext = cryptobench.encrypt('rsa', x(1:245 * blocks), key, 'Backend', 'native');
    lines(end + 1, :) = row('RSA-2048 decrypt, 1000 blocks, native', numel(ciphertext), ...
                            @() cryptobench.decrypt('rsa', ciphertext, key, 'Backend', 'native'), ...
                            'openssl speed', @() blocks / bench.opensslSpeed('rsa2048'), 0.5);
end

function cells = row(label, bytes, call, peerName, timePeer, goal)
    [ours, theirs, ratio] = bench.sideBySide(@() warmSeconds(call), timePeer, 7);
    verdict = '';
    if ~isnan(goal)
        verdict = bench.target(ratio, 'at least', goal);
    end
    cells = {label, bench.speed(bytes, ours), [peerName, ', ', bench.speed(bytes, theirs)], ...
             sprintf('%.2f', ratio), verdict};
end

function seconds = warmSeconds(call)
    % The same rule as in peers.py.
    seconds = feval(bench.timer(call));
    if seconds <= 0.1
        seconds = median(arrayfun(@(~) feval(bench.timer(call)), 1:5));
    end
end
