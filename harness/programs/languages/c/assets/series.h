/* The part of host.h that runs a series. The working folder is the box's `work`. */

static const char *const FOLDERS[] = {".", "..", "../io", "../tmp"};

static uint32_t number_at(const uint8_t *bytes) {
  return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static uint32_t receive_number(void) {
  uint8_t bytes[4];
  return number_at(receive(bytes, 4));
}

/* Changes whenever something is made, removed or renamed in the box. */
static uint64_t stamp_of_box(void) {
  static struct stat seen;
  uint64_t stamp = 0;
  for (int at = 0; at < 4; at++) {
    if (CALL(lstat, FOLDERS[at], &seen) < 0) return 0;
    uint64_t parts[] = {seen.st_ino, seen.st_size, seen.st_mtim.tv_sec, seen.st_mtim.tv_nsec, seen.st_ctim.tv_sec, seen.st_ctim.tv_nsec};
    for (int part = 0; part < 6; part++) stamp = (stamp ^ parts[part]) * 0x100000001b3;
  }
  return stamp;
}

static long newest_pid(long load_file) {
  static char text[100];
  long at = CALL(pread, load_file, text, sizeof text, 0);
  while (at > 0 && text[at - 1] != ' ') at--;
  return at > 0 ? number_in(text + at) : 0;
}

/* Moves a stream to the reply, in base64. False if it is longer than `most`. */
static int take(long file, long most) {
  static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  uint8_t *bytes = host->taken;
  long length = file < 0 ? 0 : CALL(pread, file, bytes, most + 1, 0);
  if (length < 0 || length > most || (length > 0 && CALL(ftruncate, file, 0) < 0)) return 0;
  add(" ");
  bytes[length] = bytes[length + 1] = 0;
  uint8_t *end = host->unsent + host->unsent_length;
  for (long at = 0; at < length; at += 3) {
    uint32_t group = bytes[at] << 16 | bytes[at + 1] << 8 | bytes[at + 2];
    for (int part = 0; part < 4; part++) *end++ = at + part <= length ? letters[group >> (18 - 6 * part) & 63] : '=';
  }
  host->unsent_length = end - host->unsent;
  return 1;
}

static int64_t nanoseconds(void) {
  static struct timespec now;
  CALL(clock_gettime, CLOCK_MONOTONIC, &now);
  return now.tv_sec * (int64_t)1000000000 + now.tv_nsec;
}

/* False in a child. */
static int run_series(char **arguments) {
  uint32_t most = receive_number(), paths = receive_number(), length = receive_number();
  if (most > FULL || paths > 0 || length > ORDER_ROOM) CALL(_exit, 2);
  const uint8_t *next = receive(host->order, length), *end = next + length;
  long files[5];
  for (int at = 0; at < 4; at++) files[at] = arguments[STREAMS + at] ? CALL(open, arguments[STREAMS + at], O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK) : -1;
  files[4] = CALL(open, "/proc/loadavg", O_RDONLY | O_CLOEXEC);
  uint64_t stamp = stamp_of_box();
  int64_t sent_at = nanoseconds();
  for (; next < end && files[1] >= 0 && files[2] >= 0; next += 4 + length) {
    length = number_at(next);
    if (CALL(pwrite, files[0], next + 4, length, 0) != length || CALL(ftruncate, files[0], length) < 0) break;
    int child = start_child(arguments);
    if (child == 0) return 0;
    uint32_t before = host->unsent_length;
    start_line("ran "), add_ending(child, arguments);
    int is_alone = newest_pid(files[4]) == child && stamp_of_box() == stamp;
    if (!(is_alone && take(files[1], most) && take(files[2], most) && take(files[3], TRACE_ROOM))) {
      host->unsent_length = before;
      break;
    }
    add("\n");
    if (host->unsent_length >= FULL || nanoseconds() - sent_at > PATIENCE_NS) send_lines(), sent_at = nanoseconds();
  }
  for (int at = 0; at < 5; at++) CALL(close, files[at]);
  start_line("ready\n");
  return 1;
}
