function facts = algorithm(name)
    % ALGORITHM What the hash called NAME consists of. Without a NAME, a struct row of all hashes.
    %   FACTS has the fields:
    %     name, title, digestBytes
    %     isBuiltIn     true if this interpreter has the hash itself. MATLAB has none without Java
    %     core          CORE = core() makes its tables and functions: see cryptobench.hashes.start

    persistent known names
    if isempty(known)
        isOctave = cryptobench.internal.isOctave();
        known = cell2struct({'md5', 'MD5', 16, isOctave, @() cryptobench.hashes.md5()
                             'sha1', 'SHA-1', 20, isOctave, @() cryptobench.hashes.sha1()
                             'sha256', 'SHA-256', 32, isOctave, @() cryptobench.hashes.sha2(256)
                             'sha384', 'SHA-384', 48, isOctave, @() cryptobench.hashes.sha2(384)
                             'sha512', 'SHA-512', 64, isOctave, @() cryptobench.hashes.sha2(512)
                             'sha3-256', 'SHA3-256', 32, false, @() cryptobench.hashes.sha3(256)
                             'sha3-512', 'SHA3-512', 64, false, @() cryptobench.hashes.sha3(512)}, ...
                            {'name', 'title', 'digestBytes', 'isBuiltIn', 'core'}, 2)';
        names = {known.name};
    end
    facts = known;
    if nargin > 0
        facts = known(strcmp(name, names));
    end
end
