function [ciphers, names] = catalog()
    % CATALOG The built-in ciphers, hashes and signature schemes, as a struct row, and a cell row of their NAMES.
    %   A new cipher needs its own file, and one line here. It goes after the others, so that they keep their places.

    persistent known knownNames
    if isempty(known)
        known = [cryptobench.ciphers.mxor()
                 cryptobench.ciphers.rsa.definition()
                 cryptobench.ciphers.mxorrsa()
                 cryptobench.ciphers.aes()
                 cryptobench.ciphers.des.definition()
                 cryptobench.ciphers.des.triple()
                 cryptobench.ciphers.rc2()
                 cryptobench.ciphers.rc6()
                 cryptobench.ciphers.blowfish.definition()
                 cryptobench.ciphers.twofish.definition()
                 cryptobench.ciphers.salsa20()
                 cryptobench.ciphers.chacha20()
                 cryptobench.ciphers.mod37()
                 cryptobench.ciphers.firstorder()
                 cryptobench.ciphers.atbash()
                 cryptobench.ciphers.serpent()
                 cryptobench.ciphers.idea()
                 cryptobench.ciphers.tea.definition()
                 cryptobench.ciphers.tea.extended()
                 cryptobench.ciphers.present()
                 cryptobench.ciphers.simon()
                 cryptobench.ciphers.speck()
                 cryptobench.ciphers.rc4()
                 cryptobench.ciphers.chacha20poly1305()
                 cryptobench.ciphers.ascon()
                 cryptobench.ciphers.hpke.definition()
                 cryptobench.ciphers.elgamal.definition()
                 cryptobench.ciphers.mlkem.definition()
                 cryptobench.ciphers.hashFunctions()
                 cryptobench.ciphers.signatures.definitions()]';
        knownNames = {known.name};
        for k = 1:numel(known)
            known(k).recipe = {'cryptobench.ciphers.resolve', knownNames{k}};
        end
    end
    ciphers = known;
    names = knownNames;
end
