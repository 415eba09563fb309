function method = define(facts)
    % DEFINE Make an attack method from a struct of FACTS:
    %     name, title     its name in the findings, and what the reader sees
    %     explanation     why it works, in a few plain sentences
    %     remedy          what kind of change in the design removes the weakness
    %     reference       where to read more. The default is a paper on how little the usual statistics prove
    %     needs           what the cipher must take: 'bytes' of all values (the default), 'letters' of
    %                     any alphabet of bytes, or 'text'. Or 'nothing', for a method that also runs on a
    %                     cipher with an IV
    %   and one of these two functions:
    %     recover         CANDIDATES = recover(PROBLEM) gives a cell of guesses, or none. Each is a uint8
    %                     matrix with the plaintext of each column of PROBLEM.targets. For 'text' it is
    %                     a cell of uint8 rows, one for each of PROBLEM.ciphertexts
    %     confirm         ISLEAK = confirm(PROBLEM) tests one property on fresh queries
    %
    %   PROBLEM has the fields:
    %     oracle          the cryptobench.attacks.Oracle
    %     count, shape    the number of bytes in a message, and their arrangement as an image
    %     probe           a random message that the attack chose, as a uint8 column
    %     ciphertexts     cell with the rows of the target and of the probe, as the oracle gives them
    %     ask             CIPHERTEXT = ask(MESSAGE) on uint8 columns. It leaves out any bytes that the cipher draws
    %                     at random, and always has one length. Values that are no bytes are taken modulo 256
    %     targets         the two ciphertexts as ask would give them, side by side
    %     zero            zero() is ask of a message of zeros. It costs a query only once
    %     askValues, targetValues   as ask and targets, but with the exact values
    %     askAll, targetsAll        the same with the random bytes, and with the extras at the end
    %     isRandom        true if one message gave two different ciphertexts
    %     offers          cell row of the needs that this cipher meets

    usual = ['Preishuber, Huetter, Katzenbeisser and Uhl. Depreciating Motivation and Empirical Security Analysis ', ...
             'of Chaos-Based Image and Video Encryption. IEEE Transactions on Information Forensics and Security, ', ...
             '2018.'];
    method = cryptobench.internal.mergeStructs(struct('name', '', 'title', '', 'explanation', '', 'remedy', '', ...
                                                      'reference', usual, 'needs', 'bytes', 'recover', [], ...
                                                      'confirm', []), facts);
end
