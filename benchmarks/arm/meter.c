/* A plugin for qemu-aarch64 that counts the guest's instructions and finds its peak memory.
 *
 * The readings are kept in the file named by `readings=`, which any process may map: see meter.py.
 * Memory is watched only with `memory=on`. The guest must be confined, with -B and -R, to the
 * GUEST_BYTES at GUEST_BASE, which is how its pages are told from the emulator's.
 */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

/* What is used of version 1 of QEMU's plugin API, whose header Debian doesn't ship. */
struct block;
typedef uint64_t plugin_id;
typedef void syscall_callback(plugin_id, unsigned thread, int64_t number, uint64_t, uint64_t,
                              uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t);
size_t qemu_plugin_tb_n_insns(const struct block *);
void qemu_plugin_register_vcpu_tb_trans_cb(plugin_id, void (*)(plugin_id, struct block *));
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *, void (*)(unsigned, void *), int flags,
                                          void *data);
void qemu_plugin_register_vcpu_syscall_cb(plugin_id, syscall_callback *);
int qemu_plugin_version = 1;

enum { EXIT_GROUP = 94, BRK = 214, MUNMAP = 215, MREMAP = 216, MADVISE = 233 }; /* on arm64 */

static struct {
    uint64_t peak_kib;
    uint64_t instructions[THREADS]; /* a count for each thread, so that none needs a lock */
} *readings;

static void on_run(unsigned thread, void *length) {
    if (thread >= THREADS) abort();
    readings->instructions[thread] += (uintptr_t)length;
}

static void on_translation(plugin_id id, struct block *block) {
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static uint64_t resident_kib(void) {
    FILE *mappings = fopen("/proc/self/smaps", "re");
    if (!mappings) abort();
    char line[4352];
    unsigned long start, end, total = 0;
    bool is_guests = false;
    while (fgets(line, sizeof line, mappings)) {
        if (is_guests && !strncmp(line, "Rss:", 4))
            total += strtoul(line + 4, NULL, 10);
        else if (strchr("0123456789abcdef", *line) && sscanf(line, "%lx-%lx", &start, &end) == 2)
            is_guests = start >= GUEST_BASE && end <= GUEST_BASE + GUEST_BYTES;
    }
    fclose(mappings);
    return total;
}

/* Memory is at a peak just before some is given back. A look each second allows for a kill. */
static void on_syscall(plugin_id id, unsigned thread, int64_t call, uint64_t a, uint64_t b,
                       uint64_t c, uint64_t d, uint64_t e, uint64_t f, uint64_t g, uint64_t h) {
    static _Atomic time_t looked;
    bool may_free = call == EXIT_GROUP || call == BRK || call == MUNMAP || call == MREMAP ||
                    call == MADVISE;
    if (!may_free && looked == time(NULL)) return;
    uint64_t kib = resident_kib();
    if (kib > readings->peak_kib) readings->peak_kib = kib;
    looked = time(NULL);
}

int qemu_plugin_install(plugin_id id, const void *info, int argc, char **argv) {
    int file = -1;
    for (int i = 0; i < argc; i++) {
        if (!strncmp(argv[i], "readings=", 9)) file = open(argv[i] + 9, O_RDWR | O_CLOEXEC);
        if (!strcmp(argv[i], "memory=on")) qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
    }
    readings = mmap(NULL, sizeof *readings, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    qemu_plugin_register_vcpu_tb_trans_cb(id, on_translation);
    return readings == MAP_FAILED;
}
