/* Linked into a program, for Linux on x86-64: before the program starts, it becomes its own host, and forks for each case.
   It calls nothing by a name that a program may define for itself, such as `read` or `strlen`.
   Arguments: STACK_MIB CPU_SECONDS STDIN STDOUT STDERR */
#include <sys/mman.h>
#include <sys/personality.h>
#include <sys/syscall.h>

extern int __fork(void);
/* The including file defines this, and host.h's `after_child`. */
static void before_serving(void);

static long kernel(long number, long a, long b, long c, long d) {
  register long r10 __asm__("r10") = d, r8 __asm__("r8") = -1, r9 __asm__("r9") = 0;
  __asm__ volatile("syscall" : "+a"(number) : "D"(a), "S"(b), "d"(c), "r"(r10), "r"(r8), "r"(r9) : "rcx", "r11", "memory");
  return number;
}
#define CALL_4(name, a, b, c, d, ...) kernel(SYS_##name, (long)(a), (long)(b), (long)(c), (long)(d))
#define CALL(...) CALL_4(__VA_ARGS__, 0, 0, 0)
#define SYS__exit SYS_exit_group
#define SYS_pread SYS_pread64
#define SYS_pwrite SYS_pwrite64

#include "host.h"

static int start_child(char **arguments) {
  int child = __fork();
  if (child == 0) take_case(arguments);
  return child;
}

static char *trace_path(char **environment) {
  static const char name[] = "ANTLION_TRACE=";
  for (; *environment; environment++) {
    int at = 0;
    while (name[at] && name[at] == (*environment)[at]) at++;
    if (!name[at]) return *environment + at;
  }
  /* No file has this name. An empty one would hide the rest of the environment from a sanitizer. */
  return "/";
}

/* Starts anew with the stack that the program is due and, where that is allowed, at fixed addresses. The arguments
   move to the front of the environment, so that `main` sees none. */
static void start_again(char **argv, char **environment) {
  char *alone[] = {argv[0], 0};
  argv[1 + TRACE] = trace_path(environment);
  limit(RLIMIT_STACK, (rlim_t)number_in(argv[1 + STACK_MIB]) << 20);
  CALL(personality, ADDR_NO_RANDOMIZE);
  CALL(execve, argv[0], alone, argv + 1);
  CALL(exit_group, 2);
}

/* Returns only in a child. */
__attribute__((constructor(101))) static void become_host(int argc, char **argv, char **arguments) {
  if (argc > 1) start_again(argv, arguments);
  before_serving();
  /* A child needs none of it, and must not find the secret. */
  long own = CALL(mmap, 0, sizeof *host, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS);
  if (own < 0 || CALL(madvise, own, sizeof *host, MADV_DONTFORK) < 0) CALL(exit_group, 2);
  host = (struct host *)own;
  serve(arguments);
}
