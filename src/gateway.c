/* The MEX function cryptobench_native. It trusts no argument.
 *
 *   [OUT, IV] = cryptobench_native('transform', CIPHER, MODE, KEY, IV, POSITION,
 *                                  ISENCRYPTING, FRAME, HEAD, TAIL)
 *       HEAD and TAIL transformed as one, as a uint8 row. FRAME stands as it is, in front
 *       when encrypting and behind when decrypting
 *   [OUT, TAG, TICKET] = cryptobench_native('seal', CIPHER, MODE, KEY, NONCE, ASSOCIATED,
 *                                           ISENCRYPTING, HEADER, BYTES, TICKET, ISLAST)
 *       HEADER as it is, and then BYTES through a cipher with a tag. The last chunk gives the TAG,
 *       and OUT ends in it when encrypting. TICKET is 0, or what the chunk before returned
 *   [SECRETS, ENCAPSULATED] = cryptobench_native('hpke', PRIVATE, OTHER, RECIPIENT, ISSENDER)
 *   POINT = cryptobench_native('x25519', SCALAR, POINT)
 *       As agree.m and x25519.m in +ciphers/+hpke
 *   OUT = cryptobench_native('power', BLOCKS, MODULUS, EXPONENT, P, Q)
 *   ANSWER = cryptobench_native('isPrime', NUMBER)
 *   [TIMES, OUT] = cryptobench_native('time', COUNT, 'transform', 'seal', 'hpke' or 'power', ...)
 *       The same work COUNT times, after one key set-up. TIMES has the wall-clock and the
 *       processor seconds of all of them together
 *   [TIMES, OUT] = cryptobench_native('time', COUNT, 'schedule', CIPHER, MODE, KEY, IV)
 *   [TIMES, OUT] = cryptobench_native('time', COUNT, 'sealSchedule', CIPHER, MODE, KEY)
 *       COUNT key set-ups, for transform or for seal, and nothing else. OUT is empty
 *
 * gateway_requests.c, gateway_digest.c and gateway_curves.c describe their own commands.
 */
#include <string.h>

#include "gateway.h"

static Mode get_mode(const mxArray *array)
{
    static const char *const NAMES[] = {
        [MODE_ECB] = "ecb", [MODE_CBC] = "cbc", [MODE_CTR] = "ctr",
        [MODE_CFB] = "cfb", [MODE_OFB] = "ofb", [MODE_STREAM] = "stream",
    };
    Word word = "";
    get_word(array, word);
    for (Mode mode = MODE_ECB; mode < MODE_STREAM; mode++) {
        if (strcmp(word, NAMES[mode]) == 0) {
            return mode;
        }
    }
    refuse_if(strcmp(word, NAMES[MODE_STREAM]) != 0, "there is no such mode");
    return MODE_STREAM;
}

static Fault repeat_message(Message *message, Schedule *schedule, Bytes head, Bytes tail,
                            uint8_t *out, Batch *batch)
{
    Message start = *message;
    Fault fault = message_open(&start, schedule);
    if (fault != NULL) {
        return fault;
    }
    Message moved = start;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        moved = start;
        fault = message_transform(&moved, head, tail, out);
    }
    batch_stop(batch);
    message_close(&start);
    *message = moved;
    return fault;
}

static void transform(int output_count, mxArray *outputs[], const mxArray *inputs[], Batch *batch)
{
    Word cipher = "";
    get_word(inputs[0], cipher);
    Message message = {.cipher = cipher, .mode = get_mode(inputs[1])};
    message.key = get_bytes(inputs[2], SIZE_MAX);
    message_set_iv(&message, get_bytes(inputs[3], INNER_STATE_BYTES));
    refuse_if(!is_plain(inputs[4], mxUINT64_CLASS) || mxGetNumberOfElements(inputs[4]) != 1,
              "the position is not a uint64 scalar");
    memcpy(&message.position, mxGetData(inputs[4]), sizeof message.position);
    message.is_encrypting = get_flag(inputs[5]);
    const Bytes frame = get_bytes(inputs[6], UINT8_MAX);
    const Bytes head = get_bytes(inputs[7], SIZE_MAX / 2);
    const Bytes tail = get_bytes(inputs[8], UINT8_MAX);

    mxArray *row = new_row(frame.length + head.length + tail.length);
    uint8_t *out = data_of(row);
    const size_t before = message.is_encrypting ? frame.length : 0;
    memcpy(message.is_encrypting ? out : out + head.length + tail.length, frame.data, frame.length);
    Schedule schedule;
    const Fault fault = repeat_message(&message, &schedule, head, tail, out + before, batch);
    refuse_if(fault != NULL, fault);
    outputs[0] = row;
    if (output_count > 1) {
        outputs[1] = row_of(message_iv(&message));
    }
}

