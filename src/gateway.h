/* What the files of the MEX function share. Only they know MEX. */
#ifndef CRYPTOBENCH_GATEWAY_H
#define CRYPTOBENCH_GATEWAY_H

#include "mex.h"
#include "native.h"

enum { MAX_WORD_LENGTH = 15 };
typedef char Word[MAX_WORD_LENGTH + 1];

/* gateway_arrays.c. Raising an error does not return, so nothing may be held when these are called.
 */
void refuse_if(bool is_wrong, const char *reason);
bool is_plain(const mxArray *array, mxClassID class_id);
Bytes get_bytes(const mxArray *array, size_t longest);
void get_word(const mxArray *array, Word word);
bool get_flag(const mxArray *array);
double get_number(const mxArray *array);
mxArray *new_row(size_t length); /* Its bytes are not set. */
mxArray *row_of(Bytes bytes);
uint8_t *data_of(mxArray *row);

/* gateway_sealed.c. Each command sets its first output, and as many more as are asked for. */
void seal(int output_count, mxArray *outputs[], const mxArray *inputs[], Batch *batch);
void hpke(int output_count, mxArray *outputs[], const mxArray *inputs[], Batch *batch);
mxArray *seal_schedule(const mxArray *inputs[], Batch *batch);
mxArray *x25519(const mxArray *inputs[]);

typedef struct {
    const char *command;
    int output_count;
    mxArray **outputs;
    int input_count; /* without the command */
    const mxArray **inputs;
    Batch *batch;
} Call;

/* gateway_requests.c, gateway_digest.c and gateway_curves.c. Each gives false if the call is none
 * of its own. */
bool run_request_command(const Call *call);
bool run_digest_command(const Call *call);
bool run_curve_command(const Call *call);

#endif
