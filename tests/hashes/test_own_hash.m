function test_suite = test_own_hash()
    % TEST_OWN_HASH A user's own hash, and how its output is read.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function bytes = mix(message)
    % Eight doubles from 0 to 255. A message of one byte m gives m times 1 to 8.
    bytes = mod((1:8) * sum(double(message) .* (1:numel(message))), 256);
end

function bytes = digestWith(convert, message, varargin)
    bytes = cryptobench.digest(cryptobench.cipher('Mine', 'Digest', @(x) convert(mix(x)), varargin{:}), message);
end

function test_every_form_gives_the_same_bytes()
    bits = @(v) reshape(dec2bin(v, 8)', 1, []);
    forms = {@(v) v, @(v) uint8(v'), @(v) typecast(uint8(v), 'int8'), @(v) sprintf('%02x', v), @(v) dec2hex(v, 2), ...
             @(v) uint32(256.^(3:-1:0) * reshape(v, 4, [])), bits, @(v) bits(v) == '1', @(v) bits(v) - '0'};
    for form = forms
        assertEqual(digestWith(form{1}, 31), uint8(31 * (1:8)));
        % Zeros look like bits in every form.
        assertEqual(digestWith(form{1}, 0), zeros(1, 8, 'uint8'));
    end
    assertEqual(digestWith(@char, 3, 'Returns', 'bytes'), uint8(3 * (1:8)));
    assertEqual(digestWith(@(v) cryptobench.fromBytes(v, 'base64'), 3, 'Returns', 'base64'), uint8(3 * (1:8)));
end

function test_an_unclear_or_changing_output_is_refused()
    cases = {@(v) sprintf('%03d', v), 'Returns'; @(v) 0 * v, 'bits or bytes'; @uint32, 'below 256'
             @(v) v + 256, 'uint32'; @(v) v / 7, 'not a byte'; @(v) {v}, 'must return'; @(v) [], 'must return'
             @(v) v(1:5) > 9, '5 bits'; @(v) v(1:1 + mod(v(1), 7)), 'one length'};
    for k = 1:size(cases, 1)
        helpers.assertError(@() digestWith(cases{k, 1}, 3), 'badDigest', cases{k, 2});
    end
    helpers.assertError(@() digestWith(@(v) v, 3, 'Returns', 'bits'), 'badDigest', '0s and 1s');
    mostlyBits = cryptobench.cipher('Mine', 'Digest', @(x) [0, 1, 0, 1, 0, 1, 0, 2 * isempty(x)]);
    helpers.assertError(@() cryptobench.digest(mostlyBits, ''), 'badDigest', '0s and 1s');
end

function test_bad_options_are_named()
    helpers.assertError(@() cryptobench.cipher('Mine', 'Digest', 'f'), 'badOption', 'function handle');
    helpers.assertError(@() cryptobench.cipher('Mine', 'Digest', @mix, 'Encrypt', @mix), 'unknownOption', 'Encrypt');
    mine = cryptobench.cipher('Mine', 'Digest', @mix);
    helpers.assertError(@() cryptobench.digest(mine, 'a', 'Key', 1), 'badOption', 'no Key');
end

function test_it_gets_a_whole_file_and_its_timer_does_not_convert()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    bytes = helpers.randomBytes(2^18 + 1, 1);
    mine = cryptobench.schemes.fromRecipe(cryptobench.schemes.toRecipe(helpers.described('Mine', 'Digest', @mix)));
    assertEqual(cryptobench.digestFile(mine, helpers.write(folder, 'file', bytes)), uint8(mix(bytes)));
    timers = mine.timers(bytes, [], []);
    [~, output] = timers.digest(1);
    assertEqual(output, mix(bytes));
end
