function group = chosenGroup(prime, generator, isNative)
    % CHOSENGROUP Check the limbs of a user's PRIME and GENERATOR, and give a group as standardGroup does.
    %   Its exponentBytes is empty, because short exponents are weak unless the prime is safe. The
    %   generator may span only a subgroup, as it does in many books.

    % Every message checks its key, and M code takes seconds to test a large prime.
    persistent lastPrime
    cryptobench.internal.checkLimit('modulusBits', cryptobench.arith.bitLength(prime), 'the prime of ElGamal');
    if ~isequal(prime, lastPrime)
        if isNative
            isPrime = cryptobench_native('isPrime', cryptobench.arith.toBytes(prime));
        else
            isPrime = cryptobench.arith.isPrime(prime);
        end
        if ~isPrime || (isscalar(prime) && prime < 5)
            error('cryptobench:badKey', 'The modulus of ElGamal must be a prime of at least 5, but is %s.', ...
                  cryptobench.internal.printable(cryptobench.bigint.toDecimal(cryptobench.arith.toValue(prime)), 40));
        end
        lastPrime = prime;
    end
    if ~cryptobench.ciphers.elgamal.isInside(generator, prime, 2)
        error('cryptobench:badKey', 'The generator of ElGamal must be from 2 to the prime minus 2.');
    end
    group = struct('prime', prime, 'generator', generator, 'exponentBytes', []);
end
