/* Starts a new process of a program for each case. See sandbox/assets/host.cjs for what it says and hears.
   Arguments: PROGRAM STACK_MIB CPU_SECONDS STDIN STDOUT STDERR */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define RSS_PER_KIB 1024
#else
#define RSS_PER_KIB 1
#endif

static void limit(int resource, rlim_t wanted) {
  struct rlimit now;
  getrlimit(resource, &now);
  if (wanted < now.rlim_max) now.rlim_max = wanted + 1;
  now.rlim_cur = wanted < now.rlim_max ? wanted : now.rlim_max;
  setrlimit(resource, &now);
}

/* The program, and then the words of the file `args` beside the standard input, if there is one. They last until the next call. */
static char **command(char *program, const char *stdin_path) {
  static char **words;
  static size_t count;
  char path[4096], *word = NULL;
  size_t room = 0;
  while (count > 1) free(words[--count]);
  words = realloc(words, 2 * sizeof *words);
  words[0] = program;
  count = 1;
  snprintf(path, sizeof path, "%.*sargs", (int)(strlen(stdin_path) - strlen("stdin")), stdin_path);
  FILE *file = fopen(path, "r");
  while (file && getdelim(&word, &room, 0, file) > 0) {
    words = realloc(words, (count + 2) * sizeof *words);
    words[count++] = strdup(word);
  }
  words[count] = NULL;
  free(word);
  if (file) fclose(file);
  return words;
}

/* It shares the host's memory until the program is loaded, so it only calls the kernel. */
static void become_program(char **argv, char **words) {
  static const char failure[] = "The program could not be loaded.\n";
  setpgid(0, 0);
  for (int fd = 0; fd < 3; fd++) {
    int opened = open(argv[4 + fd], fd == 0 ? O_RDONLY : O_WRONLY | O_APPEND);
    if (opened < 0 || dup2(opened, fd) < 0) _exit(126);
    close(opened);
  }
  limit(RLIMIT_STACK, (rlim_t)atol(argv[2]) << 20);
  limit(RLIMIT_CPU, (rlim_t)atol(argv[3]));
  execv(argv[1], words);
  write(2, failure, sizeof failure - 1);
  _exit(126);
}

int main(int argc, char **argv) {
  char secret[80];
  if (argc != 7 || !fgets(secret, sizeof secret, stdin)) return 2;
  secret[strcspn(secret, "\n")] = 0;
  printf("%sready\n", secret);
  for (int order; fflush(stdout) == 0 && (order = getchar()) != EOF;) {
    int status;
    struct rusage usage;
    char **words = command(argv[1], argv[4]);
    pid_t child = vfork();
    if (child == 0) become_program(argv, words);
    if (child < 0) return 2;
    printf("%schild %d\n", secret, (int)child);
    if (order != 's') fflush(stdout);
    if (wait4(child, &status, 0, &usage) < 0) return 2;
    int exited = WIFEXITED(status);
    printf("%s%s %d %ld\n", secret, exited ? "exit" : "signal", exited ? WEXITSTATUS(status) : WTERMSIG(status),
           (long)usage.ru_maxrss / RSS_PER_KIB);
  }
  return 0;
}
