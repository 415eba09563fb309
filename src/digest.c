#include <gcrypt.h>
#include <string.h>

#include "digest.h"

static int find_algorithm(const char *name)
{
    static const struct {
        const char *name;
        int algorithm;
    } HASHES[] = {
        {"sha1", GCRY_MD_SHA1},     {"sha256", GCRY_MD_SHA256},     {"sha384", GCRY_MD_SHA384},
        {"sha512", GCRY_MD_SHA512}, {"sha3-256", GCRY_MD_SHA3_256}, {"sha3-512", GCRY_MD_SHA3_512},
    };
    for (size_t k = 0; k < sizeof HASHES / sizeof HASHES[0]; k++) {
        if (strcmp(name, HASHES[k].name) == 0) {
            return HASHES[k].algorithm;
        }
    }
    return GCRY_MD_NONE;
}

Fault hasher_open(Hasher *hasher, const char *name, Bytes key)
{
    if (strcmp(name, "md5") == 0) {
        md5_open(hasher, key);
        return NULL;
    }
    const int algorithm = find_algorithm(name);
    gcry_md_hd_t handle = NULL;
    Fault fault = algorithm == GCRY_MD_NONE ? "there is no such hash" : library_initialise();
    if (fault == NULL) {
        const unsigned flags = key.length > 0 ? GCRY_MD_FLAG_HMAC : 0;
        fault = library_fault(gcry_md_open(&handle, algorithm, flags));
    }
    if (fault == NULL && key.length > 0) {
        fault = library_fault(gcry_md_setkey(handle, key.data, key.length));
    }
    hasher->handle = handle;
    if (fault == NULL) {
        hasher->length = gcry_md_get_algo_dlen(algorithm);
    } else {
        hasher_close(hasher);
    }
    return fault;
}

void hasher_write(Hasher *hasher, Bytes chunk)
{
    if (hasher->handle == NULL) {
        md5_write(&hasher->inner, chunk);
        return;
    }
    gcry_md_write(hasher->handle, chunk.data, chunk.length);
}

void hasher_finish(Hasher *hasher, uint8_t *digest)
{
    if (hasher->handle == NULL) {
        md5_finish(hasher, digest);
        return;
    }
    memcpy(digest, gcry_md_read(hasher->handle, 0), hasher->length);
    gcry_md_reset(hasher->handle);
}

void hasher_close(Hasher *hasher)
{
    if (hasher->handle != NULL) {
        gcry_md_close(hasher->handle);
    }
    hasher->handle = NULL;
}

const char *hasher_library_version(void) { return gcry_check_version(NULL); }
