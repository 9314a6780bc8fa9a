/* The probes of a C or C++ program. A record is three ints: site, frame, value.
   They go straight into the file's pages, so that a crash or a kill loses none.
   This is a header because compiling a second file takes as long as compiling the program. */

#include <stdio.h>

/* The system's functions are declared under names of our own. Their headers would take names that programs use. */
#define QUEENS_TEXT(word) #word
#define QUEENS_PREFIXED(prefix, name) QUEENS_TEXT(prefix) name
#define QUEENS_SYMBOL(name) __asm__(QUEENS_PREFIXED(__USER_LABEL_PREFIX__, name))
#ifdef __cplusplus
extern "C" {
#endif
char *queens_probe_getenv(const char *) QUEENS_SYMBOL("getenv");
void queens_probe_exit(int) QUEENS_SYMBOL("_exit");
#ifdef _WIN32
void *queens_probe_handle(int) QUEENS_SYMBOL("_get_osfhandle");
void *queens_probe_mapping(void *, void *, unsigned, unsigned, unsigned, char *) QUEENS_SYMBOL("CreateFileMappingA");
void *queens_probe_view(void *, unsigned, unsigned, unsigned, size_t) QUEENS_SYMBOL("MapViewOfFile");
#else
void *queens_probe_mmap(void *, size_t, int, int, int, long) QUEENS_SYMBOL("mmap");
#endif

/* One for all the program's files. The margins keep an index that is a little out of bounds away from the rest. */
#ifdef _WIN32
__declspec(selectany)
#else
__attribute__((weak))
#endif
struct queens_probe_state {
    char margin_before[4096];
    int *next, frames, last_frame, ends_when_full;
    long written, room;
    char margin_after[4096];
} queens_probe = {{0}};
#ifdef __cplusplus
}
#endif

__attribute__((constructor)) static void queens_probe_start(void) {
    FILE *file = queens_probe.next ? NULL : fopen(queens_probe_getenv("QUEENS_TRACE"), "r+b");
    if (!file) return;
    fseek(file, 0, SEEK_END);
    long length = ftell(file);
#ifdef _WIN32
    enum { READ_WRITE = 4, WRITABLE = 2 };
    void *mapping = queens_probe_mapping(queens_probe_handle(_fileno(file)), NULL, READ_WRITE, 0, 0, NULL);
    queens_probe.next = (int *)queens_probe_view(mapping, WRITABLE, 0, 0, 0);
#else
    enum { READ_WRITE = 3, SHARED = 1 };
    queens_probe.next = (int *)queens_probe_mmap(NULL, length, READ_WRITE, SHARED, fileno(file), 0);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
    if (queens_probe.next && queens_probe.next != (int *)-1) queens_probe.room = length / (3 * sizeof(int));
    queens_probe.ends_when_full = queens_probe_getenv("QUEENS_CUT") != NULL;
}

static void queens_probe_put(int site, int frame, int value) {
    if (queens_probe.written == queens_probe.room) return;
    queens_probe.next[2] = value;
    queens_probe.next[1] = frame;
    queens_probe.next[0] = site;
    queens_probe.next += 3;
    if (++queens_probe.written == queens_probe.room && queens_probe.ends_when_full) queens_probe_exit(0);
}

static void queens_probe_note(int frame, int site, int value) {
    enum { PRINTED = 1 };
    if (queens_probe.written == queens_probe.room) return;
    if (frame != queens_probe.last_frame) queens_probe_put(PRINTED, frame, (int)ftell(stdout));
    queens_probe_put(site, frame, value);
    queens_probe.last_frame = frame;
}

static int queens_probe_enter(int site, int depth) {
    if (queens_probe.written < queens_probe.room) queens_probe.frames++;
    queens_probe_note(queens_probe.frames, site, depth);
    return queens_probe.frames;
}

/* In a search with no calls, each row stands for a frame. */
static int queens_probe_tested(int site, int depth, int choice, int answer) {
    queens_probe_note(depth + 2, site, depth);
    queens_probe_note(depth + 2, site + 1, choice);
    queens_probe_note(depth + 2, answer ? site + 2 : site + 3, 0);
    return answer;
}

/* Which of the edits that were built together is to be run. */
static int queens_probe_edit(void) {
    static int edit;
    if (!edit) sscanf(queens_probe_getenv("QUEENS_EDIT"), "%d", &edit);
    return edit;
}
