/* MARK = cryptobench_native('mark', VALUE, ...)
 *     A char row that is the same for two calls only if their values are. These may be texts,
 *     uint8 arrays and scalar structs of those. For others, and for very long ones, MARK is [].
 *     In Octave, isequal takes ten times as long on an RSA key as verifying a signature does. */
#include <string.h>

#include "gateway_mark.h"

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

mxArray *mark_of(int count, const mxArray *values[])
{
    Mark mark;
    mark.length = 0;
    for (int k = 0; k < count; k++) {
        if (!(mxIsStruct(values[k]) ? add_struct(&mark, values[k]) : add_array(&mark, values[k]))) {
            return mxCreateDoubleMatrix(0, 0, mxREAL);
        }
    }
    const mwSize size[] = {1, (mwSize)mark.length};
    mxArray *text = mxCreateCharArray(2, size);
    mxChar *characters = mxGetData(text);
    for (size_t k = 0; k < mark.length; k++) {
        characters[k] = (mxChar)mark.bytes[k];
    }
    return text;
}
