#include "gateway.h"

bool run_digest_command(const Call *call)
{
    (void)call;
    return false;
}
