function decryptFile(cipher, inputFile, outputFile, key, varargin)
    % DECRYPTFILE Decrypt a file of any size.
    %   cryptobench.decryptFile(CIPHER, INPUTFILE, OUTPUTFILE, KEY) undoes
    %   cryptobench.encryptFile. The file names are character rows or strings. OUTPUTFILE
    %   is replaced only if there was no error, so it may be INPUTFILE. Only its owner can read a new
    %   OUTPUTFILE, and a file that is replaced keeps its permissions. Neither holds on Windows.
    %
    %   Often a wrong key, IV or Mode cannot be detected, and gives wrong bytes. When that
    %   may have happened and OUTPUTFILE is INPUTFILE, the ciphertext is kept under the name
    %   INPUTFILE.encrypted, and a line says so. Only a tag, RSA's padding, or two or more bytes of
    %   PKCS #7 padding with no IV given, count as a check. After an error, no plaintext is left.
    %
    %   Options are those of cryptobench.decrypt, except Like and Extras, and:
    %     Quiet   true prints no progress on long work (false)
    %
    %   Example:
    %     >> key = cryptobench.keygen('chacha20');
    %     >> [encrypted, decrypted] = deal(tempname(), tempname());
    %     >> cryptobench.encryptFile('chacha20', which('cryptobench.list'), encrypted, key);
    %     >> cryptobench.decryptFile('chacha20', encrypted, decrypted, key);
    %     >> strtok(fileread(decrypted))
    %     ans = function
    %
    %
    %   See also cryptobench.encryptFile, cryptobench.decrypt.

    cryptobench.internal.requireArguments(nargin, {'CIPHER', 'INPUTFILE', 'OUTPUTFILE', 'KEY'});
    cipher = cryptobench.ciphers.resolve(cipher, 'decrypt');
    cryptobench.schemes.transformFile('decrypt', cipher, inputFile, outputFile, key, varargin);
end
