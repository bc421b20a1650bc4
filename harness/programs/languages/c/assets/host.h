/* The loop of a host that starts a process for each case. See sandbox/assets/host.cjs and series.cjs for what it says
   and hears. It reaches the kernel only through CALL, which the including file defines, as it does these two. */
#include <fcntl.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>

/* Gives the process id, or 0 in a child that is to go on as the program. */
static int start_child(char **arguments);
static void after_child(char **arguments);

/* TRACE is absent, or names no file, where the build is not traced. */
enum { STACK_MIB, CPU_SECONDS, STREAMS, TRACE = STREAMS + 3 };
enum { ORDER_ROOM = 1 << 18, TRACE_ROOM = 1 << 17, FULL = 1 << 15, PATIENCE_NS = 20000000 };

static struct host {
  uint32_t secret_length, unsent_length;
  uint8_t secret[80], unsent[FULL + 2 * TRACE_ROOM], taken[TRACE_ROOM + 3], order[ORDER_ROOM];
} *host;

static void add(const char *text) {
  while (*text) host->unsent[host->unsent_length++] = *text++;
}

static void add_number(long value) {
  long power = 1;
  while (value / power >= 10) power *= 10;
  for (add(" "); power; power /= 10) host->unsent[host->unsent_length++] = '0' + value / power % 10;
}

static void start_line(const char *word) {
  add((const char *)host->secret), add(word);
}

static void send_lines(void) {
  for (long sent = 0, more; sent < host->unsent_length; sent += more)
    if ((more = CALL(write, 1, host->unsent + sent, host->unsent_length - sent)) <= 0) CALL(_exit, 0);
  host->unsent_length = 0;
}

static uint8_t *receive(uint8_t *bytes, long length) {
  for (long got = 0, more; got < length; got += more)
    if ((more = CALL(read, 0, bytes + got, length - got)) <= 0) CALL(_exit, 0);
  return bytes;
}

static long number_in(const char *digits) {
  long value = 0;
  while (*digits >= '0' && *digits <= '9') value = 10 * value + *digits++ - '0';
  return value;
}

static void limit(int resource, rlim_t wanted) {
  struct rlimit now;
  CALL(getrlimit, resource, &now);
  if (wanted < now.rlim_max) now.rlim_max = wanted + 1;
  now.rlim_cur = wanted < now.rlim_max ? wanted : now.rlim_max;
  CALL(setrlimit, resource, &now);
}

/* In the child. */
static void take_case(char **arguments) {
  CALL(setpgid, 0, 0);
  for (int fd = 0; fd < 3; fd++) {
    long opened = CALL(open, arguments[STREAMS + fd], fd == 0 ? O_RDONLY : O_WRONLY | O_APPEND);
    if (opened < 0 || CALL(dup2, opened, fd) < 0) CALL(_exit, 126);
    CALL(close, opened);
  }
  limit(RLIMIT_CPU, number_in(arguments[CPU_SECONDS]));
}

static void add_ending(int child, char **arguments) {
  static int status;
  static struct rusage usage;
  if (child < 0 || CALL(wait4, child, &status, 0, &usage) < 0) CALL(_exit, 2);
  after_child(arguments);
  add(WIFEXITED(status) ? "exit" : "signal");
  add_number(WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  add_number(usage.ru_maxrss);
}

#ifdef __linux__
#include "series.h"
#define OFFER " streams"
#else
#define OFFER ""
#define run_series(arguments) 1
#endif

/* Returns only in a child. */
static void serve(char **arguments) {
  uint8_t byte;
  while (*receive(&byte, 1) != '\n' && host->secret_length < sizeof host->secret - 1) host->secret[host->secret_length++] = byte;
  start_line("ready" OFFER "\n");
  for (;;) {
    send_lines();
    if (*receive(&byte, 1) == 'b') {
      if (!run_series(arguments)) return;
      continue;
    }
    int child = start_child(arguments);
    if (child == 0) return;
    if (child > 0) start_line("child"), add_number(child), add("\n");
    if (byte != 's') send_lines();
    start_line(""), add_ending(child, arguments), add("\n");
  }
}
