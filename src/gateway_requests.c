/* The last request to each of the public functions digest, signMessage and verifyMessage. In
 * Octave, comparing two RSA keys takes ten times as long as verifying a signature does.
 *
 *   cryptobench_native('remember', OPERATION, VALUE, ...)
 *       The values may be texts, uint8 arrays and scalar structs of those. With others, and with
 *       very long ones, nothing is remembered for the OPERATION: 'digest', 'sign' or 'verify'
 *   ANSWER = cryptobench_native('isRemembered', OPERATION, VALUE, ...)
 *   cryptobench_native('forget')
 */
#include <string.h>

#include "gateway.h"

/* Bytes that are the same for two requests only if their values are. Length 0 means none. */
typedef struct {
    uint8_t bytes[4 * MAX_MODULUS_BYTES];
    size_t length;
} Mark;

/* Each piece starts with its length, so no two lists of pieces give the same bytes. */
static bool add_piece(Mark *mark, const void *data, size_t length)
{
    if (sizeof length + length > sizeof mark->bytes - mark->length) {
        return false;
    }
    memcpy(mark->bytes + mark->length, &length, sizeof length);
    mark->length += sizeof length;
    if (length > 0) {
        memcpy(mark->bytes + mark->length, data, length);
        mark->length += length;
    }
    return true;
}

static bool add_shape(Mark *mark, const mxArray *array, size_t count)
{
    const size_t shape[] = {mxGetClassID(array), mxGetM(array), count};
    return add_piece(mark, shape, sizeof shape);
}

static bool add_array(Mark *mark, const mxArray *array)
{
    if (array == NULL || !(mxIsChar(array) || is_plain(array, mxUINT8_CLASS))) {
        return false;
    }
    return add_shape(mark, array, mxGetNumberOfDimensions(array)) &&
           add_piece(mark, mxGetData(array),
                     mxGetNumberOfElements(array) * mxGetElementSize(array));
}

static bool add_struct(Mark *mark, const mxArray *array)
{
    const int count = mxGetNumberOfFields(array);
    bool is_added = mxGetNumberOfElements(array) == 1 && add_shape(mark, array, (size_t)count);
    for (int k = 0; is_added && k < count; k++) {
        const char *name = mxGetFieldNameByNumber(array, k);
        is_added =
            add_piece(mark, name, strlen(name)) && add_array(mark, mxGetFieldByNumber(array, 0, k));
    }
    return is_added;
}

static void make_mark(Mark *mark, const Call *call)
{
    mark->length = 0;
    for (int k = 0; k < call->input_count; k++) {
        const mxArray *value = call->inputs[k];
        if (!(mxIsStruct(value) ? add_struct(mark, value) : add_array(mark, value))) {
            mark->length = 0;
            return;
        }
    }
}

enum { OPERATIONS = 3 };
static Mark remembered[OPERATIONS];

static Mark *place_of(const Call *call)
{
    static const char *const NAMES[OPERATIONS] = {"digest", "sign", "verify"};
    Word operation = "";
    get_word(call->inputs[0], operation);
    size_t k = 0;
    while (k < OPERATIONS - 1 && strcmp(operation, NAMES[k]) != 0) {
        k++;
    }
    refuse_if(strcmp(operation, NAMES[k]) != 0, "there is no such operation");
    return &remembered[k];
}

bool run_request_command(const Call *call)
{
    const bool has_operation = call->input_count > 0;
    if (strcmp(call->command, "isRemembered") == 0 && has_operation && call->output_count <= 1) {
        const Mark *known = place_of(call);
        Mark mark;
        make_mark(&mark, call);
        call->outputs[0] =
            mxCreateLogicalScalar(mark.length > 0 && mark.length == known->length &&
                                  memcmp(mark.bytes, known->bytes, mark.length) == 0);
    } else if (strcmp(call->command, "remember") == 0 && has_operation && call->output_count == 0) {
        make_mark(place_of(call), call);
    } else if (strcmp(call->command, "forget") == 0 && call->output_count == 0) {
        memset(remembered, 0, sizeof remembered);
    } else {
        return false;
    }
    return true;
}
