/* The runtime of a traced build. The fork server and the program share the counts, so the server writes the trace
   however a run ends. See ../trace/ for the code that calls it. */
#include "fork-server.h"

enum { LESS = 1, EQUAL = 2, GREATER = 4 };
enum { TEXT_BYTES = 64, TEXTS_HEAD = 10, TEXTS_ROOM = 1 << 17, MAX_PAIRS = 16 };

struct numbers { uint32_t site, orders; double left, right; };
/* Whole pages, so that shared ones can be mapped in their place. */
struct shared { uint32_t stopped, text_count, text_bytes, unused, hits[MAX_HITS]; } __attribute__((aligned(4096)));

struct shared antlion_shared;
/* The site of the program's own call that the library is now working for, or 0. */
uint32_t antlion_caller;
extern int64_t antlion_steps;
extern const uint32_t antlion_hit_sites, antlion_comparison_sites;

static struct numbers *numbers;
static uint8_t *texts;
static struct { uint32_t count, saw_equal, hashes[MAX_PAIRS + 1]; } pairs[MAX_COMPARISONS];

/* What the program calls. */

__attribute__((force_align_arg_pointer)) void antlion_stop(void) {
  antlion_shared.stopped = 1;
  CALL(exit_group, 0);
}

/* `order` is given apart, since two large integers may be the same double. */
static inline void compared(double left, double right, uint32_t order, uint32_t site) {
  struct numbers *known = numbers + site;
  int is_closer = __builtin_fabs(left - right) < __builtin_fabs(known->left - known->right);
  if (!known->orders || (order != EQUAL && (known->orders == EQUAL || is_closer))) known->left = left, known->right = right;
  known->orders |= order;
}

/* A compiler gives a constant first, and the source has it second. */
#define COMPARISON(name, type) \
  void antlion_##name(type left, type right, uint32_t site) { \
    if (left == left && right == right) compared(left, right, left < right ? LESS : left > right ? GREATER : EQUAL, site); \
  } \
  void antlion_const_##name(type right, type left, uint32_t site) { antlion_##name(left, right, site); }
COMPARISON(cmp1, int8_t) COMPARISON(cmp2, int16_t) COMPARISON(cmp4, int32_t) COMPARISON(cmp8, int64_t)
COMPARISON(cmp1u, uint8_t) COMPARISON(cmp2u, uint16_t) COMPARISON(cmp4u, uint32_t) COMPARISON(cmp8u, uint64_t)
COMPARISON(cmpf, float) COMPARISON(cmpd, double)

/* The labels follow their number and their width. */
void antlion_switch(int64_t value, const int64_t *labels, uint32_t site) {
  for (int64_t at = 0; at < labels[0]; at++) antlion_cmp8(value, labels[2 + at], site + at % LABEL_SITES);
}

struct text { const uint8_t *bytes; uint64_t length; };

static struct text until_zero(uint64_t address, uint64_t most) {
  struct text text = {(const uint8_t *)address, 0};
  while (text.length < most && text.length <= TEXT_BYTES && text.bytes[text.length]) text.length++;
  return text;
}

/* The letters are those of ../trace/calls.ts. */
static struct text operand(char form, const uint64_t *words, int is_right) {
  uint64_t word = words[is_right];
  if (form == 'c') return until_zero(word, -1);
  if (form == 'n') return until_zero(word, words[2]);
  if (form == 'm') return (struct text){(const uint8_t *)word, words[2]};
  if (form == 'v') return (struct text){(const uint8_t *)words[2 * is_right + 1], words[2 * is_right]};
  if (form == 'C') return until_zero(words[3], -1);
  struct text text = *(const struct text *)(form == 'S' ? words[3] : word);
  if (form != 'p') return text;
  uint64_t start = words[1] < text.length ? words[1] : text.length, rest = text.length - start;
  return (struct text){text.bytes + start, words[2] < rest ? words[2] : rest};
}

static uint32_t hash_of(struct text text, int ignores_case) {
  uint32_t hash = 2166136261u;
  for (uint64_t at = 0; at < text.length; at++) {
    uint8_t byte = text.bytes[at];
    hash = (hash ^ (ignores_case && byte >= 'A' && byte <= 'Z' ? byte | 32 : byte)) * 16777619;
  }
  return hash;
}

