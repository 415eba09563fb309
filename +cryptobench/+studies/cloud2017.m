function study = cloud2017()
    % CLOUD2017 The 2017 benchmark of AES modes, SHA-2, RSA and ECDSA at three levels of security (its section 4.1).

    study.name = 'cloud2017';
    study.title = 'Ciphers, hashes and signatures for cloud storage (2017)';
    thirdAuthor = cryptobench.internal.fromUtf8(uint8([82, 195, 169, double('veill'), 195, 168, double('re')]));
    study.citation = ['Contiu, Leblond and ', thirdAuthor, '. Benchmarking Cryptographic Schemes for Securing ', ...
                      'Public Cloud Storages. DAIS 2017, 163-176. doi:10.1007/978-3-319-59665-5_12'];
    for mode = {'cbc', 'ctr', 'gcm'}
        labels.(mode{1}) = atLevels(['aes-%d-', mode{1}], [128, 192, 256]);
    end
    labels.sha = atLevels('sha%d', [256, 384, 512]);
    labels.rsa = atLevels('rsa-%d', [3072, 7680, 15360]);
    labels.ecdsa = atLevels('ecdsa-%d', [256, 384, 521]);
    study.ciphers = [cryptobench.internal.mapCells(@aes, [labels.cbc, labels.ctr, labels.gcm]), labels.sha, ...
                     cryptobench.internal.mapCells(@signer, [labels.rsa, labels.ecdsa])];
    study.needsNative = true;
    study.settings = struct('Sizes', 2^20 * [0.5, 2, 8, 16], 'Backend', 'auto');
    study.quickSizes = 2^19;
    study.sizesInM = 2^10 * [2, 8];
    study.generate = @randomInputs;
    study.sizesOf = @(inputs) [inputs(strcmp({inputs.group}, 'data')).bytes];
    study.groupOf = @(~) 'data';
    study.tables = [layout('2', 'AES', {'cycles_per_byte', 'decrypt_cycles_per_byte'}, {'cycles/B', 'cycles/B'}, ...
                           [labels.cbc, labels.ctr, labels.gcm], 'data'), ...
                    layout('3', 'SHA-2', {'digest_cycles_per_byte', 'digest_throughput'}, {'cycles/B', 'MB/s'}, ...
                           labels.sha, 'data'), ...
                    layout('4', 'Signatures', {'sign_cycles', 'verify_cycles'}, {'Mcycles', 'Mcycles'}, ...
                           [labels.rsa, labels.ecdsa], 'signed')];
    study.published = cryptobench.published.readRecords([mfilename('fullpath'), '.csv']);
    study.claims = claimRows(labels);
    study.remarksOn = @(onSamples, ~) aboutProcessor(onSamples.measured.run.machine);
    study.choices = choices();
    study.contradictions = {
        'The text has ECDSA signing 7, 58 and 153 times as fast as RSA. The spreadsheet gives 6.4, 57 and 141.'
        'The text has the parallel modes 4.5 times as fast as CBC. The spreadsheet gives about 4.'};
end

function labels = atLevels(pattern, sizes)
    labels = cryptobench.internal.mapCells(@(bits) sprintf(pattern, bits), sizes);
end

function cipher = aes(label)
    words = strsplit(label, '-');
    cipher = cryptobench.schemes.configure(cryptobench.ciphers.resolve('aes'), ...
                                           {'KeyBits', str2double(words{2}), 'Mode', words{3}});
    cipher.label = label;
    cipher.title = upper(label);
end

function cipher = signer(label)
    words = strsplit(label, '-');
    bits = str2double(words{2});
    if bits > 4096
        cipher = cryptobench.ciphers.storedRsa.definition(bits);
    else
        cipher = cryptobench.ciphers.resolve(strrep(words{1}, 'rsa', 'rsa-pkcs1'));
    end
    cipher = cryptobench.schemes.configure(cipher, {'KeyBits', bits, 'Hash', 'sha512'});
    cipher.label = label;
    cipher.title = upper(label);
end

function inputs = randomInputs(sizes)
    restore = cryptobench.arith.useSeed(2017, 'inputs'); %#ok<NASGU>
    bytes = cryptobench.arith.randomBytes(max([64, sizes]));
    inputs = arrayfun(@(count) cryptobench.corpus.item(sprintf('random_%d', count), bytes(1:count)), [sizes, 64]);
    [inputs.group] = deal('data');
    inputs(end).name = 'signed_message';
    inputs(end).group = 'signed';
