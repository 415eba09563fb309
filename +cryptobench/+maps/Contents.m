% The dynamics of a map, for cryptobench.analyzeMap. Not public.
%
%   survey     - Start here: every parameter, and the conclusion
%   orbit      - The points of an orbit, or none if it diverges
%   exponents  - The Lyapunov exponents along an orbit
%   findCycle  - The cycle that an orbit of doubles falls into
