/* The commands for hashes.
 *
 *   [OUT, TICKET] = cryptobench_native('digest', NAME, KEY, BYTES, TICKET, ISLAST)
 *       The next chunk of a message. OUT is empty until the last. A KEY that is not empty makes it
 *       HMAC. TICKET is 0, or what the chunk before returned. 'time' repeats only whole messages
 *   VERSION = cryptobench_native('digestVersion')
 *       The version of libgcrypt that is running, as text
 */
#include <string.h>

#include "digest.h"
#include "gateway.h"
#include "gateway_exit.h"

typedef struct {
    double ticket;
    Hasher hasher;
} Place;

/* libgcrypt cannot hand out the state of a hash, so a message that comes in chunks waits here. Each
 * chunk gets a new ticket, so a state that is used twice is refused and gives no wrong digest. */
enum { WAITING_PLACES = 64 };
static Place waiting[WAITING_PLACES];
static uint64_t last_ticket;

static void close_waiting(void)
{
    for (size_t k = 0; k < WAITING_PLACES; k++) {
        hasher_close(&waiting[k].hasher);
    }
}

/* A free place, or else that of the message which has waited longest. It was probably abandoned. */
static Place *clear_place(void)
{
    release_at_exit(close_waiting);
    Place *oldest = waiting;
    for (size_t k = 1; k < WAITING_PLACES; k++) {
        oldest = waiting[k].ticket < oldest->ticket ? &waiting[k] : oldest;
    }
    hasher_close(&oldest->hasher);
    oldest->ticket = 0;
    return oldest;
}

static Place *find_place(double ticket)
{
    size_t k = 0;
    while (k < WAITING_PLACES - 1 && waiting[k].ticket != ticket) {
        k++;
    }
    refuse_if(waiting[k].ticket != ticket, "this message is no longer under way");
    return &waiting[k];
}

static void digest(const Call *call)
{
    Word name = "";
    get_word(call->inputs[0], name);
    const Bytes key = get_bytes(call->inputs[1], SIZE_MAX / 2);
    const Bytes chunk = get_bytes(call->inputs[2], SIZE_MAX / 2);
    const double ticket = get_number(call->inputs[3]);
    const bool is_last = get_flag(call->inputs[4]);
    refuse_if(call->batch->count > 1 && !(ticket == 0 && is_last), "a chunk cannot be repeated");

    Place passing = {0};
    Place *place = NULL;
    if (ticket != 0) {
        place = find_place(ticket);
    } else {
        place = is_last ? &passing : clear_place();
        const Fault fault = hasher_open(&place->hasher, name, key);
        refuse_if(fault != NULL, fault);
    }
    uint8_t out[MAX_DIGEST_BYTES] = {0};
    batch_start(call->batch);
    for (size_t k = 0; k < call->batch->count; k++) {
        hasher_write(&place->hasher, chunk);
        if (is_last) {
            hasher_finish(&place->hasher, out);
        }
    }
    batch_stop(call->batch);
    if (is_last) {
        hasher_close(&place->hasher);
    }
    place->ticket = is_last ? 0 : (double)++last_ticket;

    call->outputs[0] = row_of((Bytes){out, is_last ? place->hasher.length : 0});
    if (call->output_count > 1) {
        call->outputs[1] = mxCreateDoubleScalar(place->ticket);
    }
}

bool run_digest_command(const Call *call)
{
    if (strcmp(call->command, "digest") == 0 && call->input_count == 5 && call->output_count <= 2) {
        digest(call);
        return true;
    }
    if (strcmp(call->command, "digestVersion") == 0 && call->input_count == 0 &&
        call->output_count <= 1) {
        call->outputs[0] = mxCreateString(hasher_library_version());
        return true;
    }
    return false;
}
