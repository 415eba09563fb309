function [tests, notes] = nistTests(ciphertext, secondsLeft)
    % NISTTESTS The NIST tests on the start of a uint8 row CIPHERTEXT, or [] and NOTES that say why not.

    tests = [];
    if numel(ciphertext) < 2^16
        notes = {'The NIST tests need 65,536 bytes of ciphertext.'};
    elseif secondsLeft < 1
        notes = {'The TimeLimit left no time for the NIST tests.'};
    else
        tests = cryptobench.metrics.randomness(ciphertext(1:min(end, 125000)));
        describe = @(each) sprintf('NIST''s test %s does not apply. %s', each.test, each.reason);
        notes = cryptobench.internal.mapCells(describe, tests(strcmp({tests.verdict}, 'not applicable')));
    end
end
