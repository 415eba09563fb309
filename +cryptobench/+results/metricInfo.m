function found = metricInfo(metric)
    % METRICINFO The definition of the METRIC that a table, figure or claim names.
    %   FOUND has the fields:
    %     metric, title   its name, and the words for it
    %     unit            the base unit of its values
    %     source          the field of the sources in cryptobench.results.measurements that it comes from
    %     needs           cell of what must be measured for it
    %     operations      cell of the operations, one of which a cipher must have
    %     usesInput       false if a cipher has one value for all inputs. Its source then has one column,
    %                     and in tables and published values it has the size NaN
    %     convert         VALUES = convert(SOURCE, BYTES, RUNINFO), monotonic in SOURCE

    persistent known
    if isempty(known)
        known = cell2struct(definitions(), {'metric', 'title', 'unit', 'source', 'needs', 'convert'}, 2);
        operations = cryptobench.internal.mapCells(@operationsNeeded, known);
        [known.operations] = operations{:};
        usesInput = num2cell(~ismember({known.source}, {'keygen', 'privateKeyBytes', 'publicKeyBytes'}));
        [known.usesInput] = usesInput{:};
    end
    metric = cryptobench.internal.asWord(metric, 'A metric', {known.metric});
    found = known(strcmp(metric, {known.metric}));
end

function names = operationsNeeded(quantity)
    names = {'encrypt', 'digest', 'sign'};
    known = cryptobench.schemes.operations();
    if any(strcmp(quantity.needs{1}, {known.name}))
        names = quantity.needs;
    elseif strcmp(quantity.source, 'keygen') || endsWith(quantity.source, 'KeyBytes')
        names = {'encrypt', 'sign'};
    elseif strcmp(quantity.needs{1}, 'avalanche')
        names = names(1:1 + strcmp(quantity.metric, 'plaintext_avalanche'));
    end
end

function cells = definitions()
    same = @(values, ~, ~) values;
    rate = @(seconds, bytes, ~) bytes ./ seconds;
    perByte = @(values, bytes, ~) values ./ bytes;
    joules = @(seconds, ~, runInfo) runInfo.settings.voltage * runInfo.settings.current * seconds;
    cycles = @(seconds, bytes, runInfo) 1e6 * runInfo.machine.megahertz * seconds ./ bytes;
    megacycles = @(seconds, ~, runInfo) runInfo.machine.megahertz * seconds;
    [encrypt, decrypt, avalanche] = deal({'encrypt'}, {'decrypt'}, {'avalanche'});
    cells = {
        'encrypt_time', 'Encryption time', 's', 'encrypt', encrypt, same
        'decrypt_time', 'Decryption time', 's', 'decrypt', decrypt, same
        'execution_time', 'Total time', 's', 'total', [encrypt, decrypt], same
        'encrypt_throughput', 'Encryption throughput', 'B/s', 'encrypt', encrypt, rate
        'decrypt_throughput', 'Decryption throughput', 'B/s', 'decrypt', decrypt, rate
        'encrypt_time_per_size', 'Encryption time per size', 's/B', 'encrypt', encrypt, perByte
        'decrypt_time_per_size', 'Decryption time per size', 's/B', 'decrypt', decrypt, perByte
        'keygen_time', 'Key generation time', 's', 'keygen', {'keygen'}, same
        'cpu_time', 'CPU time to encrypt', 's', 'encryptCpu', encrypt, same
        'cycles_per_byte', 'Estimated cycles to encrypt', 'cycles/B', 'encryptCpu', encrypt, cycles
        'decrypt_cycles_per_byte', 'Estimated cycles to decrypt', 'cycles/B', 'decryptCpu', decrypt, cycles
        'digest_time', 'Hashing time', 's', 'digest', {'digest'}, same
        'digest_throughput', 'Hashing throughput', 'B/s', 'digest', {'digest'}, rate
        'digest_cycles_per_byte', 'Estimated cycles to hash', 'cycles/B', 'digestCpu', {'digest'}, cycles
        'sign_time', 'Signing time', 's', 'sign', {'sign'}, same
        'verify_time', 'Verification time', 's', 'verify', {'verify'}, same
        'sign_cycles', 'Estimated cycles to sign', 'Mcycles', 'signCpu', {'sign'}, megacycles
        'verify_cycles', 'Estimated cycles to verify', 'Mcycles', 'verifyCpu', {'verify'}, megacycles
        'private_key_bytes', 'Secret key size', 'B', 'privateKeyBytes', {'sizes'}, same
        'public_key_bytes', 'Public key size', 'B', 'publicKeyBytes', {'sizes'}, same
        'output_bytes', 'Output size', 'B', 'ciphertextBytes', {'sizes'}, same
        'energy', 'Modelled energy', 'J', 'encrypt', encrypt, joules
        'measured_energy', 'Measured energy of the processor', 'J', 'encryptJoules', encrypt, same
        'expansion', 'Ciphertext size over plaintext size', 'B/B', 'ciphertextBytes', encrypt, perByte
        'memory', 'Peak memory added', 'B', 'encryptMemory', {'memory'}, @resolved
        'hamming_per_byte', 'Hamming distance of plaintext and ciphertext', 'bits/B', 'hammingPerByte', avalanche, same
        'plaintext_avalanche', 'Bits changed by one plaintext bit', '%', 'plaintextAvalanche', avalanche, same
        'key_avalanche', 'Bits changed by one key bit', '%', 'keyAvalanche', avalanche, same};
end

function bytes = resolved(bytes, ~, ~)
    bytes(bytes < cryptobench.results.constant('memoryResolution')) = NaN;
end
