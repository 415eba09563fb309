/* The hashes and HMAC, from libgcrypt and md5.c. */
#ifndef CRYPTOBENCH_DIGEST_H
#define CRYPTOBENCH_DIGEST_H

#include "native.h"

enum { MAX_DIGEST_BYTES = 64, MD5_BLOCK_BYTES = 64, MD5_DIGEST_BYTES = 16 };

typedef struct {
    uint32_t chain[4];
    uint8_t block[MD5_BLOCK_BYTES];
    uint64_t count;
} Md5;

typedef struct {
    void *handle;            /* libgcrypt's. NULL for MD5, and while it is closed */
    Md5 first, inner, outer; /* a message starts as the first. Only HMAC writes to the outer */
    size_t length;
} Hasher;

/* With an empty key it is the plain hash, and with any other HMAC. After a fault it is closed. */
Fault hasher_open(Hasher *hasher, const char *name, Bytes key);
void hasher_write(Hasher *hasher, Bytes chunk);
/* This writes hasher->length bytes, and starts the next message under the same key. */
void hasher_finish(Hasher *hasher, uint8_t *digest);
void hasher_close(Hasher *hasher);
const char *hasher_library_version(void);

void md5_open(Hasher *hasher, Bytes key);
void md5_write(Md5 *md5, Bytes chunk);
void md5_finish(Hasher *hasher, uint8_t *digest);

#endif
