function listed = listedCiphers()
    % LISTEDCIPHERS What cryptobench.list gives, without the hashes and signature schemes.

    listed = cryptobench.list();
    listed = listed(arrayfun(@(each) strcmp(each.operations{1}, 'encrypt'), listed));
end
