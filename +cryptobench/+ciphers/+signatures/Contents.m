% Signature schemes: RSA with PKCS #1 v1.5 and PSS, ECDSA and Ed25519. Not public.
%
%   definitions                    - Start here: their descriptions
%   prepare                        - Options and key set-up for the public functions
%   rsaSigner, ecdsa, ed25519      - Signing and verifying
%   nativeSigner                   - The same through native code
%   checkedKey, publicKey          - Keys on curves
%   expandSeed, isInRange          - Their secret numbers
%   curve, curveConstants          - The four curves, and the addition of points
%   sumOfMultiples, doublings      - Multiples of points
%   decodePoint, encodeEdwards     - Points as bytes
