% The protocol between the user's process and a worker. Not public.
%
% A task is a function TASK(JOB, LINK). It reports with LINK.send(KIND, C, VALUE), and the function that was
% passed to runTask or supervise receives that. A new kind of message needs a case there.
% The Contents.m of cryptobench.measure lists the tasks with those functions, and the fields of JOB.
%
%   runTask                    - Run a task in a worker, or else in this process
%   supervise, main            - Start, watch and stop a worker, and the worker's half of that
%   enterTask, sendFault       - What each task does first, and when a cipher fails
%   packCipher, unpackCipher, globalValues, saveValue - Send values to a worker
