function cipher = definition()
    % DEFINITION ML-KEM-768 and ML-KEM-1024 (FIPS 203, sections 6 and 7), with AES-256-GCM for the data.
    %   The shared secret is the AES key. It serves one message, so the IV can be twelve zero bytes.
    %   The key is a struct of the uint8 rows private (the seeds d and z) and public (the encapsulation key).

    facts = struct('name', 'mlkem', 'title', 'ML-KEM', 'kind', 'post-quantum', 'standing', 'standard', ...
                   'keyBits', [768, 1024], 'options', struct('KeyBits', 768));
    facts.knownAnswer = {struct('private', sprintf('%02x', 0:63)), '616263', knownCiphertext()};
    cipher = cryptobench.ciphers.kemCipher(facts, @keygen, @setUpKem);
end

function key = keygen(options, ~)
    pke = cryptobench.ciphers.mlkem.pke(options.KeyBits);
    key.private = cryptobench.arith.randomBytes(64);
    expanded = pke.fromSeed(key.private(1:32));
    key.public = expanded.public;
end

function kem = setUpKem(private, public, options, operations, ~)
    bits = parameterSet(private, public, options.KeyBits);
    pke = cryptobench.ciphers.mlkem.pke(bits);
    if isempty(public) || any(strcmp(operations, 'decrypt'))
        key = pke.fromSeed(private(1:32));
        key.rejectionSeed = private(33:64);
        if ~isempty(public) && ~isequal(public, key.public)
            error('cryptobench:badKey', 'KEY.public for ML-KEM does not belong to KEY.private.');
        end
    else
        key = pke.fromPublic(public);
    end
    key.digest = cryptobench.hashes.compute('sha3-256', key.public);
    kem = struct('title', sprintf('ML-KEM-%d', bits), 'encapsulationBytes', pke.ciphertextBytes);
    kem.encapsulate = @() encapsulate(pke, key, cryptobench.arith.randomBytes(32));
    kem.decapsulate = @(encapsulation) decapsulate(pke, key, encapsulation);
end

function bits = parameterSet(private, public, bits)
    % The seeds are alike in both sets, so without the public key the option KeyBits decides.
    if ~any(numel(private) == [0, 64])
        error('cryptobench:badKey', 'KEY.private for ML-KEM must have 64 bytes, but has %d.', numel(private));
    elseif ~any(numel(public) == [0, 1184, 1568])
        error('cryptobench:badKey', 'KEY.public for ML-KEM must have 1184 or 1568 bytes, but has %d.', numel(public));
    elseif ~isempty(public)
        bits = 256 * (numel(public) - 32) / 384;
    end
end

function [secrets, encapsulation] = encapsulate(pke, key, message)
    % Algorithm 17.
    derived = cryptobench.hashes.compute('sha3-512', [message, key.digest]);
    encapsulation = pke.encrypt(key, message, derived(33:64));
    secrets = [derived(1:32), zeros(1, 12, 'uint8')];
end

function secrets = decapsulate(pke, key, encapsulation)
    % Algorithm 18. A damaged encapsulation gives an unrelated key, which the tag of GCM then refuses.
    [secrets, expected] = encapsulate(pke, key, pke.decrypt(key, encapsulation));
    rejection = cryptobench.hashes.shake(256, [key.rejectionSeed, encapsulation], 32);
    if ~isequal(encapsulation, expected)
        secrets(1:32) = rejection;
    end
end

function text = knownCiphertext()
    text = ['d4cae44ae0295da1442beb3b1c6021f8edb6e7167822ed49647e2940c052e0e57e7aa186655698b22d68d88c0e6f4cb9c593', ...
            'f1b86f73bc6be45f1097f92e439364b648e0e7942fc1d653347e98b4e14b73ad83d607759d7f23f642d7c07eea1aa3e8d34a', ...
            '37cb5e4ecc62b2cb289f76c77aa3dda31f6705b34d726a5b0dc4ca43ca827911cbd14474625ed12e7aef60025272275048ba', ...
            '350e5b92e712d6620c557cdba2a895d0fbee2b4425e635e53be1a382a304699b6f68aef9a9c9c0080d1531a6298d31ee3676', ...
            '6172ae8879b203fe677767fb6dffa7e7945c491bb8a4d010c2288a78258b93a397a612a43e2c58c8f6bda39dda04ec26576e', ...
            '03e3a6881499e6551a7d1554a42c1283beec11876f3aaca0298b27c2fec238ffea998bd2396f80fc52c52acad83c72d93989', ...
            '547fb79866707ebd00b295549ecd271ddd6745509535da6ce8459aa23b0b4ebccda9bc2e7c5ffb34366a734a37fda65beb0d', ...
            '8a2e1c5219466594b63a4879e8991ac2e9ebd549b363787d3dae7a2b4d36a38e1468473f5d07c3a6b7a15af093ad2298aa99', ...
            'c90095118e141f3fe1e9c91606c9e65958dbbe9d375b0045f0d2e77400e918920e18f3c7f5165b634a6ec715e6dfe430fe65', ...
            '381db73caa29bf7b1fd998b58196aa1fc0251990b4fa5d573ef0fd41117e4cf2c7000dd44ee35cd438455b4d370b04dd1d62', ...
            '6f47765bc3b336cd7f4d5732f67b0637e89dddc4ed798daad717893b7db81f43794f23193ea073dba2bf06fe800373487d74', ...
            '45711bba1ee6a16b6632500d72c8c1f49a1b4d346608feeae2bc7d89197c8624dfc95668449924571be7beeefa0a642ae7a6', ...
            '6ae5fc68385f993a1ba065ef9b7ffae3a340a2d56d908656abf07f51ce66937ebfcf6693250a97c306c8151f4ec25497792d', ...
            '2657fc85508478085c31089a51d869910a9db28f2945af75d85f836e0483fed1d77a013104565c9a9da5f03b96c00575398a', ...
            '59a775ce931fef324e31b390f458f678ed8abb79ba87795b03abde2a81f3724cbc4ac1ceb6a4017f30cc157d35974a953663', ...
            'a510f358feedd4c606f87307b7d2b71b5c43e8c1068ebce36b856b77ab6a8efc784b2f002d0ccc022fb905e0e05674b77f9d', ...
            '4d2c885ded14e9f2e25c6a9a474a2f08197ad0f67b1d0a96b44bf3cb1f9db08ede931e3aa8e9196e1ff4cf0bc85614f0d76e', ...
            '063209dbfb8d4d9d48d44caf8ba761716a26a92b0579fef6a28c31f55067c287d2ba6f4296b5bb1e2beb183c78c2ae001e32', ...
            '0edb682dbdaae3374f631a684c78d43f5f4873b52cf108c0f8f8ced6f2f9e48837a604c6178989edfd5be647d0ceb1c1724d', ...
            '960c558939974b5afb4414652e188d3eaa9dc4584f59c56982ff56ecf5e46ec01a7c43006da761f75492d6d045ba197e16e8', ...
            'c89cc5eb27fe199f340fd3782b02d573825c675ca875e815441ff0217af38a81ebc1d08d34727b2837b8c42a3702e48e6362', ...
            '58c7ebff077ff0bdf2eaabc5b2efa4133bf2c74c853ed2e0ed2e59df92f069744803fc806428f53e495c3269b92ff1976b4f', ...
            'ae9d7dae512b73'];
end
