function words = wordsOf(hex, wordBits)
    % WORDSOF The words of WORDBITS bits in the text HEX, each as a double column with the highest bit first.

    words = reshape(cryptobench.arith.bitsOf(cryptobench.internal.fromHex(hex), 8, 'highest'), wordBits, []);
end
