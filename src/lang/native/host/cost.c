#include "cost.h"

#include <dlfcn.h>
#include <stddef.h>
#include <time.h>

#include "etude_host.h"

typedef void allocation_hook(const volatile void *, size_t);
typedef void release_hook(const volatile void *);
typedef int hook_installer(allocation_hook *, release_hook *);
typedef size_t size_finder(const volatile void *);
typedef int owner_finder(const volatile void *);

call_cost case_cost;
int measures;

static long long call_start, bytes_held, bytes_excused;
static int is_in_call;
static size_finder *size_of_block;
static owner_finder *is_block;

static long long nanoseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void on_allocation(const volatile void *memory, size_t bytes) {
    (void)memory;
    bytes_held += (long long)bytes;
    if (is_in_call && bytes_held > case_cost.bytes) case_cost.bytes = bytes_held;
}

static void on_release(const volatile void *memory) {
    if (is_block(memory)) bytes_held -= (long long)size_of_block(memory);
}

void start_measuring(void) {
    void *self = dlopen(NULL, RTLD_NOW);
    hook_installer *install =
        (hook_installer *)dlsym(self, "__sanitizer_install_malloc_and_free_hooks");
    size_of_block = (size_finder *)dlsym(self, "__sanitizer_get_allocated_size");
    is_block = (owner_finder *)dlsym(self, "__sanitizer_get_ownership");
    if (install && size_of_block && is_block) install(on_allocation, on_release);
    measures = 1;
}

void etude_excuse_bytes(size_t bytes) {
    bytes_excused += (long long)bytes;
}

void etude_begin_call(void) {
    bytes_held = -bytes_excused;
    bytes_excused = 0;
    is_in_call = 1;
    call_start = nanoseconds_now();
}

void etude_end_call(void) {
    case_cost.nanoseconds += nanoseconds_now() - call_start;
    is_in_call = 0;
}
