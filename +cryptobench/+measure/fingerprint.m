function starts = fingerprint(cipher, checked, job)
    % FINGERPRINT The start of a user's ciphertext for the smallest input, and of its decryption, with rand seeded.
    %   A cipher may depend on something that only the user's session has, such as a persistent
    %   variable. It then runs in a worker without an error, but it is not the same cipher.
    %   Comparing the fingerprints from both processes shows that. CHECKED is from checkCiphers.

    starts = [];
    if ~cipher.isTested && ~isempty(checked.trials)
        trial = checked.trials(1);
        try
            cipher = cryptobench.schemes.user.shaped(cipher, trial.like);
            fixed = cryptobench.schemes.repeatable(cipher, checked.key, job.settings.Seed);
            if isscalar(cipher.operations)
                starts = {fixed.encrypt(job.inputs(trial.input).bytes)};
                return
            end
            [ciphertext, decrypted] = fixed.roundTrip(job.inputs(trial.input).bytes);
            starts = {ciphertext(1:min(end, 4096)), decrypted(1:min(end, 4096))};
        catch
            % The round trips find what is wrong with the cipher.
        end
    end
end
