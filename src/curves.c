/* ECDSA with the nonces of RFC 6979, and Ed25519, on Nettle. */
#include <gcrypt.h>
#include <nettle/bignum.h>
#include <nettle/ecc-curve.h>
#include <nettle/ecdsa.h>
#include <nettle/eddsa.h>
#include <string.h>

#include "signing.h"

enum { LONGEST_SCALAR = 66, UNCOMPRESSED = 4 };
enum { DER_INTEGER = 2, DER_SEQUENCE = 48, DER_LONG = 128, LONGEST_DER = 2 * LONGEST_SCALAR + 9 };

static const char BAD_KEY[] = "the key is not one of this scheme";

typedef struct {
    size_t width;
    const struct ecc_curve *(*get)(void);
    const char *order; /* which Nettle does not tell */
} Curve;

static const Curve *find_curve(size_t width)
{
    static const Curve CURVES[] = {
        {32, nettle_get_secp_256r1,
         "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551"},
        {48, nettle_get_secp_384r1,
         "ffffffffffffffffffffffffffffffffffffffffffffffff"
         "c7634d81f4372ddf581a0db248b0a77aecec196accc52973"},
        {66, nettle_get_secp_521r1,
         "01fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa"
         "51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409"},
    };
    for (size_t k = 0; k < sizeof CURVES / sizeof CURVES[0]; k++) {
        if (CURVES[k].width == width) {
            return &CURVES[k];
        }
    }
    return NULL;
}

/* The caller must clear the scalar, and likewise the point below, only if this succeeds. */
static bool read_scalar(struct ecc_scalar *scalar, Bytes bytes)
{
    const Curve *curve = find_curve(bytes.length);
    if (curve == NULL) {
        return false;
    }
    mpz_t number;
    nettle_mpz_init_set_str_256_u(number, bytes.length, bytes.data);
    ecc_scalar_init(scalar, curve->get());
    const bool is_in_range = ecc_scalar_set(scalar, number);
    mpz_clear(number);
    if (!is_in_range) {
        ecc_scalar_clear(scalar);
    }
    return is_in_range;
}

static bool read_point(struct ecc_point *point, Bytes bytes)
{
    const Curve *curve = find_curve(bytes.length / 2);
    if (curve == NULL || bytes.length % 2 == 0 || bytes.data[0] != UNCOMPRESSED) {
        return false;
    }
    mpz_t x;
    mpz_t y;
    nettle_mpz_init_set_str_256_u(x, curve->width, bytes.data + 1);
    nettle_mpz_init_set_str_256_u(y, curve->width, bytes.data + 1 + curve->width);
    ecc_point_init(point, curve->get());
    const bool is_on_curve = ecc_point_set(point, x, y);
    mpz_clears(x, y, NULL);
    if (!is_on_curve) {
        ecc_point_clear(point);
    }
    return is_on_curve;
}

Fault make_public_ecdsa(Bytes private_key, uint8_t *out, size_t *length)
{
    struct ecc_scalar scalar;
    if (!read_scalar(&scalar, private_key)) {
        return BAD_KEY;
    }
    struct ecc_point point;
    mpz_t x;
    mpz_t y;
    mpz_inits(x, y, NULL);
    ecc_point_init(&point, scalar.ecc);
    ecc_point_mul_g(&point, &scalar);
    ecc_point_get(&point, x, y);
    out[0] = UNCOMPRESSED;
    nettle_mpz_get_str_256(private_key.length, out + 1, x);
    nettle_mpz_get_str_256(private_key.length, out + 1 + private_key.length, y);
    *length = 1 + (2 * private_key.length);
    mpz_clears(x, y, NULL);
    ecc_point_clear(&point);
    ecc_scalar_clear(&scalar);
    return NULL;
}

bool is_point_ecdsa(Bytes public_key)
{
    struct ecc_point point;
    const bool is_point = read_point(&point, public_key);
    if (is_point) {
        ecc_point_clear(&point);
    }
    return is_point;
}

/* The generator of RFC 6979, section 3.2, with its letters K and V. */
typedef struct {
    const Signer *signer;
    size_t order_bits;
    uint8_t k[LONGEST_DIGEST];
    uint8_t v[LONGEST_DIGEST];
    bool has_drawn;
} Nonces;

