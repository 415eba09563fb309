function test_suite = test_hashes()
    % TEST_HASHES SHA-1 and SHA-256 in M code, which MATLAB uses.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_the_examples_of_fips_180()
    hashOf = @(algorithm) cryptobench.arith.secureHash(algorithm, uint8('abc'), Inf);
    assertEqual(hashOf('SHA-1'), helpers.hex('a9993e364706816aba3e25717850c26c9cd0d89d'));
    assertEqual(hashOf('SHA-256'), helpers.hex('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad'));
end

function test_m_code_agrees_with_the_hash_of_octave()
    helpers.requireOctave('Only Octave has the function hash');
    restore = cryptobench.arith.useSeed(1, 'message'); %#ok<NASGU>
    % The widths lie around the ends of blocks. The last one takes two batches of blocks.
    cases = {'SHA-1', [0, 1, 55, 56, 64, 200]; 'SHA-256', [0, 1, 55, 56, 63, 64, 119, 120, 256 * 64 - 3]};
    for k = 1:size(cases, 1)
        for width = cases{k, 2}
            messages = reshape(cryptobench.arith.randomBytes(3 * width), 3, width);
            assertEqual(cryptobench.arith.secureHash(cases{k, 1}, messages, Inf), ...
                        cryptobench.hashes.compute(cases{k, 1}, messages));
        end
    end
end

function test_a_hash_gives_up_when_its_time_is_over()
    assertTrue(isempty(cryptobench.arith.secureHash('SHA-256', zeros(1, 2^24, 'uint8'), 0.01)));
end