static uint8_t *append(uint8_t *to, const void *from, uint64_t length) {
  for (uint64_t at = 0; at < length; at++) *to++ = ((const uint8_t *)from)[at];
  return to;
}

/* `words` are the arguments of a call that is about to compare texts. `how` holds four bytes: the form of each
   operand, whether case is ignored, and how many pairs the site keeps. There is always room for one equal pair. */
void antlion_texts(const uint64_t *words, uint32_t how) {
  uint32_t site = antlion_caller, ignores_case = how >> 16 & 1;
  if (site == 0 || site >= MAX_COMPARISONS) return;
  __typeof__(*pairs) *known = pairs + site;
  int is_full = known->count >= how >> 24;
  if ((is_full && known->saw_equal) || antlion_shared.text_bytes > TEXTS_ROOM - TEXTS_HEAD - 2 * TEXT_BYTES) return;
  struct text left = operand(how, words, 0), right = operand(how >> 8, words, 1);
  if ((left.length > TEXT_BYTES && right.length > TEXT_BYTES) || (is_full && left.length != right.length)) return;
  int is_as_long = left.length == right.length;
  if (left.length > TEXT_BYTES) left.length = TEXT_BYTES;
  if (right.length > TEXT_BYTES) right.length = TEXT_BYTES;
  uint32_t first = hash_of(left, ignores_case), second = hash_of(right, ignores_case), hash = 31 * first + second;
  uint32_t is_equal = is_as_long && first == second, head[] = {site, is_equal ? EQUAL : LESS};
  if (is_full && !is_equal) return;
  for (uint32_t at = 0; at < known->count; at++) if (known->hashes[at] == hash) return;
  known->hashes[known->count++] = hash;
  known->saw_equal |= is_equal;
  uint8_t *end = append(texts + antlion_shared.text_bytes, head, sizeof head);
  *end++ = left.length, *end++ = right.length;
  antlion_shared.text_bytes = append(append(end, left.bytes, left.length), right.bytes, right.length) - texts;
  antlion_shared.text_count++;
}

/* For `strchr("aeiou", c)`. */
void antlion_member(const uint64_t *words) {
  struct text members = until_zero(words[0], MAX_PAIRS);
  for (uint32_t at = 0; at < members.length; at++) antlion_cmp1(words[1], members.bytes[at], antlion_caller + at);
}

/* What the fork server calls. */

/* Writes the trace, and clears it. The program may have written anything there, so no size is taken on trust. */
static void after_child(char **arguments) {
  static uint8_t trace[16 + 8 * MAX_HITS + sizeof *numbers * MAX_COMPARISONS + TEXTS_ROOM];
  uint32_t head[] = {antlion_shared.stopped, 0, 0, antlion_shared.text_count};
  uint8_t *end = trace + sizeof head;
  for (uint32_t site = 0; site < antlion_hit_sites; site++) {
    uint32_t hit[] = {site, antlion_shared.hits[site]};
    if (hit[1]) end = append(end, hit, sizeof hit), head[1]++;
    antlion_shared.hits[site] = 0;
  }
  for (uint32_t site = FIRST_COMPARISON; site < antlion_comparison_sites; site++) {
    numbers[site].site = site;
    if (numbers[site].orders) end = append(end, numbers + site, sizeof *numbers), head[2]++;
    numbers[site].orders = 0;
  }
  end = append(end, texts, antlion_shared.text_bytes % TEXTS_ROOM);
  append(trace, head, sizeof head);
  antlion_shared.stopped = antlion_shared.text_count = antlion_shared.text_bytes = 0;
  long file = CALL(open, arguments[TRACE], O_WRONLY | O_NONBLOCK);
  CALL(write, file, trace, end - trace);
  CALL(close, file);
}

static void before_serving(void) {
  int access = PROT_READ | PROT_WRITE, kind = MAP_SHARED | MAP_ANONYMOUS;
  long counts = CALL(mmap, &antlion_shared, sizeof antlion_shared, access, kind | MAP_FIXED);
  long rest = CALL(mmap, 0, sizeof *numbers * antlion_comparison_sites + TEXTS_ROOM, access, kind);
  if (counts < 0 || rest < 0) CALL(exit_group, 2);
  numbers = (struct numbers *)rest;
  texts = (uint8_t *)(numbers + antlion_comparison_sites);
}