/* OUT = HMAC(K, V followed by SUFFIX) */
static void hmac(Nonces *nonces, Bytes suffix, uint8_t *out)
{
    const size_t length = nonces->signer->digest_length;
    const gcry_buffer_t parts[] = {{.len = length, .data = nonces->k},
                                   {.len = length, .data = nonces->v},
                                   {.len = suffix.length, .data = (void *)suffix.data}};
    uint8_t code[LONGEST_DIGEST] = {0};
    gcry_md_hash_buffers(nonces->signer->hash, GCRY_MD_FLAG_HMAC, code, parts,
                         suffix.length == 0 ? 2 : 3);
    memcpy(out, code, length);
}

static void renew_v(Nonces *nonces) { hmac(nonces, (Bytes){NULL, 0}, nonces->v); }

static void mix_in(Nonces *nonces, Bytes material)
{
    hmac(nonces, material, nonces->k);
    renew_v(nonces);
}

static void read_leading_bits(mpz_t number, Bytes bytes, size_t bits)
{
    nettle_mpz_init_set_str_256_u(number, bytes.length, bytes.data);
    if (8 * bytes.length > bits) {
        mpz_tdiv_q_2exp(number, number, (8 * bytes.length) - bits);
    }
}

static Nonces start_nonces(const Signer *signer, const uint8_t *digest)
{
    const size_t width = signer->private_key.length;
    mpz_t order;
    mpz_t number;
    mpz_init_set_str(order, find_curve(width)->order, 16);
    Nonces nonces = {.signer = signer, .order_bits = mpz_sizeinbase(order, 2)};
    read_leading_bits(number, (Bytes){digest, signer->digest_length}, nonces.order_bits);
    mpz_mod(number, number, order);

    uint8_t material[1 + (2 * LONGEST_SCALAR)];
    memcpy(material + 1, signer->private_key.data, width);
    nettle_mpz_get_str_256(width, material + 1 + width, number);
    mpz_clears(order, number, NULL);
    memset(nonces.v, 1, sizeof nonces.v);
    for (uint8_t separator = 0; separator <= 1; separator++) {
        material[0] = separator;
        mix_in(&nonces, (Bytes){material, 1 + (2 * width)});
    }
    return nonces;
}

/* Nettle takes this for its source of random bytes. It reads them as a big-endian nonce, and asks
 * again if that cannot be used. The known answer in cryptobench.build checks the first part. */
static void draw_nonce(void *context, size_t length, uint8_t *out)
{
    static const uint8_t ZERO = 0;
    Nonces *nonces = context;
    if (nonces->has_drawn) {
        mix_in(nonces, (Bytes){&ZERO, 1});
    }
    nonces->has_drawn = true;
    uint8_t candidate[LONGEST_SCALAR + LONGEST_DIGEST];
    size_t done = 0;
    for (; 8 * done < nonces->order_bits; done += nonces->signer->digest_length) {
        renew_v(nonces);
        memcpy(candidate + done, nonces->v, nonces->signer->digest_length);
    }
    mpz_t nonce;
    read_leading_bits(nonce, (Bytes){candidate, done}, nonces->order_bits);
    nettle_mpz_get_str_256(length, out, nonce);
    mpz_clear(nonce);
}

static size_t write_integer(uint8_t *out, const mpz_t number)
{
    const size_t length = nettle_mpz_sizeinbase_256_s(number);
    out[0] = DER_INTEGER;
    out[1] = (uint8_t)length;
    nettle_mpz_get_str_256(length, out + 2, number);
    return 2 + length;
}

static size_t write_der(uint8_t *out, const struct dsa_signature *pair)
{
    const size_t length =
        4 + nettle_mpz_sizeinbase_256_s(pair->r) + nettle_mpz_sizeinbase_256_s(pair->s);
    size_t done = 0;
    out[done++] = DER_SEQUENCE;
    if (length >= DER_LONG) {
        out[done++] = DER_LONG + 1;
    }
    out[done++] = (uint8_t)length;
    done += write_integer(out + done, pair->r);
    return done + write_integer(out + done, pair->s);
}

/* Takes r and s from where they should be. Writing them again checks all tags and lengths. */
static bool read_der(struct dsa_signature *pair, Bytes der)
{
    if (der.length < 2) {
        return false;
    }
    size_t done = der.data[1] < DER_LONG ? 2 : 3;
    const mpz_ptr numbers[] = {pair->r, pair->s};
    for (size_t k = 0; k < 2; k++) {
        const size_t length = done + 2 > der.length ? SIZE_MAX : der.data[done + 1];
        if (length > LONGEST_SCALAR || done + 2 + length > der.length) {
            return false;
        }
        nettle_mpz_set_str_256_u(numbers[k], length, der.data + done + 2);
        done += 2 + length;
    }
    uint8_t again[LONGEST_DER];
    return write_der(again, pair) == der.length && memcmp(again, der.data, der.length) == 0;
}

