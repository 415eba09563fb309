function lines = mlkemInM()
    % MLKEMINM The table row for a round trip of ML-KEM-768, beside the decryption of one RSA block in M code.

    message = uint8(1:32);
    key = cryptobench.keygen('mlkem', 'Seed', 1);
    public = rmfield(key, 'private');
    roundTrip = @() cryptobench.decrypt('mlkem', cryptobench.encrypt('mlkem', message, public), key);

    rsaKey = cryptobench.keygen('rsa', 'KeyBits', 2048, 'Seed', 1);
    block = cryptobench.encrypt('rsa', message, rsaKey);
    decryptBlock = @() cryptobench.decrypt('rsa', block, rsaKey, 'Backend', 'm');

    [ours, theirs, ratio] = bench.sideBySide(bench.timer(roundTrip), bench.timer(decryptBlock), 9);
    lines = {'ML-KEM-768 round trip, M code', sprintf('%.0f ms', 1000 * ours), ...
             sprintf('RSA-2048 decrypt, one block, M code, %.0f ms', 1000 * theirs), ...
             sprintf('%.2f', ratio), bench.target(ratio, 'at least', 1 / 3)};
end
