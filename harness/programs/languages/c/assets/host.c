/* Starts a new process of a program for each case. Arguments: PROGRAM STACK_MIB CPU_SECONDS STDIN STDOUT STDERR */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CALL(name, ...) name(__VA_ARGS__)
#include "host.h"

static char *program;

/* The program, and then the words of the file `args` beside the standard input, if there is one. They last until the next call. */
static char **command(const char *stdin_path) {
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

/* The child shares this process's memory until the program is loaded, so it only calls the kernel. */
static int start_child(char **arguments) {
  static const char failure[] = "The program could not be loaded.\n";
  char **words = command(arguments[STREAMS]);
  pid_t child = vfork();
  if (child != 0) return child;
  take_case(arguments);
  limit(RLIMIT_STACK, (rlim_t)number_in(arguments[STACK_MIB]) << 20);
  execv(program, words);
  write(2, failure, sizeof failure - 1);
  _exit(126);
}

static void after_child(char **arguments) {}

int main(int argc, char **argv) {
  if (argc != 7 || !(host = calloc(1, sizeof *host))) return 2;
  program = argv[1];
  serve(argv + 2);
}
