% What the metrics and the analysis share about images. Not public.
%
%   isImageShape     - Which arrays count as images
%   fromInput        - The image in an input
%   toShades         - Values of any range as an image
%   neighbourPairs   - Each sample beside its neighbour, for correlations
%   sampleDistances  - Two images compared sample by sample, for NPCR and UACI
