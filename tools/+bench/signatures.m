function lines = signatures()
    % SIGNATURES Table rows for signatures: whole native calls beside PyCryptodome and openssl speed, and M code.

    message = cryptobench.arith.randomBytes(1024);
    cases = {'rsa-pkcs1', 2048, 'rsa2048'; 'rsa-pss', 2048, 'rsa2048'; 'ecdsa', 256, 'ecdsap256'
             'ecdsa', 384, 'ecdsap384'; 'ecdsa', 521, 'ecdsap521'; 'ed25519', 256, 'ed25519'};
    lines = cell(0, 5);
    for each = cases'
        lines = [lines; nativeRows(message, each{:})]; %#ok<AGROW>
    end
    lines(end + 1, :) = rowInM(message(1:32));
end

function lines = nativeRows(message, name, bits, opensslName)
    count = 200;
    key = cryptobench.keygen(name, 'KeyBits', bits, 'Seed', 1);
    if isfield(key, 'private')
        secrets = {key.private};
    else
        secrets = {key.p, key.q};
    end
    words = [{name, sprintf('%d %d', numel(message), count)}, ...
             cryptobench.internal.mapCells(@cryptobench.internal.toHex, secrets)];
    calls.sign = @() cryptobench.signMessage(name, message, key, 'Backend', 'native');
    signature = calls.sign();
    calls.verify = @() cryptobench.verifyMessage(name, message, signature, key, 'Backend', 'native');
    [rates.sign, rates.verify] = bench.opensslSpeed(opensslName);

    lines = cell(0, 5);
    for operation = {'sign', 'verify'}
        [ours, theirs, ratio] = bench.sideBySide(bench.timer(calls.(operation{1}), count), ...
                                                 @() bench.peer('signing', operation{1}, words{:}), 5);
        ofOpenssl = 1 / (rates.(operation{1}) * ours);
        lines(end + 1, :) = {sprintf('%s %d %s, 1 KiB, native', name, bits, operation{1}), asTime(ours), ...
                             ['PyCryptodome, ', asTime(theirs)], ...
                             sprintf('%.2f (%.2f of openssl speed)', ratio, ofOpenssl), ...
                             bench.target(ratio, 'at least', 1)}; %#ok<AGROW>
    end
end

function cells = rowInM(message)
    rsa = cryptobench.keygen('rsa', 'Seed', 1);
    ecdsa = cryptobench.keygen('ecdsa', 'Seed', 1);
    block = cryptobench.encrypt('rsa', message, rsa);
    [ours, theirs, ratio] = bench.sideBySide( ...
        bench.timer(@() cryptobench.signMessage('ecdsa', message, ecdsa, 'Backend', 'm')), ...
        bench.timer(@() cryptobench.decrypt('rsa', block, rsa, 'Backend', 'm')), 7);
    cells = {'P-256 signature, M code: time over that of the peer', asTime(ours), ...
             ['one RSA-2048 block, ', asTime(theirs)], sprintf('%.2f', 1 / ratio), ...
             bench.target(1 / ratio, 'at most', 3)};
end

function text = asTime(seconds)
    text = [cryptobench.internal.rounded(1e3 * seconds), ' ms'];
end
