/* What the driver of a function needs. See running/calls.ts for what it reads and writes, and running/wire.ts for the values.
   It includes no header, since a library's function may be the very one that the program is to write. */
#define ANTLION_QUOTED(name) #name
#define ANTLION_PREFIX(name) ANTLION_QUOTED(name)
#define ANTLION_SYMBOL(name) __asm__(ANTLION_PREFIX(__USER_LABEL_PREFIX__) name)
extern int antlion_dup(int) ANTLION_SYMBOL("dup");
extern int antlion_dup2(int, int) ANTLION_SYMBOL("dup2");
extern int antlion_open(const char *, int, ...) ANTLION_SYMBOL("open");
extern int antlion_flush(void *) ANTLION_SYMBOL("fflush");

typedef int antlion_int;
typedef long long antlion_whole;
typedef unsigned long long antlion_natural;
/* A text that may be written to gets so many bytes more, as for another to be added to it. */
enum { ANTLION_SPARE = 4096 };

static char antlion_mark[64], antlion_raises[1024];
static int antlion_answers = -1;
/* The length of each list that was read, to write them again in the same order. */
static long *antlion_lengths, antlion_known, antlion_told;

static __inline__ void antlion_begin(void) {
  int prints = 0;
  __builtin_scanf("%63s %*s %d %1023s %*s", antlion_mark, &prints, antlion_raises);
  antlion_flush(0);
  __builtin_printf("%s", antlion_mark);
  antlion_flush(0);
  /* No amount of debugging may reach a limit. */
  if (!prints && (prints = antlion_open("/dev/null", 1)) >= 0) {
    antlion_answers = antlion_dup(1);
    antlion_dup2(prints, 1);
  }
}

static __inline__ void antlion_reply(const char *how) {
  antlion_flush(0);
  if (antlion_answers >= 0) antlion_dup2(antlion_answers, 1);
  __builtin_printf("%sl3 %s", antlion_mark, how);
}

static __inline__ void antlion_end(void) {
  __builtin_printf("%s", antlion_mark);
  antlion_flush(0);
}

static __inline__ char antlion_kind(void) {
  char kind = 0;
  __builtin_scanf(" %c", &kind);
  return kind;
}

static __inline__ antlion_whole antlion_whole_after(char kind) {
  antlion_natural number = kind == 't';
  if (kind != 't' && kind != 'u' && kind != 'n') __builtin_scanf("%llu", &number);
  return (antlion_whole)number;
}

static __inline__ double antlion_real(void) {
  double number = 0;
  __builtin_scanf("%lf", &number);
  return number;
}

/* Ends with a zero, after which `spare` bytes are free. */
static __inline__ char *antlion_text(long spare) {
  long length = 0, room = 16;
  char pair[3], *text = (char *)__builtin_malloc(room);
  while (__builtin_scanf("%2[0-9a-f]", pair) == 1) {
    if (length + 1 == room) text = (char *)__builtin_realloc(text, room *= 2);
    text[length++] = (char)(16 * (pair[0] % 16 + 9 * (pair[0] > '9')) + pair[1] % 16 + 9 * (pair[1] > '9'));
  }
  text = (char *)__builtin_realloc(text, length + 1 + spare);
  __builtin_memset(text + length, 0, 1 + spare);
  return text;
}

static __inline__ antlion_whole antlion_read_whole(void) {
  char kind = antlion_kind();
  return kind == 's' ? *antlion_text(0) : antlion_whole_after(kind);
}

static __inline__ double antlion_read_real(void) {
  antlion_kind();
  return antlion_real();
}

static __inline__ char *antlion_read_text(long spare) {
  return antlion_kind() == 'n' ? (char *)0 : antlion_text(spare);
}

/* -1 for null. */
static __inline__ long antlion_read_length(void) {
  char kind = antlion_kind();
  if ((antlion_known & (antlion_known - 1)) == 0)
    antlion_lengths = (long *)__builtin_realloc(antlion_lengths, (2 * antlion_known + 1) * sizeof(long));
  return antlion_lengths[antlion_known++] = kind == 'n' ? -1 : (long)antlion_whole_after(kind);
}

static __inline__ long antlion_put_length(long length) {
  if (length < 0) __builtin_printf(" n");
  else __builtin_printf(" l%ld", length);
  return length;
}

static __inline__ void antlion_put_whole(antlion_whole number) { __builtin_printf(" i%lld", number); }
static __inline__ void antlion_put_natural(antlion_natural number) { __builtin_printf(" i%llu", number); }
static __inline__ void antlion_put_truth(int truth) { __builtin_printf(truth ? " t" : " u"); }
static __inline__ void antlion_put_real(double number) { __builtin_printf(" f%.17g", number); }
static __inline__ void antlion_put_float(double number) { __builtin_printf(" f%.8g", number); }
static __inline__ void antlion_put_letter(char letter) { __builtin_printf(" s%02x", letter & 255); }

static __inline__ void antlion_put_text(const char *text) {
  __builtin_printf(text ? " s" : " n");
  while (text && *text) __builtin_printf("%02x", *text++ & 255);
}

/* The program's own is never called. */
#define main antlion_own_main
