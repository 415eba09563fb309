function test_suite = test_shapes()
    % TEST_SHAPES Every entry point calls each kind of user's cipher in the same way.

    run(fullfile(fileparts(fileparts(mfilename('fullpath'))), 'use_helpers.m'));
    test_functions = localfunctions(); %#ok<NASGU>
    initTestSuite;
end

function table = kinds()
    % Name, Encrypt, Decrypt, options, and what Encrypt must get of a 4x8 image.
    invert = @(x) 255 - x;
    toBits = @(x) dec2bin(x(:), 8);
    table = {
        'any shape', invert, invert, {}, 'uint8 [4 8]'
        'bytes', invert, invert, {'Takes', 'bytes'}, 'uint8 [1 32]'
        'array', invert, invert, {'Takes', 'array'}, 'uint8 [4 8]'
        'only a row', @(x) [255 - x, 7], @(c) 255 - c(1:end - 1), {}, 'uint8 [1 32]'
        'loop to length', @invertToLength, @invertToLength, {}, 'uint8 [1 32]'
        'doubles in a column', @(x) double(x(:)) + 1, @(c) c - 1, {}, 'uint8 [4 8]'
        'bits', toBits, @bin2dec, {'Returns', 'bits'}, 'uint8 [4 8]'
        'hex', @(x) dec2hex(x(:), 2), @hex2dec, {'Returns', 'hex'}, 'uint8 [4 8]'
        'blocks', invert, invert, {'BlockBytes', 8, 'Mode', 'ecb'}, 'uint8 [1 8]'
        'letters', @(x) 155 - x, @(x) 155 - x, {'Alphabet', 'A':'Z'}, 'uint8 [4 8]'
        'complex', @(x) fft(double(x(:))), @(c) ifft(c), {'Tolerance', 1e-6}, 'uint8 [4 8]'
        'further outputs', @(x) deal(x - min(x(:)), min(x(:))), @(c, key, s) c + s, {}, 'uint8 [4 8]'};
end

function x = invertToLength(x)
    x(1:length(x)) = 255 - x(1:length(x));
end

function varargout = watched(encrypt, calls, x)
    % The last call with as many values as the whole input, or with one block, is the one that counts.
    if any(numel(x) == [8, 32]) && (numel(x) == 32 || ~any(strfind(calls.value, '[4 8]')) && ...
                                    ~any(strfind(calls.value, '32')))
        calls.value = [class(x), ' ', mat2str(size(x))];
    end
    [varargout{1:max(1, nargout)}] = encrypt(x);
end

function shapes = shapesSeen(kind, data, folder)
    calls = cryptobench.schemes.user.Memo();
    watch = @watched;
    mine = cryptobench.cipher('mine', 'Encrypt', @(x, key) watch(kind{2}, calls, x), 'Decrypt', kind{3}, kind{4}{:});
    key = uint8(1:16);
    cryptobench.internal.writeBytes(fullfile(folder, 'plain'), data(:)');
    entries = {@() cryptobench.encrypt(mine, data, key)
               @() cryptobench.benchmark(mine, data, 'Repetitions', 1, 'Processes', 1, 'Memory', false, ...
                                         'Avalanche', false, 'Quiet', true)
               @() cryptobench.analyze(mine, data, 'Queries', 0, 'TimeLimit', 0.01, 'Repetitions', 0, 'Quiet', true)
               @() cryptobench.attack(mine, data, 'Queries', 4, 'Quiet', true)
               @() cryptobench.encryptFile(mine, fullfile(folder, 'plain'), fullfile(folder, 'secret'), key)};
    % A file has no shape, so it is the same input only as a row.
    shapes = cell(1, 4 + isrow(data));
    for k = 1:numel(shapes)
        calls.value = '';
        feval(entries{k});
        shapes{k} = calls.value;
    end
end

function test_all_entry_points_give_a_cipher_the_same_shape()
    [folder, remover] = cryptobench.internal.scratchFolder(); %#ok<ASGLU>
    letters = uint8(65 + mod((1:32).^2, 26));
    for kind = kinds()'
        assertEqual(shapesSeen(kind, reshape(letters, 4, 8), folder), repmat(kind(5), 1, 4), kind{1});
        assertEqual(shapesSeen(kind, letters, folder), repmat(strrep(kind(5), '4 8', '1 32'), 1, 5), kind{1});
    end
end

function test_an_image_comes_back_from_a_cipher_that_does_not_say_what_it_takes()
    mine = cryptobench.cipher('mine', 'Encrypt', @(x) x(end:-1:1, :), 'Decrypt', @(x) x(end:-1:1, :));
    for image = {uint8(magic(4)), 1000 * uint16(magic(4))}
        ciphertext = cryptobench.encrypt(mine, image{1}, []);
        assertEqual(ciphertext, flipud(image{1}));
        assertEqual(cryptobench.decrypt(mine, ciphertext, [], 'Like', image{1}), image{1});
    end
end
