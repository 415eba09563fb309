/* The commands for signatures. SCHEME is rsa-pkcs1, rsa-pss, ecdsa or ed25519.
 *
 *   SIGNATURE = cryptobench_native('sign', SCHEME, HASH, KEY1, KEY2, KEY3, KEY4, PADDING, MESSAGE)
 *   ISVALID = cryptobench_native('verify', SCHEME, HASH, KEY1, KEY2, KEY3, KEY4, PADDING, MESSAGE,
 *                                SIGNATURE)
 *       For RSA the key is MODULUS, EXPONENT, P and Q, as for 'power'. On a curve it is PRIVATE,
 *       PUBLIC and two empty rows. PADDING is the start of the DigestInfo for PKCS #1, the salt
 *       for signing with PSS, and otherwise empty. Both commands also run under 'time'
 *   PUBLIC = cryptobench_native('publicKey', SCHEME, PRIVATE)
 *   ANSWER = cryptobench_native('isPoint', SCHEME, PUBLIC)
 *   ANSWER = cryptobench_native('canSign', HASH)
 *       True, or an error that says why not
 *   TEXT = cryptobench_native('version', LIBRARY)
 *       The name 'GMP' or 'Nettle', with its version
 */
#include <gcrypt.h>
#include <gmp.h>
#include <nettle/version.h>
#include <stdio.h>
#include <string.h>

#include "gateway.h"
#include "signing.h"

typedef struct {
    const char *name;
    Sign *sign;
    Verify *verify;
} Scheme;

static const Scheme *get_scheme(const mxArray *array)
{
    static const Scheme SCHEMES[] = {
        {"rsa-pkcs1", sign_pkcs1, verify_pkcs1},
        {"rsa-pss", sign_pss, verify_pss},
        {"ecdsa", sign_ecdsa, verify_ecdsa},
        {"ed25519", sign_ed25519, verify_ed25519},
    };
    Word name = "";
    get_word(array, name);
    size_t k = (sizeof SCHEMES / sizeof SCHEMES[0]) - 1;
    while (k > 0 && strcmp(name, SCHEMES[k].name) != 0) {
        k--;
    }
    refuse_if(strcmp(name, SCHEMES[k].name) != 0, "there is no such signature scheme");
    return &SCHEMES[k];
}

static bool is_rsa(const Scheme *scheme) { return strncmp(scheme->name, "rsa", 3) == 0; }

/* False for Ed25519, the other scheme with a curve. */
static bool is_ecdsa(const mxArray *array)
{
    const Scheme *scheme = get_scheme(array);
    refuse_if(is_rsa(scheme), "the scheme has no curve");
    return strcmp(scheme->name, "ecdsa") == 0;
}

static int get_hash(const mxArray *array)
{
    enum { SHORTEST_DIGEST = 16 };
    Word name = "";
    get_word(array, name);
    const Fault fault = library_initialise();
    refuse_if(fault != NULL, fault);
    const int hash = gcry_md_map_name(name);
    const size_t length = gcry_md_get_algo_dlen(hash);
    refuse_if(gcry_md_test_algo(hash) != 0 || length < SHORTEST_DIGEST || length > LONGEST_DIGEST,
              "this libgcrypt lacks the hash, or is in FIPS mode");
    return hash;
}

static Signer get_signer(const mxArray *inputs[])
{
    Signer signer = {.hash = get_hash(inputs[0])};
    signer.digest_length = gcry_md_get_algo_dlen(signer.hash);
    signer.private_key = get_bytes(inputs[1], MAX_MODULUS_BYTES);
    signer.public_key = get_bytes(inputs[2], MAX_MODULUS_BYTES);
    signer.rsa =
        (RsaKey){signer.private_key, signer.public_key, get_bytes(inputs[3], MAX_MODULUS_BYTES),
                 get_bytes(inputs[4], MAX_MODULUS_BYTES)};
    signer.padding = get_bytes(inputs[5], MAX_MODULUS_BYTES);
    return signer;
}

static mxArray *sign(const mxArray *inputs[], Batch *batch)
{
    const Scheme *scheme = get_scheme(inputs[0]);
    const Signer signer = get_signer(inputs + 1);
    const Bytes message = get_bytes(inputs[7], SIZE_MAX);
    uint8_t signature[LONGEST_SIGNATURE];
    size_t length = 0;
    Fault fault = NULL;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        fault = scheme->sign(&signer, message, signature, &length);
    }
    batch_stop(batch);
    refuse_if(fault != NULL, fault);
    return row_of((Bytes){signature, length});
}

static mxArray *verify(const mxArray *inputs[], Batch *batch)
{
    const Scheme *scheme = get_scheme(inputs[0]);
    const Signer signer = get_signer(inputs + 1);
    const Bytes message = get_bytes(inputs[7], SIZE_MAX);
    const Bytes signature = get_bytes(inputs[8], SIZE_MAX);
    bool is_valid = false;
    Fault fault = NULL;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        fault = scheme->verify(&signer, message, signature, &is_valid);
    }
    batch_stop(batch);
    refuse_if(fault != NULL, fault);
    return mxCreateLogicalScalar(is_valid);
}

static mxArray *public_key(const mxArray *inputs[])
{
    MakePublic *make_public = is_ecdsa(inputs[0]) ? make_public_ecdsa : make_public_ed25519;
    uint8_t key[LONGEST_PUBLIC_KEY];
    size_t length = 0;
    const Fault fault = make_public(get_bytes(inputs[1], SIZE_MAX), key, &length);
    refuse_if(fault != NULL, fault);
    return row_of((Bytes){key, length});
}

static mxArray *version_of(const mxArray *array)
{
    Word library = "";
    get_word(array, library);
    char text[64];
    if (strcmp(library, "GMP") == 0) {
        (void)snprintf(text, sizeof text, "GMP %s", gmp_version);
    } else {
        refuse_if(strcmp(library, "Nettle") != 0, "there is no such library");
        (void)snprintf(text, sizeof text, "Nettle %d.%d", nettle_version_major(),
                       nettle_version_minor());
    }
    return mxCreateString(text);
}

static bool is_call(const Call *call, const char *command, int input_count)
{
    return strcmp(call->command, command) == 0 && call->input_count == input_count &&
           call->output_count <= 1;
}

bool run_curve_command(const Call *call)
{
    const mxArray **inputs = call->inputs;
    if (is_call(call, "sign", 8)) {
        call->outputs[0] = sign(inputs, call->batch);
    } else if (is_call(call, "verify", 9)) {
        call->outputs[0] = verify(inputs, call->batch);
    } else if (is_call(call, "publicKey", 2)) {
        call->outputs[0] = public_key(inputs);
    } else if (is_call(call, "isPoint", 2)) {
        IsPoint *is_point = is_ecdsa(inputs[0]) ? is_point_ecdsa : is_point_ed25519;
        call->outputs[0] = mxCreateLogicalScalar(is_point(get_bytes(inputs[1], SIZE_MAX)));
    } else if (is_call(call, "canSign", 1)) {
        call->outputs[0] = mxCreateLogicalScalar(get_hash(inputs[0]) != 0);
    } else if (is_call(call, "version", 1)) {
        call->outputs[0] = version_of(inputs[0]);
    } else {
        return false;
    }
    return true;
}