end

function made = layout(id, title, metrics, units, labels, group)
    % The paper has figures only, so each table takes its figure's number.
    made = cryptobench.results.tableOf(id, metrics, units, labels, 'title', title, 'group', group, ...
                                       'pooling', 'overall');
end

function rows = claimRows(labels)
    modes = [labels.cbc; labels.ctr; labels.gcm];
    rows = {
        'parallel_modes', 'At each level CTR and GCM encrypt at least 3 times as fast as CBC', ...
            @(judge) eachFaster(judge, 'encrypt', [labels.ctr, labels.gcm], [labels.cbc, labels.cbc], 3)
        'aes_key_cost', 'In each mode the time of AES grows with the key size', ...
            @(judge) growsWithKey(judge, modes)
        'sha512_faster', 'SHA-512 takes less time than SHA-256', ...
            @(judge) eachFaster(judge, 'digest', {'sha512'}, {'sha256'}, 1)
        'sha384_same', 'SHA-384 and SHA-512 take the same time', ...
            @(judge) judge.same(costOf(judge, 'digest', 'sha384'), costOf(judge, 'digest', 'sha512'))
        'rsa_sign_grows', 'RSA signing takes at least 100 times as long at the high level as at the low one', ...
            @(judge) eachFaster(judge, 'sign', labels.rsa(1), labels.rsa(3), 100)
        'ecdsa_signs_faster', 'At each level ECDSA signs faster than RSA', ...
            @(judge) eachFaster(judge, 'sign', labels.ecdsa, labels.rsa, 1)
        'rsa_verifies_faster', 'At each level RSA verifies faster than ECDSA', ...
            @(judge) eachFaster(judge, 'verify', labels.rsa, labels.ecdsa, 1)};
end

function finding = eachFaster(judge, operation, ahead, behind, factor)
    compare = @(a, b) judge.less(costOf(judge, operation, a), costOf(judge, operation, b), factor);
    finding = judge.allOf(cellfun(compare, ahead(:)', behind(:)'));
end

function finding = growsWithKey(judge, modes)
    % In GCM a step is only about 2%. So a step that is too small to see leaves the claim open, and does not fail it.
    step = @(a, b) judge.judgeRatio(costOf(judge, 'encrypt', a), costOf(judge, 'encrypt', b), ...
                                    @(~, high) high < 1, @(low, ~) low >= 1);
    finding = judge.allOf(cellfun(step, reshape(modes(:, 1:2), 1, []), reshape(modes(:, 2:3), 1, [])));
end

function quantity = costOf(judge, operation, label)
    % The paper counts cycles. Ours are only estimated from times, so our verdicts rest on the times.
    metric = [operation, '_time'];
    if judge.isPublished
        cycles = struct('encrypt', 'cycles_per_byte', 'digest', 'digest_cycles_per_byte', 'sign', 'sign_cycles', ...
                        'verify', 'verify_cycles');
        metric = cycles.(operation);
    end
    groups = struct('encrypt', 'data', 'digest', 'data', 'sign', 'signed', 'verify', 'signed');
    quantity = judge.total(metric, label, judge.inputsIn(groups.(operation)));
end

function sentences = aboutProcessor(machine)
    sentences = {sprintf(['The paper''s processor, an Intel i7-6600U, had instructions for AES but none for SHA. ', ...
                          'The features of this one are: %s. With sha_ni or sha2, SHA-256 runs in hardware.'], ...
                         machine.features)};
end

function sentences = choices()
    sentences = {
        'The published values are the averages in the authors'' spreadsheet, which the paper''s Figures 2 to 4 draw.'
        'The paper has random data of 512 KB to 64 MB. Ours has four sizes of 512 KB to 16 MB.'
        'The paper reads the time-stamp counter. Our cycles are estimated from CPU time and the clock frequency.'
        'The paper uses OpenSSL 1.1.1. The method names our libraries.'
        'The lowest curve is P-256. The paper says 256 to 383 bits, and a comment in its code names P-224.'
        'The paper signs a SHA-512 digest that it does not time. We sign 64 bytes, and the time includes their hash.'
        'The RSA keys of 7680 and 15360 bits are stored test keys, because making them takes minutes.'};
end
