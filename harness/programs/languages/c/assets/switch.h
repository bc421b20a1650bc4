/* Goes before a source that holds many edits. See harness/source/repairs/schemata.ts. */
#ifndef ANTLION_SWITCH
#define ANTLION_SWITCH
#include <stdio.h>
static int antlion_at(int first, int last) {
  static int chosen = -1, steps;
  if (chosen < 0) {
    FILE *file = fopen("antlion-edit", "r");
    if (!file || fscanf(file, "%d %d", &chosen, &steps) != 2) __builtin_trap();
    fclose(file);
  }
  if (first != last && --steps < 0) __builtin_trap();
  return first <= chosen && chosen <= last;
}
#endif
