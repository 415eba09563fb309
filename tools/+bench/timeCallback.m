function seconds = timeCallback(value)
    % TIMECALLBACK The seconds of one encryption of a 64x64 image by a cipher VALUE from Python, and of an empty call.
    %   This runs in Python's engine: see bench.callbacks.

    cipher = cryptobench.ciphers.resolve(value);
    state = cipher.setup(cipher.keygen(cipher.options), cipher.options, {'encrypt'});
    pixels = uint8(mod(magic(64), 256));
    encrypt = cipher.encrypt;
    empty = bench.timer(@() bench.emptyFunction('aes', pixels, pixels, 'Backend', 'm'), 500);
    [ours, unit] = bench.sideBySide(bench.timer(@() encrypt(pixels, state, true), 30), empty, 21);
    seconds = [ours, unit];
end
