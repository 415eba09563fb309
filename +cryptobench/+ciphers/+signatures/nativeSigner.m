function signer = nativeSigner(name, hashName, privateParts, publicParts, prefix, saltBytes)
    % NATIVESIGNER The signer (see definitions) in native code of the scheme NAME.
    %   PRIVATEPARTS and PUBLICPARTS are the key to sign and to verify with, as cell rows of four uint8 rows.
    %   They and the uint8 row PREFIX are as src/gateway_curves.c describes. Each signature draws SALTBYTES bytes.

    signing = [{'sign', name, hashName}, privateParts];
    verifying = [{'verify', name, hashName}, publicParts, {prefix}];
    draw = @() prefix;
    if saltBytes > 0
        draw = @() cryptobench.arith.randomBytes(saltBytes);
    end
    signer.sign = @(bytes) cryptobench_native(signing{:}, draw(), bytes);
    signer.verify = @(bytes, signature) cryptobench_native(verifying{:}, bytes, signature);
    signer.verifyWords = verifying;
    signer.timers = @(bytes, signature) struct('sign', timerOf([signing, {draw(), bytes}]), ...
                                               'verify', timerOf([verifying, {bytes, signature}]));
end

function timer = timerOf(words)
    timer = @(count) cryptobench_native('time', count, words{:});
end
