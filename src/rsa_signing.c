/* RSA signatures (RFC 8017, sections 8 and 9). Nettle's PSS must be told the length of the salt,
 * which a verifier often does not know, so the encodings are here. */
#include <gcrypt.h>
#include <string.h>

#include "signing.h"

enum { PKCS1_OVERHEAD = 11, PSS_ZEROS = 8, PSS_TRAILER = 0xbc };

static const char TOO_SHORT[] = "the modulus is too short, or starts with a zero byte";

static Fault exponentiate(const Signer *signer, const uint8_t *block, uint8_t *out)
{
    Batch once = {.count = 1};
    return rsa_power(&signer->rsa, (Bytes){block, signer->rsa.modulus.length}, out, &once);
}

static bool is_block(Bytes signature, Bytes modulus)
{
    return signature.length == modulus.length &&
           memcmp(signature.data, modulus.data, modulus.length) < 0;
}

static Fault encode_pkcs1(const Signer *signer, Bytes message, uint8_t *block)
{
    const Bytes modulus = signer->rsa.modulus;
    const size_t info_length = signer->padding.length + signer->digest_length;
    if (modulus.length < info_length + PKCS1_OVERHEAD || modulus.data[0] == 0) {
        return TOO_SHORT;
    }
    uint8_t *info = block + modulus.length - info_length;
    memset(block, UINT8_MAX, modulus.length);
    block[0] = 0;
    block[1] = 1;
    info[-1] = 0;
    memcpy(info, signer->padding.data, signer->padding.length);
    gcry_md_hash_buffer(signer->hash, info + signer->padding.length, message.data, message.length);
    return NULL;
}

Fault sign_pkcs1(const Signer *signer, Bytes message, uint8_t *out, size_t *length)
{
    uint8_t block[MAX_MODULUS_BYTES];
    const Fault fault = encode_pkcs1(signer, message, block);
    *length = signer->rsa.modulus.length;
    return fault != NULL ? fault : exponentiate(signer, block, out);
}

Fault verify_pkcs1(const Signer *signer, Bytes message, Bytes signature, bool *is_valid)
{
    uint8_t expected[MAX_MODULUS_BYTES];
    uint8_t block[MAX_MODULUS_BYTES];
    Fault fault = encode_pkcs1(signer, message, expected);
    *is_valid = false;
    if (fault == NULL && is_block(signature, signer->rsa.modulus)) {
        fault = exponentiate(signer, signature.data, block);
        *is_valid = fault == NULL && memcmp(block, expected, signature.length) == 0;
    }
    return fault;
}

/* Where the parts of PSS are in a block. The encoding has one bit less than the modulus, so if
 * that starts with the byte 1, the block starts with a zero byte that is no part of it. */
typedef struct {
    size_t data;
    size_t seed;
    uint8_t first_bits; /* those of the first byte of the data that may be set */
} Layout;

static Fault lay_out(const Signer *signer, Layout *layout)
{
    const Bytes modulus = signer->rsa.modulus;
    layout->data = modulus.length > 0 && modulus.data[0] == 1;
    if (modulus.length < layout->data + signer->digest_length + signer->padding.length + 2 ||
        modulus.data[0] == 0) {
        return TOO_SHORT;
    }
    layout->seed = modulus.length - signer->digest_length - 1;
    layout->first_bits = UINT8_MAX;
    while (layout->data == 0 && layout->first_bits >= modulus.data[0]) {
        layout->first_bits >>= 1U;
    }
    return NULL;
}

/* MGF1 of the seed masks the data, or unmasks it. */
static void mask(const Signer *signer, const Layout *layout, uint8_t *block)
{
    const size_t step = signer->digest_length;
    uint8_t input[LONGEST_DIGEST + 4] = {0};
    uint8_t stream[LONGEST_DIGEST];
    memcpy(input, block + layout->seed, step);
    for (size_t start = layout->data; start < layout->seed; start += step) {
        gcry_md_hash_buffer(signer->hash, stream, input, step + 4);
        for (size_t k = 0; k < step && start + k < layout->seed; k++) {
            block[start + k] ^= stream[k];
        }
        input[step + 3]++; /* The longest modulus needs 256 steps. */
    }
    block[layout->data] &= layout->first_bits;
}

static void encode_pss(const Signer *signer, const Layout *layout, Bytes message, Bytes salt,
                       uint8_t *block)
{
    uint8_t salted[PSS_ZEROS + MAX_MODULUS_BYTES];
    const size_t before_salt = PSS_ZEROS + signer->digest_length;
    memset(salted, 0, PSS_ZEROS);
    gcry_md_hash_buffer(signer->hash, salted + PSS_ZEROS, message.data, message.length);
    memcpy(salted + before_salt, salt.data, salt.length);

    memset(block, 0, layout->seed);
    block[layout->seed - salt.length - 1] = 1;
    memcpy(block + layout->seed - salt.length, salt.data, salt.length);
    gcry_md_hash_buffer(signer->hash, block + layout->seed, salted, before_salt + salt.length);
    block[layout->seed + signer->digest_length] = PSS_TRAILER;
    mask(signer, layout, block);
}

Fault sign_pss(const Signer *signer, Bytes message, uint8_t *out, size_t *length)
{
    Layout layout;
    const Fault fault = lay_out(signer, &layout);
    if (fault != NULL) {
        return fault;
    }
    uint8_t block[MAX_MODULUS_BYTES];
    encode_pss(signer, &layout, message, signer->padding, block);
    *length = signer->rsa.modulus.length;
    return exponentiate(signer, block, out);
}

/* Finds the salt, whatever its length, and encodes again with it. */
Fault verify_pss(const Signer *signer, Bytes message, Bytes signature, bool *is_valid)
{
    Layout layout;
    Fault fault = lay_out(signer, &layout);
    *is_valid = false;
    if (fault != NULL || !is_block(signature, signer->rsa.modulus)) {
        return fault;
    }
    uint8_t block[MAX_MODULUS_BYTES];
    fault = exponentiate(signer, signature.data, block);
    if (fault != NULL) {
        return fault;
    }
    uint8_t unmasked[MAX_MODULUS_BYTES];
    memcpy(unmasked, block, signature.length);
    mask(signer, &layout, unmasked);
    size_t separator = layout.data;
    while (separator + 1 < layout.seed && unmasked[separator] == 0) {
        separator++;
    }
    uint8_t expected[MAX_MODULUS_BYTES];
    const Bytes salt = {unmasked + separator + 1, layout.seed - separator - 1};
    encode_pss(signer, &layout, message, salt, expected);
    *is_valid = memcmp(block, expected, signature.length) == 0;
    return NULL;
}
