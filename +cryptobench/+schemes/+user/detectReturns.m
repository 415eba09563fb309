function returns = detectReturns(cipher, bytes, ciphertext, encrypt)
    % DETECTRETURNS Whether a CIPHER writes its CIPHERTEXT of BYTES as 'bits', 'hex', 'base64' or 'bytes'.
    %   Values of 0 and 1 are not enough: a permutation of a black image has only those. Nor are hex digits,
    %   since decimal numbers have only those. So the ciphertext must be at least twice as long as the message,
    %   use every digit, and come from a varied message that is not itself made of digits. If this message
    %   does not settle it, the function ENCRYPT gets others of the same length. In doubt the answer is 'bytes'.
    %   Base64 must be a third longer than the message, and use most of its digits.

    returns = 'bytes';
    ciphertext = cryptobench.schemes.user.splitExtras(ciphertext);
    seen = digitsIn(ciphertext, numel(bytes));
    if isempty(seen) || isempty(bytes)
        return
    end
    varied = setdiff(double(bytes), [0, 1, double(['0':'9', 'a':'f', 'A':'F'])]);
    testedBytes = numel(bytes) * (numel(varied) > 2);
    % These letters are no digits, and a cipher for text takes them too.
    letters = uint8(['g':'z', 'G':'Z']);
    if ~isempty(cipher.alphabet)
        letters = cipher.alphabet;
    end
    triesLeft = ceil(128 / numel(bytes));
    while true
        isBits = isequal(seen, [0, 1]) || isequal(seen, double('01'));
        isHex = numel(seen) == 16 && ~isempty(cryptobench.schemes.user.digitCode(char(seen), 'hex'));
        if testedBytes >= 16 && isBits
            returns = 'bits';
        elseif testedBytes >= 16 && isHex
            returns = 'hex';
        elseif testedBytes >= 16 && numel(seen) >= 48
            returns = 'base64';
        end
        if ~strcmp(returns, 'bytes') || triesLeft == 0
            return
        end
        try
            other = encrypt(letters(mod(triesLeft + (1:numel(bytes)), numel(letters)) + 1));
        catch
            return  % The cipher may take only some messages.
        end
        otherDigits = digitsIn(cryptobench.schemes.user.splitExtras(other), numel(bytes));
        if isempty(otherDigits)
            return
        end
        seen = unique([seen, otherDigits]);
        [testedBytes, triesLeft] = deal(testedBytes + numel(bytes), triesLeft - 1);
    end
end

function digits = digitsIn(ciphertext, byteCount)
    % The distinct values of a ciphertext that could be digits. Empty for any other.
    digits = [];
    if isa(ciphertext, 'string')
        ciphertext = char(ciphertext);
    end
    if (numel(ciphertext) >= 2 * byteCount && ~isempty(cryptobench.schemes.user.digitCode(ciphertext, 'auto'))) || ...
       (3 * numel(ciphertext) >= 4 * byteCount && cryptobench.schemes.user.isBase64(ciphertext))
        digits = find(accumarray(double(ciphertext(:)) + 1, 1))' - 1;
    end
end
