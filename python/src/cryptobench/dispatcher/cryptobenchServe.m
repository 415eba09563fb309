function cryptobenchServe(marker)
    % CRYPTOBENCHSERVE Answer Python's requests in Octave, until standard input ends.
    %   MARKER starts each reply: see exchange. The first reply says that Octave is ready, and how
    %   the names of its scratch folders start.

    % Being stopped must not write a file octave-workspace in the user's folder.
    crash_dumps_octave_core(false); % Octave only
    more('off');

    request = exchange(uint8(cryptobench.internal.scratchPrefix(cryptobench.internal.temporaryFolder())), marker);
    while ~isempty(request)
        reply = cryptobenchDispatch(request);
        fflush(stdout); % Octave only
        request = exchange(reply);
    end
end
