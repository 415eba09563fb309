/* Signature schemes. Messages are hashed by libgcrypt. */
#ifndef CRYPTOBENCH_SIGNING_H
#define CRYPTOBENCH_SIGNING_H

#include "native.h"

enum { LONGEST_DIGEST = 64, LONGEST_SIGNATURE = MAX_MODULUS_BYTES, LONGEST_PUBLIC_KEY = 133 };

typedef struct {
    int hash; /* libgcrypt's number */
    size_t digest_length;
    RsaKey rsa;
    Bytes private_key; /* on a curve */
    Bytes public_key;
    Bytes padding; /* the DigestInfo before the digest in PKCS #1, or the salt in PSS */
} Signer;

/* OUT has room for the longest signature or public key. */
typedef Fault Sign(const Signer *signer, Bytes message, uint8_t *out, size_t *length);
typedef Fault Verify(const Signer *signer, Bytes message, Bytes signature, bool *is_valid);
typedef Fault MakePublic(Bytes private_key, uint8_t *out, size_t *length);
typedef bool IsPoint(Bytes public_key);

/* rsa_signing.c */
Sign sign_pkcs1, sign_pss;
Verify verify_pkcs1, verify_pss;

/* curves.c. Nettle has the names that start with ecdsa and ed25519. */
Sign sign_ecdsa, sign_ed25519;
Verify verify_ecdsa, verify_ed25519;
MakePublic make_public_ecdsa, make_public_ed25519;
IsPoint is_point_ecdsa, is_point_ed25519;

#endif