Fault sign_ecdsa(const Signer *signer, Bytes message, uint8_t *out, size_t *length)
{
    struct ecc_scalar scalar;
    if (!read_scalar(&scalar, signer->private_key)) {
        return BAD_KEY;
    }
    uint8_t digest[LONGEST_DIGEST];
    gcry_md_hash_buffer(signer->hash, digest, message.data, message.length);
    Nonces nonces = start_nonces(signer, digest);
    struct dsa_signature pair;
    dsa_signature_init(&pair);
    ecdsa_sign(&scalar, &nonces, draw_nonce, signer->digest_length, digest, &pair);
    *length = write_der(out, &pair);
    dsa_signature_clear(&pair);
    ecc_scalar_clear(&scalar);
    return NULL;
}

Fault verify_ecdsa(const Signer *signer, Bytes message, Bytes signature, bool *is_valid)
{
    struct ecc_point point;
    if (!read_point(&point, signer->public_key)) {
        return BAD_KEY;
    }
    uint8_t digest[LONGEST_DIGEST];
    gcry_md_hash_buffer(signer->hash, digest, message.data, message.length);
    struct dsa_signature pair;
    dsa_signature_init(&pair);
    *is_valid =
        read_der(&pair, signature) && ecdsa_verify(&point, signer->digest_length, digest, &pair);
    dsa_signature_clear(&pair);
    ecc_point_clear(&point);
    return NULL;
}

Fault make_public_ed25519(Bytes private_key, uint8_t *out, size_t *length)
{
    if (private_key.length != ED25519_KEY_SIZE) {
        return BAD_KEY;
    }
    ed25519_sha512_public_key(out, private_key.data);
    *length = ED25519_KEY_SIZE;
    return NULL;
}

/* RFC 8032, section 5.1.3, which Nettle does not offer by itself. With d = -121665 / 121666,
 * x^2 = (y^2 - 1) / (d y^2 + 1) has a root if (y^2 - 1) (121666 - 121665 y^2) 121666 has. */
bool is_point_ed25519(Bytes public_key)
{
    enum { FIELD_BITS = 255, FOLD = 19, DENOMINATOR = 121666 };
    if (public_key.length != ED25519_KEY_SIZE) {
        return false;
    }
    mpz_t prime;
    mpz_t y;
    mpz_t square;
    mpz_inits(prime, y, square, NULL);
    mpz_setbit(prime, FIELD_BITS);
    mpz_sub_ui(prime, prime, FOLD);
    mpz_import(y, public_key.length, -1, 1, 0, 0, public_key.data);
    const int is_odd = mpz_tstbit(y, FIELD_BITS);
    mpz_clrbit(y, FIELD_BITS);
    const bool is_in_field = mpz_cmp(y, prime) < 0;

    mpz_mul(y, y, y);
    mpz_set_ui(square, DENOMINATOR);
    mpz_submul_ui(square, y, DENOMINATOR - 1);
    mpz_mul_ui(square, square, DENOMINATOR);
    mpz_sub_ui(y, y, 1);
    mpz_mul(square, square, y);
    const int symbol = mpz_legendre(square, prime);
    mpz_clears(prime, y, square, NULL);
    return is_in_field && (symbol == 1 || (symbol == 0 && !is_odd));
}

Fault sign_ed25519(const Signer *signer, Bytes message, uint8_t *out, size_t *length)
{
    if (signer->private_key.length != ED25519_KEY_SIZE ||
        signer->public_key.length != ED25519_KEY_SIZE) {
        return BAD_KEY;
    }
    ed25519_sha512_sign(signer->public_key.data, signer->private_key.data, message.length,
                        message.data, out);
    *length = ED25519_SIGNATURE_SIZE;
    return NULL;
}

Fault verify_ed25519(const Signer *signer, Bytes message, Bytes signature, bool *is_valid)
{
    if (signer->public_key.length != ED25519_KEY_SIZE) {
        return BAD_KEY;
    }
    *is_valid = signature.length == ED25519_SIGNATURE_SIZE &&
                ed25519_sha512_verify(signer->public_key.data, message.length, message.data,
                                      signature.data);
    return NULL;
}
