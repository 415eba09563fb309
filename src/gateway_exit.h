/* MEX keeps only one function to call when it unloads, and several files hold resources. */
#ifndef CRYPTOBENCH_GATEWAY_EXIT_H
#define CRYPTOBENCH_GATEWAY_EXIT_H

typedef void Release(void);

/* As mexAtExit, but it keeps every function. Each runs once, however often it is given. */
void release_at_exit(Release *release);

#endif
