function [tag, algorithms, curves] = constants()
    % CONSTANTS The numbers that name things in a key file.
    %   TAG is a struct of the DER tags. ALGORITHMS is a struct row with the fields name, identifier (the
    %   content of its object identifier in hex) and scheme, which is empty if it is not read. The first is RSA.
    %   CURVES is a struct row with the identifiers of P-256, P-384 and P-521, and the bytes of a coordinate.

    tag = struct('integer', 2, 'bits', 3, 'bytes', 4, 'null', 5, 'identifier', 6, 'sequence', 48, ...
                 'public', 129, 'curve', 160, 'point', 161);
    known = {'RSA', '2a864886f70d010101', 'rsa'
             'RSA-PSS (signatures only)', '2a864886f70d01010a', ''
             'EC (elliptic curves)', '2a8648ce3d0201', 'ecdsa'
             'DSA', '2a8648ce380401', ''
             'Diffie-Hellman', '2a864886f70d010301', ''
             'X25519', '2b656e', ''
             'X448', '2b656f', ''
             'Ed25519', '2b6570', 'ed25519'
             'Ed448', '2b6571', ''}';
    algorithms = struct('name', known(1, :), 'identifier', known(2, :), 'scheme', known(3, :));
    curves = struct('identifier', {'2a8648ce3d030107', '2b81040022', '2b81040023'}, 'bytes', {32, 48, 66});
end
