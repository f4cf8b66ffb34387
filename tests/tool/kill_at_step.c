// Preloaded into the command by build_test.py. It kills the process just before its Nth rename or removal of a file.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void count_step(const char* path) {
    static int steps = 0;
    if (access(path, F_OK) == 0 && ++steps == atoi(getenv("KILL_AT_STEP"))) raise(SIGKILL);
}

int rename(const char* from, const char* to) {
    count_step(from);
    return ((int (*)(const char*, const char*))dlsym(RTLD_NEXT, "rename"))(from, to);
}

int remove(const char* path) {
    count_step(path);
    return ((int (*)(const char*))dlsym(RTLD_NEXT, "remove"))(path);
}
