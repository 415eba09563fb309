#ifndef CRYPTOBENCH_GATEWAY_MARK_H
#define CRYPTOBENCH_GATEWAY_MARK_H

#include "gateway.h"

mxArray *mark_of(int count, const mxArray *values[]);

#endif
