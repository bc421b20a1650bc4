/* For a sanitized build, whose start takes four times as long as a fork of it. */
#include "fork-server.h"

static void before_serving(void) {}
static void after_child(char **arguments) {}
