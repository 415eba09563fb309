/* The commands seal, sealSchedule, hpke and x25519, which gateway.c describes. */
#include <string.h>

#include "gateway.h"
#include "gateway_exit.h"
#include "sealed.h"

typedef struct {
    const SealerKind *kind; /* NULL if the place is free */
    double ticket;
    Sealer sealer;
} Place;

typedef struct {
    Word cipher, mode;
    Bytes key, nonce, associated, input;
    bool is_encrypting, is_first, is_last;
    Place *place;
} Request;

/* libgcrypt cannot hand out the state of a message, so a message that comes in chunks waits here.
 * A cascade has one under way for each of its ciphers with a tag. The places are taken in turn,
 * and a message's ticket proves that no other has taken its place. */
enum { WAITING_PLACES = 64 };
static Place waiting[WAITING_PLACES];
static uint64_t last_ticket;

static Place passing; /* for whole messages. It is too large for the stack */

static void vacate(Place *place)
{
    if (place->kind != NULL) {
        place->kind->release(&place->sealer);
    }
    place->kind = NULL;
}

static void vacate_waiting(void)
{
    for (size_t k = 0; k < WAITING_PLACES; k++) {
        vacate(&waiting[k]);
    }
}

static Place *next_waiting_place(void)
{
    release_at_exit(vacate_waiting);
    last_ticket++;
    Place *place = &waiting[last_ticket % WAITING_PLACES];
    place->ticket = (double)last_ticket;
    return place;
}

/* NULL if no message with this ticket is under way. */
static Place *find_waiting_place(double ticket)
{
    for (size_t k = 0; k < WAITING_PLACES; k++) {
        if (waiting[k].kind != NULL && waiting[k].ticket == ticket) {
            return &waiting[k];
        }
    }
    return NULL;
}

static Fault occupy(Place *place, const Request *request)
{
    vacate(place);
    const SealerKind *kind = find_sealer_kind(request->cipher, request->mode, request->key);
    const Fault fault = kind == NULL ? "there is no such cipher with this mode and key size"
                                     : kind->set_up(&place->sealer, request->cipher, request->key);
    place->kind = fault == NULL ? kind : NULL;
    return fault;
}

static Fault run_chunk(Place *place, const Request *request, uint8_t *out, uint8_t *tag)
{
    Fault fault = NULL;
    if (request->is_first) {
        fault = place->kind->start(&place->sealer, request->nonce, request->associated);
    }
    if (fault == NULL) {
        fault = place->kind->run(&place->sealer, request->is_encrypting, request->input, out);
    }
    return fault == NULL && request->is_last ? place->kind->finish(&place->sealer, tag) : fault;
}

static Fault run_request(const Request *request, uint8_t *out, uint8_t *tag, Batch *batch)
{
    Place *place = request->place;
    Fault fault = request->is_first ? occupy(place, request) : NULL;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        fault = run_chunk(place, request, out, tag);
    }
    batch_stop(batch);
    if (fault != NULL || request->is_last) {
        vacate(place);
    }
    return fault;
}

static Request get_request(const mxArray *inputs[])
{
    Request request = {.key = get_bytes(inputs[2], UINT8_MAX),
                       .nonce = get_bytes(inputs[3], SIZE_MAX / 2),
                       .associated = get_bytes(inputs[4], SIZE_MAX / 2),
                       .is_encrypting = get_flag(inputs[5]),
                       .input = get_bytes(inputs[7], SIZE_MAX / 2),
                       .is_first = get_number(inputs[8]) == 0,
                       .is_last = get_flag(inputs[9])};
    get_word(inputs[0], request.cipher);
    get_word(inputs[1], request.mode);
    request.place = request.is_first ? &passing : find_waiting_place(get_number(inputs[8]));
    refuse_if(request.place == NULL, "this message is no longer under way");
    refuse_if(!request.is_last && request.input.length % SEALED_BLOCK_BYTES != 0,
              "only the last chunk may end in part of a block");
    return request;
}

void seal(int output_count, mxArray *outputs[], const mxArray *inputs[], Batch *batch)
{
    Request request = get_request(inputs);
    const Bytes header = get_bytes(inputs[6], UINT8_MAX);
    uint8_t tag[TAG_BYTES] = {0};
    const size_t tag_length = request.is_last ? TAG_BYTES : 0;
    const size_t appended = request.is_encrypting ? tag_length : 0;
    mxArray *row = new_row(header.length + request.input.length + appended);
    uint8_t *out = data_of(row);
    if (request.is_first && !request.is_last) {
        request.place = next_waiting_place();
    }
    const Fault fault = run_request(&request, out + header.length, tag, batch);
    refuse_if(fault != NULL, fault);
    memcpy(out, header.data, header.length);
    memcpy(out + header.length + request.input.length, tag, appended);

    outputs[0] = row;
    if (output_count > 1) {
        outputs[1] = row_of((Bytes){tag, tag_length});
    }
    if (output_count > 2) {
        outputs[2] = mxCreateDoubleScalar(request.is_last ? 0 : request.place->ticket);
    }
}

mxArray *seal_schedule(const mxArray *inputs[], Batch *batch)
{
    Request request = {.key = get_bytes(inputs[2], UINT8_MAX)};
    get_word(inputs[0], request.cipher);
    get_word(inputs[1], request.mode);
    Fault fault = NULL;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        fault = occupy(&passing, &request);
        vacate(&passing);
    }
    batch_stop(batch);
    refuse_if(fault != NULL, fault);
    return new_row(0);
}

static const uint8_t *get_curve_bytes(const mxArray *array)
{
    const Bytes bytes = get_bytes(array, CURVE_BYTES);
    refuse_if(bytes.length != CURVE_BYTES, "a key does not have 32 bytes");
    return bytes.data;
}

void hpke(int output_count, mxArray *outputs[], const mxArray *inputs[], Batch *batch)
{
    Agreement agreement = {.private_key = get_curve_bytes(inputs[0]),
                           .other = get_curve_bytes(inputs[1]),
                           .recipient = get_curve_bytes(inputs[2]),
                           .is_sender = get_flag(inputs[3])};
    Fault fault = NULL;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        fault = hpke_agree(&agreement);
    }
    batch_stop(batch);
    refuse_if(fault != NULL, fault);
    outputs[0] = row_of((Bytes){agreement.secrets, agreement.is_agreed ? HPKE_SECRET_BYTES : 0});
    if (output_count > 1) {
        outputs[1] = row_of((Bytes){agreement.encapsulated, CURVE_BYTES});
    }
}

mxArray *x25519(const mxArray *inputs[])
{
    uint8_t point[CURVE_BYTES] = {0};
    const Fault fault =
        curve_multiply(get_curve_bytes(inputs[0]), get_curve_bytes(inputs[1]), point);
    refuse_if(fault != NULL, fault);
    return row_of((Bytes){point, CURVE_BYTES});
}
