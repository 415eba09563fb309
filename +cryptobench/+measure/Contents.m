% What a call costs: time, memory and energy. Not public.
%
% This package knows no cipher and no study by name. It takes cipher values and inputs,
% and gives samples and a description of the run. docs/measuring.md explains the method.
%
% Ciphers run inside tasks. A task runs in a new process, a worker, where that is possible,
% and sends what it finds to a supervisor in the user's process. Start with execute.
%
%   Supervisor          Its task        Its messages go to   Purpose
%   superviseChecks     checkCiphers    superviseChecks      Keys, round trips, batch sizes, probes and avalanche
%   measureMemory       memoryWorker    measureMemory        Peak memory. It has only one kind of message
%   superviseRounds     timeRounds      runRounds            The samples
%   sampleFurther       timeRounds      runRounds            More, where some were disturbed or a verdict is open
%   superviseKeys       timeKeys        superviseKeys        The samples of key generation, on request
%
%   fitInputs                           - Decode image files if an image cipher takes part
%   timeBesideAes                       - The short benchmark inside an analysis
%   +worker                             - Start, watch and stop a worker
%   runRounds, timeControl              - The rounds of one process, and the loop that shows noise
%   roundsOf, randomOrder               - Share the rounds among workers, and shuffle a round
%   Journal, keepingSamples             - Keep the samples if an error or Ctrl-C ends the run
%
% The supervisors and their tasks share one struct, the job. Fields for each cipher are indexed by its number C.
%   From execute
%     ciphers, inputs, plan, settings   execute's arguments. The ciphers are a cell, and packed inside a worker
%     keptFolder                        where ciphertexts are kept, if they are
%   From superviseChecks
%     labels, packedCiphers             for each cipher, its label, and the bytes from which a worker makes it
%     callLimits                        for each cipher, the seconds that one call may take
%   From superviseRounds and sampleFurther
%     checked                           for each cipher, its key and trials from checkCiphers, or [] if it failed
%     allowances                        for each cipher, the seconds that it may use in this process
%     process                           the number of this process
%     rounds, firstRounds               the numbers of the rounds to run now, and how many every call gets
%     furtherCalls                      in further rounds, a row [C, input, operation] for each call to time
%     controlSteps, cpuStep             the length of the control loop, and the step of the processor clock
%   From superviseKeys
%     taken, processesLeft              the key samples so far, and how many processes remain with this one
%   For each task
%     chosen, isInWorker                the numbers of the ciphers to run, and whether this is a worker
% memoryWorker has a smaller job: one cipher, with its key, trials, inputs, settings and seconds.
