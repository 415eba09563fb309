function cipher = definition(bits)
    % DEFINITION RSA signatures whose key is the test key of 7680 or 15360 BITS in this folder.
    %   Making such a key takes minutes. The test keys are public, so they protect nothing.

    path = fullfile(fileparts(mfilename('fullpath')), sprintf('test_key_%d.pem', bits));
    cipher = cryptobench.ciphers.resolve('rsa-pkcs1');
    cipher.keyBits = bits;
    cipher.options.KeyBits = bits;
    cipher.keygen = @(~) cryptobench.ciphers.pem.readKeyBytes(cryptobench.internal.readBytes(path), path);
    cipher.recipe = {'cryptobench.ciphers.storedRsa.definition', bits};
end
