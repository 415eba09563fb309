/* The hashes and HMAC, from libgcrypt. */
#ifndef CRYPTOBENCH_DIGEST_H
#define CRYPTOBENCH_DIGEST_H

#include "native.h"

enum { MAX_DIGEST_BYTES = 64 };

typedef struct {
    void *handle; /* NULL while it is closed */
    size_t length;
} Hasher;

/* With an empty key it is the plain hash, and with any other HMAC. After a fault it is closed. */
Fault hasher_open(Hasher *hasher, const char *name, Bytes key);
void hasher_write(const Hasher *hasher, Bytes chunk);
/* This writes hasher->length bytes, and starts the next message under the same key. */
void hasher_finish(const Hasher *hasher, uint8_t *digest);
void hasher_close(Hasher *hasher);
const char *hasher_library_version(void);

#endif
