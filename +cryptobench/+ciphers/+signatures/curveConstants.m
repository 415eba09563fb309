function numbers = curveConstants(name, privateBytes)
    % CURVECONSTANTS The big numbers that define a curve; see cryptobench.ciphers.signatures.curve.
    %   NUMBERS has the fields prime, order, x and y (the base point), and b or d.

    persistent known
    if isempty(known)
        toNumber = @(text) cryptobench.arith.fromBytes(cryptobench.internal.fromHex(text));
        known = cryptobench.internal.mapCells(@(hex) structfun(toNumber, hex, 'UniformOutput', false), ...
                                              {p256(), p384(), p521(), edwards25519()});
    end
    if strcmp(name, 'ed25519')
        numbers = known{4};
    else
        numbers = known{privateBytes == [32, 48, 66]};
    end
end

function hex = p256()
    % This and the next two are from NIST SP 800-186: y^2 = x^3 - 3x + b.
    hex.prime = 'ffffffff00000001000000000000000000000000ffffffffffffffffffffffff';
    hex.order = 'ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551';
    hex.b = '5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b';
    hex.x = '6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296';
    hex.y = '4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5';
end

function hex = p384()
    hex.prime = 'fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff';
    hex.order = 'ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973';
    hex.b = 'b3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef';
    hex.x = 'aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7';
    hex.y = '3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f';
end

function hex = p521()
    hex.prime = ['01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', ...
                 'ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff'];
    hex.order = ['01ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff', ...
                 'fa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409'];
    hex.b = ['51953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109e1', ...
             '56193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00'];
    hex.x = ['c6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dba', ...
             'a14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66'];
    hex.y = ['011839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e66', ...
             '2c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650'];
end

function hex = edwards25519()
    % RFC 8032, section 5.1: y^2 - x^2 = 1 + d x^2 y^2.
    hex.prime = '7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed';
    hex.order = '1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed';
    hex.d = '52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3';
    hex.x = '216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a';
    hex.y = '6666666666666666666666666666666666666666666666666666666666666658';
end
