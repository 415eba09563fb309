function test_suite = test_prompt()
    % TEST_PROMPT What a user sees without a semicolon.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function test_a_cipher_prints_in_a_few_lines()
    values = {cryptobench.cipher('aes'), helpers.xorCipher('Mine'), cryptobench.cascade({'mxor', 'aes'}), ...
              cryptobench.hybrid('rsa', 'aes')};
    for k = 1:numel(values)
        value = values{k}; %#ok<NASGU>
        text = evalc('display(value)');
        helpers.assertContains(text, values{k}.label);
        assertTrue(nnz(text == newline()) < 20, text);
    end
end

function test_a_call_without_a_semicolon_prints_only_the_answer()
    calls = {'cryptobench.benchmark(''mxor'', ''Sizes'', 100, ''Repetitions'', 1, ''Processes'', 1, ''Memory'', false)'
             'cryptobench.analyze(''mxor'', uint8(magic(8)), ''Seed'', 1)'
             'cryptobench.attack(''mxor'', uint8(magic(8)), ''Seed'', 1)'};
    for call = calls'
        text = evalc(call{1});
        helpers.assertContains(lower(text), 'mxor');
        assertTrue(isempty(strfind(text, 'ans =')), call{1});
    end
end

function test_a_run_in_which_every_cipher_fails_says_why()
    bad = cryptobench.cipher('Bad', 'Encrypt', @(x, ~) x, 'Decrypt', @(x, ~) x(1)); %#ok<NASGU>
    text = evalc('cryptobench.benchmark(bad, ''Sizes'', 20, ''Processes'', 1, ''Memory'', false)');
    helpers.assertContains(text, 'The round trip failed');
end
