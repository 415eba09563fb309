function outcome = attack(cipher, input, varargin)
    % ATTACK Try to decrypt without the key, by the textbook chosen-plaintext methods.
    %   OUTCOME = cryptobench.attack(CIPHER, INPUT, ...) draws a key and encrypts INPUT. The attack gets that
    %   ciphertext, with any further outputs that Decrypt needs. It may have other messages encrypted: these are
    %   its queries. It never sees the key, Decrypt, INPUT or the cipher's name.
    %   Many ciphers that pass every statistical test fall after a few queries.
    %   A cipher that is not broken here may still be weak: this is no proof of security.
    %
    %   CIPHER is a name or a value from cryptobench.cipher. INPUT is one file name or one array, as for
    %   cryptobench.analyze.
    %
    %   Options, besides the cipher's own such as Mode and KeyBits:
    %     Output     folder for report.html and the figure (none: nothing is written)
    %     Key        the secret key (drawn from Seed)
    %     Queries    the most messages that may be encrypted (10000)
    %     TimeLimit  seconds, or Inf (120)
    %     Seed       whole number that fixes the key, the IVs and the queries (drawn and recorded)
    %     Quiet      true prints nothing (false)
    %
    %   OUTCOME has the fields cipher, input, seed, notes, plaintext, ciphertext (a uint8 row), cipherImage, and:
    %     verdict    'broken' if recovered equals INPUT; 'leaks' if a weakness was confirmed on fresh
    %                queries; otherwise 'not broken'
    %     recovered  what the attack decrypted, shaped like INPUT. It is empty unless the cipher is broken, or
    %                a finding says that part of a message was recovered
    %     queries    how many messages were encrypted
    %     findings   struct row: name, kind ('recovery' or 'leak'), title, queries, explanation, remedy, reference
    %     untried    struct row with the title of each method that could not finish, and the reason
    %     smaller    if INPUT is too large to solve for, the outcome on a small copy that was broken. Or empty
    %
    %   Example:
    %     >> outcome = cryptobench.attack('mxor', uint8(magic(15)), 'Seed', 1, 'Quiet', true);
    %     >> disp(outcome.verdict)
    %     broken
    %
    %
    %   See also cryptobench.analyze, cryptobench.cipher.

    cryptobench.internal.requireArguments(nargin, {'CIPHER', 'INPUT'});
    defaults = struct('Output', [], 'Key', [], 'Queries', 10000, 'TimeLimit', 120, 'Seed', [], 'Quiet', false);
    cipher = cryptobench.ciphers.resolve(cipher, 'encrypt');
    [cipher, options, given] = cryptobench.schemes.configure(cipher, varargin, defaults, 'all');
    options.Queries = cryptobench.internal.asInteger(options.Queries, 'Queries', 1, flintmax);
    options.TimeLimit = cryptobench.internal.asTimeLimit(options.TimeLimit);
    options.Quiet = cryptobench.internal.asFlag(options.Quiet, 'Quiet');
    options.Seed = cryptobench.arith.chooseSeed(options.Seed);
    input = cryptobench.analysis.readInputs(input);
    if ~isscalar(input)
        error('cryptobench:badData', 'INPUT must be one file or one array, but there are %d.', numel(input));
    end
    if ~isempty(options.Output)
        place = cryptobench.folders.prepare(cryptobench.internal.absolutePath(options.Output, 'Output'), 'attack', ...
                                            {'attack.png', 'attack.pdf', 'report.html'});
    end
    if ~any(strcmp(given, 'Key'))
        options.Key = cryptobench.schemes.seededKey(cipher, options.Seed);
    end

    outcome = cryptobench.analysis.runAttack(cipher, options.Key, input, options);
    if ~options.Quiet
        summary = cryptobench.output.block('paragraph', cryptobench.analysis.attackSummary(outcome));
        fprintf('%s', cryptobench.output.toConsole([{summary}, cryptobench.output.attackBlocks(outcome)]));
    end
    if ~isempty(options.Output)
        cryptobench.output.writeAttack(outcome, place);
        if ~options.Quiet
            fprintf('\nThe report is %s\n', fullfile(place.folder, 'report.html'));
        end
    end
    if nargout == 0 && ~options.Quiet
        clear('outcome');  % The answer is printed, and the whole value would scroll it away.
    end
end
