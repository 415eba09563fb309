function failure = failureOf(cause, cipher, input, isOneCase)
    % FAILUREOF The element of analysis.failures for the error CAUSE. If nothing else can go on, it is thrown again.

    if isOneCase || strcmp(cause.identifier, 'cryptobench:clearAll')
        rethrow(cause);
    end
    failure = struct('cipher', cipher, 'input', input, 'message', cryptobench.internal.printable(cause.message));
end
