function requireWorkers()
    % REQUIREWORKERS Skip the test if no second process starts, as when MATLAB has only one licence.

    persistent obstacle
    if ~ischar(obstacle)
        obstacle = '';
        try
            cryptobench.measure.worker.supervise('isequal', 0, @(varargin) []);
        catch cause
            % Octave needs no licence, so there a worker that does not start is a fault.
            if cryptobench.internal.isOctave() || ~startsWith(cause.message, 'A second MATLAB')
                rethrow(cause);
            end
            obstacle = cause.message;
        end
    end
    if ~isempty(obstacle)
        moxunit_throw_test_skipped_exception(obstacle);
    end
end
