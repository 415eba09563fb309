#include "gateway.h"

bool run_curve_command(const Call *call)
{
    (void)call;
    return false;
}
