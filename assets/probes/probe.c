/* The probes of a C or C++ program. A record is three ints: site, frame, value.
   They go straight into the file's pages, so that a crash or a kill loses none. */

#include <stdio.h>
#include <stdlib.h>

enum { PRINTED = 1 };
static int frames, last_frame;

#ifdef _WIN32
static FILE *trace;
static long room;

__attribute__((constructor)) static void start(void) {
    trace = fopen(getenv("QUEENS_TRACE"), "r+b");
    fseek(trace, 0, SEEK_END);
    room = ftell(trace) / (3 * sizeof(int));
    rewind(trace);
    setvbuf(stdout, NULL, _IONBF, 0);
}

static void put(int site, int frame, int value) {
    int record[3] = {site, frame, value};
    fwrite(record, sizeof record, 1, trace);
    fflush(trace);
    room--;
}
#else
#include <sys/mman.h>

static int *next;
static long room;

__attribute__((constructor)) static void start(void) {
    FILE *trace = fopen(getenv("QUEENS_TRACE"), "r+b");
    fseek(trace, 0, SEEK_END);
    next = (int *)mmap(NULL, ftell(trace), PROT_READ | PROT_WRITE, MAP_SHARED, fileno(trace), 0);
    room = next == MAP_FAILED ? 0 : ftell(trace) / (3 * sizeof(int));
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

static void put(int site, int frame, int value) {
    next[2] = value;
    next[1] = frame;
    next[0] = site;
    next += 3;
    room--;
}
#endif

void queens_probe_note(int frame, int site, int value) {
    if (room > 0 && frame != last_frame) put(PRINTED, frame, (int)ftell(stdout));
    if (room > 0) put(site, frame, value);
    last_frame = frame;
}

int queens_probe_enter(int site, int depth) {
    frames += room > 0;
    queens_probe_note(frames, site, depth);
    return frames;
}
