function writeKey(file, key, varargin)
    % WRITEKEY Write a key of RSA, ECDSA or Ed25519 to a PEM file, with the bytes that OpenSSL would write.
    %   cryptobench.writeKey(FILE, KEY) takes a key as cryptobench.keygen or readKey gives it: a
    %   struct of big-endian uint8 rows n, e, d, p and q, or only n and e for a public key. For ECDSA and
    %   Ed25519 it has the uint8 rows private and public, or one of them. FILE is a character row or a string.
    %   It is written completely or not at all, and has no password.
    %
    %   Only the owner may read or write the file of a private key (mode 0600), from its first byte
    %   on, also if it replaces a file that others could read. In MATLAB on Linux and macOS this
    %   relies on the shell's umask, which a folder's access list can override. On Windows, and on
    %   disks such as FAT that store no permissions, the file is as open as its folder: choose a
    %   folder that only you can read.
    %
    %   Options:
    %     Format   'pkcs8' for BEGIN PRIVATE KEY or BEGIN PUBLIC KEY, as OpenSSL writes by default;
    %              or 'pkcs1' for BEGIN RSA PRIVATE KEY, RSA PUBLIC KEY or EC PRIVATE KEY ('pkcs8')
    %     Public   true writes only the public half (false)
    %     Scheme   'rsa', 'ecdsa' or 'ed25519'. It is needed if KEY is only one half of 32 bytes, because that
    %              could also be a key of HPKE (found from KEY)
    %     Overwrite  true replaces FILE whatever it holds. Otherwise nothing may be lost: FILE must be
    %              new or empty, or hold only this same key or its public half (false)
    %
    %   Example:
    %     >> key = cryptobench.keygen('rsa', 'Primes', [61 53], 'Exponent', 17);
    %     >> file = tempname();
    %     >> cryptobench.writeKey(file, key, 'Public', true, 'Format', 'pkcs1');
    %     >> disp(fileread(file))
    %     -----BEGIN RSA PUBLIC KEY-----
    %     MAcCAgyhAgER
    %     -----END RSA PUBLIC KEY-----
    %
    %
    %   See also cryptobench.readKey, cryptobench.keygen.

    cryptobench.internal.requireArguments(nargin, {'FILE', 'KEY'});
    path = cryptobench.internal.absolutePath(file, 'FILE');
    defaults = struct('Format', 'pkcs8', 'Public', false, 'Scheme', [], 'Overwrite', false);
    options = cryptobench.internal.parseOptions(defaults, varargin);
    format = cryptobench.internal.asWord(options.Format, 'Format', {'pkcs8', 'pkcs1'});
    isPublicOnly = cryptobench.internal.asFlag(options.Public, 'Public');
    if ~isempty(options.Scheme)
        options.Scheme = cryptobench.internal.asWord(options.Scheme, 'Scheme', {'rsa', 'ecdsa', 'ed25519'});
    end
    forms = cryptobench.ciphers.pem.keyForms(key, options.Scheme, isPublicOnly);
    form = forms(find(strcmp({forms.format}, format), 1));
    if isempty(form)
        error('cryptobench:badOption', 'Format ''pkcs1'' is only for RSA, and for a private key of ECDSA.');
    end
    if ~cryptobench.internal.asFlag(options.Overwrite, 'Overwrite') && wouldLoseSomething(path, forms)
        error('cryptobench:fileExists', ...
              ['%s holds another key, the private half of this one, or other data, which would be lost. ', ...
               'Choose another FILE, or set Overwrite to true.'], path);
    end
    write = @(temporary) cryptobench.internal.writeBytes(temporary, form.bytes);
    cryptobench.internal.replaceFile(path, write, form.isPrivate);
end

function answer = wouldLoseSomething(path, forms)
    % Each of the FORMS that the new file can give back may be replaced. The largest key takes 25 kB.
    answer = cryptobench.internal.fileSize(path) > 0;
    if answer && cryptobench.internal.fileSize(path) < 2^16
        withoutSpace = @(bytes) bytes(bytes > 32);
        stored = withoutSpace(cryptobench.internal.readBytes(path));
        answer = ~any(arrayfun(@(form) isequal(stored, withoutSpace(form.bytes)), forms));
    end
end
