function stopIfCleared(cause)
    % STOPIFCLEARED Throw the error CAUSE again if it says that a cipher ran "clear all". No work can go on after that.

    if strcmp(cause.identifier, 'cryptobench:clearAll')
        rethrow(cause);
    end
end
