
/* The watchers of a C or C++ program. This follows `probe.h`, in one file. */

enum { QUEENS_LONGEST = 128 };
static char queens_watch_line[1 << 15];
static int queens_watch_used, queens_watch_from, queens_watch_cells;

static void queens_watch_put(const char *format, const char *text, long number) {
    if (queens_watch_used < (int)sizeof queens_watch_line - 300)
        queens_watch_used += snprintf(queens_watch_line + queens_watch_used, 256, format, text, number) & 255;
}

static void queens_watch_word(const char *word) { queens_watch_put(" %s", word, 0); }
static void queens_watch_name(const char *name) { queens_watch_put("\037%s", name, 0); }
static void queens_watch_element(const char *array) { queens_watch_put("\037@%s", array, 0); }
static void queens_watch_index(long index) { queens_watch_put(" %s%ld", "", index); }

/* A `char` is as often a flag as a letter. */
static void queens_watch_char(char mark) {
    char word[2] = {mark, 0};
    int is_ours = mark == '[' || mark == ']' || mark == '{' || mark == '}' || mark == '?' || mark == ' ';
    if (mark < ' ' || mark > '~') queens_watch_index(mark);
    else queens_watch_word(is_ours ? "\342\220\243" : word);
}

static int queens_watch_begin(int number) {
    if (!queens_watch_cells) {
        sscanf(queens_probe_getenv("QUEENS_FROM"), "%d", &queens_watch_from);
        sscanf(queens_probe_getenv("QUEENS_CELLS"), "%d", &queens_watch_cells);
    }
    if (queens_probe.written < queens_watch_from) return 0;
    queens_watch_used = sprintf(queens_watch_line, "\036%ld %d", queens_probe.written, number);
    return 1;
}

static void queens_watch_end(void) {
    queens_watch_line[queens_watch_used++] = '\n';
    fwrite(queens_watch_line, 1, queens_watch_used, stderr);
}

/* How many elements to show. `declared` is 0 for a pointer, whose length is taken from the board's. */
static int queens_watch_length(long declared, int is_of_grid, int holds_diagonals) {
    int cells = queens_watch_cells;
    if (!declared) return holds_diagonals ? 2 * cells - 1 : cells;
    int most = is_of_grid ? cells : QUEENS_LONGEST;
    return declared < most ? (int)declared : most;
}

#ifdef __cplusplus

#include <type_traits>

namespace queens_watch {
/* Of the overloads that fit, the one with the highest rank is taken. */
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
struct Wish { int indices, depth, holds_diagonals; };

template <class T> void see(const T &value, Wish wish);
inline void show(char value, Wish, Rank<4>) { queens_watch_char(value); }
inline void show(bool value, Wish, Rank<4>) { queens_watch_word(value ? "true" : "false"); }

template <class T> void elements(const T &value, long declared, Wish wish) {
    queens_watch_word("[");
    int length = queens_watch_length(declared, wish.indices + wish.depth > 1, wish.holds_diagonals);
    for (int at = 0; at < length; at++) see(value[at], Wish{wish.indices - 1, wish.depth + 1, 0});
    queens_watch_word("]");
}

template <class T> auto is_set(const T *, int) -> decltype(sizeof(typename T::key_type) > 0) { return true; }
template <class T> bool is_set(const T *, long) { return false; }

template <class T> auto other(const T &value, Wish wish, Rank<4>) -> decltype(value.begin() != value.end(), void()) {
    int shown = 0;
    queens_watch_word(is_set(&value, 0) ? "{" : "[");
    for (auto at = value.begin(); at != value.end() && shown++ < QUEENS_LONGEST; ++at) see(*at, Wish{0, wish.depth + 1, 0});
    queens_watch_word(is_set(&value, 0) ? "}" : "]");
}
template <class T> auto other(const T &value, Wish wish, Rank<3>) -> decltype(value.test(0), void()) {
    elements(value, value.size(), wish);
}
template <class T> auto other(const T &value, Wish wish, Rank<2>) -> decltype(&value[0], *value, void()) {
    if (std::is_array<T>::value || (wish.indices > 0 && value)) elements(value, std::extent<T>::value, wish);
    else queens_watch_word("?");
}
template <class T> auto other(const T &value, Wish, Rank<1>) -> typename std::enable_if<std::is_integral<T>::value>::type {
    queens_watch_index((long)value);
}
template <class T> void other(const T &, Wish, Rank<0>) { queens_watch_word("?"); }

template <class T> void show(const T &value, Wish wish, Rank<4> rank) { other(value, wish, rank); }
template <class T> void see(const T &value, Wish wish) {
    if (wish.depth > 2) queens_watch_word("?");
    else show(value, wish, Rank<4>());
}
}

#define QUEENS_SEE(x, indices, diagonals) (queens_watch_name(#x), queens_watch::see(x, queens_watch::Wish{indices, 0, diagonals}))
#define QUEENS_SEE_0(x, diagonals) QUEENS_SEE(x, 0, diagonals)
#define QUEENS_SEE_1(x, diagonals) QUEENS_SEE(x, 1, diagonals)
#define QUEENS_SEE_2(x, diagonals) QUEENS_SEE(x, 2, diagonals)

#else

static void queens_watch_as_number(int unused, long value) { queens_watch_index(value); }
static void queens_watch_as_char(int unused, char value) { queens_watch_char(value); }
static void queens_watch_as_bool(int unused, int value) { queens_watch_word(value ? "true" : "false"); }
static void queens_watch_as_unknown(int unused, ...) { queens_watch_word("?"); }

#define QUEENS_VALUE(x) _Generic((x), char: queens_watch_as_char, _Bool: queens_watch_as_bool, \
    int: queens_watch_as_number, unsigned: queens_watch_as_number, long: queens_watch_as_number, \
    unsigned long: queens_watch_as_number, long long: queens_watch_as_number, short: queens_watch_as_number, \
    unsigned char: queens_watch_as_number, default: queens_watch_as_unknown)(0, x)
#define QUEENS_DECLARED(x) (__builtin_types_compatible_p(__typeof__(x), __typeof__(&(x)[0])) ? 0 : sizeof(x) / sizeof((x)[0]))
#define QUEENS_EACH(x, at, is_of_grid, diagonals, see) do { \
    queens_watch_word((x) ? "[" : "?"); \
    for (int at = 0; (x) && at < queens_watch_length(QUEENS_DECLARED(x), is_of_grid, diagonals); at++) see; \
    queens_watch_word("]"); } while (0)

#define QUEENS_SEE_0(x, diagonals) queens_watch_name(#x); QUEENS_VALUE(x)
#define QUEENS_SEE_1(x, diagonals) queens_watch_name(#x); QUEENS_EACH(x, queens_i, 0, diagonals, QUEENS_VALUE((x)[queens_i]))
#define QUEENS_SEE_2(x, diagonals) queens_watch_name(#x); \
    QUEENS_EACH(x, queens_i, 1, 0, QUEENS_EACH((x)[queens_i], queens_j, 1, 0, QUEENS_VALUE((x)[queens_i][queens_j])))

#endif
