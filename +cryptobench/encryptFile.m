function encryptFile(cipher, inputFile, outputFile, key, varargin)
    % ENCRYPTFILE Encrypt a file of any size.
    %   cryptobench.encryptFile(CIPHER, INPUTFILE, OUTPUTFILE, KEY) writes the bytes that
    %   cryptobench.encrypt would give, working in chunks. The file names are character
    %   rows or strings. OUTPUTFILE is replaced only if there was no error, so it may be
    %   INPUTFILE. With an IV given, "openssl enc -K key -iv iv" reads the result.
    %   A file that is replaced keeps its permissions, and a new one is only for its owner if
    %   INPUTFILE is. Neither holds on Windows.
    %
    %   If a cipher of your own returns an array that its Decrypt cannot take as plain bytes,
    %   the file starts with a line that records the array's class and size. The file also holds
    %   any further outputs that Decrypt takes. With Returns 'bits' or 'hex', the digits are packed.
    %   A ciphertext that is not an array of numbers or characters is refused. A file is encrypted
    %   in place only if Decrypt gives it back.
    %
    %   Options are those of cryptobench.encrypt, and:
    %     Quiet   true prints no progress on long work (false)
    %
    %   Example:
    %     >> key = cryptobench.keygen('chacha20');
    %     >> encrypted = tempname();
    %     >> cryptobench.encryptFile('chacha20', which('cryptobench.list'), encrypted, key);
    %     >> isfile(encrypted)
    %     ans = 1
    %
    %
    %   See also cryptobench.decryptFile, cryptobench.encrypt.

    cryptobench.internal.requireArguments(nargin, {'CIPHER', 'INPUTFILE', 'OUTPUTFILE', 'KEY'});
    cipher = cryptobench.ciphers.resolve(cipher, 'encrypt');
    cryptobench.schemes.transformFile('encrypt', cipher, inputFile, outputFile, key, varargin);
end