static mxArray *make_schedules(const mxArray *inputs[], Batch *batch)
{
    Word cipher = "";
    get_word(inputs[0], cipher);
    Message message = {.cipher = cipher, .mode = get_mode(inputs[1])};
    message.key = get_bytes(inputs[2], SIZE_MAX);
    message_set_iv(&message, get_bytes(inputs[3], MAX_IV_BYTES));
    Schedule schedule;
    Fault fault = NULL;
    batch_start(batch);
    for (size_t call = 0; fault == NULL && call < batch->count; call++) {
        Message fresh = message; /* RC4 would go on from the state that an opened message holds */
        fault = message_open(&fresh, &schedule);
        if (fault == NULL) {
            message_close(&fresh);
        }
    }
    batch_stop(batch);
    refuse_if(fault != NULL, fault);
    return new_row(0);
}

static mxArray *power(const mxArray *inputs[], Batch *batch)
{
    const Bytes blocks = get_bytes(inputs[0], SIZE_MAX / 2);
    const RsaKey key = {
        get_bytes(inputs[1], MAX_MODULUS_BYTES), get_bytes(inputs[2], MAX_MODULUS_BYTES),
        get_bytes(inputs[3], MAX_MODULUS_BYTES), get_bytes(inputs[4], MAX_MODULUS_BYTES)};
    mxArray *row = new_row(blocks.length);
    const Fault fault = rsa_power(&key, blocks, data_of(row), batch);
    refuse_if(fault != NULL, fault);
    return row;
}

static void run_command(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[], Batch *batch)
{
    Word command = "";
    get_word(prhs[0], command);
    if (strcmp(command, "transform") == 0 && nrhs == 10 && nlhs <= 2) {
        transform(nlhs, plhs, prhs + 1, batch);
    } else if (strcmp(command, "seal") == 0 && nrhs == 11 && nlhs <= 3) {
        seal(nlhs, plhs, prhs + 1, batch);
    } else if (strcmp(command, "hpke") == 0 && nrhs == 5 && nlhs <= 2) {
        hpke(nlhs, plhs, prhs + 1, batch);
    } else if (strcmp(command, "x25519") == 0 && nrhs == 3 && nlhs <= 1) {
        plhs[0] = x25519(prhs + 1);
    } else if (strcmp(command, "schedule") == 0 && nrhs == 5 && nlhs <= 1) {
        plhs[0] = make_schedules(prhs + 1, batch);
    } else if (strcmp(command, "sealSchedule") == 0 && nrhs == 4 && nlhs <= 1) {
        plhs[0] = seal_schedule(prhs + 1, batch);
    } else if (strcmp(command, "power") == 0 && nrhs == 6 && nlhs <= 1) {
        plhs[0] = power(prhs + 1, batch);
    } else if (strcmp(command, "isPrime") == 0 && nrhs == 2 && nlhs <= 1) {
        plhs[0] = mxCreateLogicalScalar(rsa_is_prime(get_bytes(prhs[1], MAX_MODULUS_BYTES)));
    } else {
        const Call call = {command, nlhs, plhs, nrhs - 1, prhs + 1, batch};
        refuse_if(!run_request_command(&call) && !run_digest_command(&call) &&
                      !run_curve_command(&call),
                  "there is no such command with these counts of arguments");
    }
}

static size_t get_count(const mxArray *array)
{
    const double count = get_number(array);
    refuse_if(!(count >= 1 && count <= INT32_MAX), "the count is out of range");
    return (size_t)count;
}

void mexFunction(int nlhs, mxArray *plhs[], int nrhs, const mxArray *prhs[])
{
    Word command = "";
    refuse_if(nrhs < 1, "there is no command");
    get_word(prhs[0], command);
    Batch batch = {.count = 1};
    if (strcmp(command, "time") != 0) {
        run_command(nlhs, plhs, nrhs, prhs, &batch);
        return;
    }
    refuse_if(nrhs < 3 || nlhs != 2, "time takes a count and a command, and has two outputs");
    batch.count = get_count(prhs[1]);
    run_command(1, plhs + 1, nrhs - 2, prhs + 2, &batch);
    plhs[0] = mxCreateDoubleMatrix(1, 2, mxREAL);
    const double times[] = {batch.seconds, batch.cpu_seconds};
    memcpy(mxGetData(plhs[0]), times, sizeof times);
}
