function found = operations(names)
    % OPERATIONS What a description can do, as a struct row: all operations, or those with these NAMES.
    %     name, number   as in samples and claims, and its place in this table
    %     noun, verb     'encryption' and 'encrypts', for sentences
    %     family         what a description with this operation is called
    %     isFirst        true if it works on the message alone. The second one checks or undoes the first
    %     caller         the public function that runs it

    persistent known
    if isempty(known)
        known = cell2struct({'encrypt', 1, 'encryption', 'encrypts', 'cipher', true, 'encrypt'
                             'decrypt', 2, 'decryption', 'decrypts', 'cipher', false, 'decrypt'
                             'digest', 3, 'hashing', 'hashes', 'hash', true, 'digest'
                             'sign', 4, 'signing', 'signs', 'signature scheme', true, 'signMessage'
                             'verify', 5, 'verification', 'verifies', 'signature scheme', false, 'verifyMessage'}, ...
                            {'name', 'number', 'noun', 'verb', 'family', 'isFirst', 'caller'}, 2)';
    end
    found = known;
    if nargin > 0
        found = known(cellfun(@(name) find(strcmp(name, {known.name})), cellstr(names)));
    end
end
