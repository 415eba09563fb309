#include "gateway_exit.h"
#include "gateway.h"

enum { MOST_RELEASES = 4 };
static Release *releases[MOST_RELEASES];
static size_t release_count;

static void release_all(void)
{
    while (release_count > 0) {
        releases[--release_count]();
    }
}

void release_at_exit(Release *release)
{
    mexAtExit(release_all);
    for (size_t k = 0; k < release_count; k++) {
        if (releases[k] == release) {
            return;
        }
    }
    refuse_if(release_count == MOST_RELEASES, "there is no room for another exit function");
    releases[release_count++] = release;
}
