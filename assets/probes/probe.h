/* The probes of a C or C++ program. A record is three ints: site, frame, value.
   They go straight into the file's pages, so that a crash or a kill loses none.
   This is a header because compiling a second file takes as long as compiling the program. */

#include <stdio.h>
#ifndef _WIN32
#include <sys/mman.h>
#endif

static struct {
    FILE *file;
    int *next, frames, last_frame;
    long room;
} queens_probe;

__attribute__((constructor)) static void queens_probe_start(void) {
    FILE *file = queens_probe.file = fopen("trace.bin", "r+b");
    long length = (fseek(file, 0, SEEK_END), ftell(file));
    queens_probe.room = length / (3 * sizeof(int));
#ifdef _WIN32
    rewind(file);
    setvbuf(file, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IONBF, 0);
#else
    queens_probe.next = (int *)mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    if (queens_probe.next == MAP_FAILED) queens_probe.room = 0;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}

static void queens_probe_put(int site, int frame, int value) {
#ifdef _WIN32
    int record[3] = {site, frame, value};
    fwrite(record, sizeof record, 1, queens_probe.file);
#else
    queens_probe.next[2] = value;
    queens_probe.next[1] = frame;
    queens_probe.next[0] = site;
    queens_probe.next += 3;
#endif
    queens_probe.room--;
}

static void queens_probe_note(int frame, int site, int value) {
    enum { PRINTED = 1 };
    if (queens_probe.room > 0 && frame != queens_probe.last_frame) queens_probe_put(PRINTED, frame, (int)ftell(stdout));
    if (queens_probe.room > 0) queens_probe_put(site, frame, value);
    queens_probe.last_frame = frame;
}

static int queens_probe_enter(int site, int depth) {
    queens_probe.frames += queens_probe.room > 0;
    queens_probe_note(queens_probe.frames, site, depth);
    return queens_probe.frames;
}
