function made = finding(subject, isRight, varargin)
    % FINDING One element of the findings of cryptobench.audit. The further arguments make its explanation, by sprintf.

    verdicts = {'fails', 'passes'};
    made = struct('subject', subject, 'verdict', verdicts{1 + isRight}, 'explanation', sprintf(varargin{:}));
end
