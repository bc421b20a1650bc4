// Stand-ins for what only Windows has, in C and C++ alike. A program is given only the blocks for the names that
// its compiler misses, so that none clashes with a name of its own. Each block must therefore stand alone.

// For antlion_keeps_waiting
#include <stdio.h>
static __inline__ int antlion_keeps_waiting(int at_end) {
  if (at_end) fputs("antlion-stood-in-for key\n", stderr);
  return !at_end;
}

// For getch _getch getche _getche _getwch
/* The keys that end a wait, in turn, so that a loop which wants one of them gets it. */
static __inline__ int antlion_key(void) {
  static unsigned turn;
  return "\r\033 \nqQnN0"[turn++ % 9];
}
#define _getch antlion_key
#define _getche antlion_key
#define _getwch antlion_key
#define getche antlion_key
#define getch antlion_key

// For kbhit _kbhit
static __inline__ int kbhit(void) { return 1; }
#define _kbhit kbhit

// For clrscr
static __inline__ void clrscr(void) {}

// For gotoxy
#define gotoxy(...) ((void)0)

// For textcolor textbackground
#define textcolor(...) ((void)0)
#define textbackground(...) ((void)0)

// For cprintf _cprintf putch _putch
#include <stdio.h>
#define cprintf printf
#define _cprintf printf
#define putch putchar
#define _putch putchar

// For Sleep _sleep Beep
#define Sleep(...) ((void)0)
#define _sleep(...) ((void)0)
#define Beep(...) ((void)0)

// For SetConsoleOutputCP SetConsoleCP GetConsoleOutputCP GetConsoleCP CP_UTF8
#define CP_UTF8 65001
static __inline__ int SetConsoleOutputCP(unsigned page) { return 1; }
static __inline__ int SetConsoleCP(unsigned page) { return 1; }
static __inline__ unsigned GetConsoleOutputCP(void) { return CP_UTF8; }
static __inline__ unsigned GetConsoleCP(void) { return CP_UTF8; }

// For HANDLE GetStdHandle STD_INPUT_HANDLE STD_OUTPUT_HANDLE STD_ERROR_HANDLE INVALID_HANDLE_VALUE
typedef void *HANDLE;
enum { STD_ERROR_HANDLE = -12, STD_OUTPUT_HANDLE, STD_INPUT_HANDLE };
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
static __inline__ HANDLE GetStdHandle(int which) { return (HANDLE)1; }

// For SetConsoleTextAttribute SetConsoleCursorPosition SetConsoleTitle SetConsoleTitleA SetConsoleTitleW SetConsoleMode GetConsoleMode ENABLE_VIRTUAL_TERMINAL_PROCESSING
#define SetConsoleTextAttribute(...) 1
#define SetConsoleCursorPosition(...) 1
#define SetConsoleTitle(...) 1
#define SetConsoleTitleA(...) 1
#define SetConsoleTitleW(...) 1
#define SetConsoleMode(...) 1
#define GetConsoleMode(...) 1
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4

// For FOREGROUND_BLUE FOREGROUND_GREEN FOREGROUND_RED FOREGROUND_INTENSITY BACKGROUND_BLUE BACKGROUND_GREEN BACKGROUND_RED BACKGROUND_INTENSITY
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
enum { BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128 };

// For COORD
typedef struct { short X, Y; } COORD;

// For DWORD WORD UINT BYTE SHORT LONG LONGLONG ULONGLONG
typedef unsigned int DWORD, UINT;
typedef unsigned short WORD;
typedef unsigned char BYTE;
typedef short SHORT;
typedef int LONG;
typedef long long LONGLONG;
typedef unsigned long long ULONGLONG;

// For BOOL
typedef int BOOL;

// For TRUE FALSE
#define TRUE 1
#define FALSE 0

// For MAX_PATH _MAX_PATH
#define MAX_PATH 260
#define _MAX_PATH 260

// For ZeroMemory
#include <string.h>
#define ZeroMemory(to, size) memset(to, 0, size)

// For GetTickCount GetTickCount64
#include <time.h>
#define GetTickCount64() ((unsigned long long)clock() * 1000 / CLOCKS_PER_SEC)
#define GetTickCount() ((unsigned)GetTickCount64())

// For C's min max
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

// For __min __max _countof
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _countof(array) (sizeof(array) / sizeof((array)[0]))

// For __int64 __int32 _int64
#define __int64 long long
#define _int64 long long
#define __int32 int

// For TCHAR _TCHAR _T TEXT _tprintf
#include <stdio.h>
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define TEXT(text) text
#define _tprintf printf

// For _setmode _fileno _O_TEXT _O_BINARY _O_U8TEXT _O_U16TEXT
#include <stdio.h>
enum { _O_TEXT, _O_BINARY, _O_U8TEXT, _O_U16TEXT };
static __inline__ int _setmode(int file, int mode) { return 0; }
#define _fileno fileno

// For _access _getcwd _chdir mkdir _mkdir _unlink _isatty _getpid
#include <sys/stat.h>
#include <unistd.h>
#define _access access
#define _getcwd getcwd
#define _chdir chdir
#define mkdir(path, ...) mkdir(path, 0777)
#define _mkdir mkdir
#define _unlink unlink
#define _isatty isatty
#define _getpid getpid

// For _strdup stricmp _stricmp strcmpi _strcmpi strnicmp _strnicmp _atoi64 _snprintf
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#define _strdup strdup
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _strcmpi strcasecmp
#define strnicmp strncasecmp
#define _strnicmp strncasecmp
#define _atoi64 atoll
#define _snprintf snprintf

// For strlwr _strlwr strupr _strupr
#include <ctype.h>
static __inline__ char *antlion_recase(char *text, int upper) {
  for (char *at = text; *at; at++) *at = upper ? toupper((unsigned char)*at) : tolower((unsigned char)*at);
  return text;
}
#define strlwr(text) antlion_recase(text, 0)
#define strupr(text) antlion_recase(text, 1)
#define _strlwr strlwr
#define _strupr strupr

// For strrev _strrev
#include <string.h>
static __inline__ char *strrev(char *text) {
  for (size_t left = 0, right = strlen(text); left + 1 < right; left++, right--) {
    char held = text[left];
    text[left] = text[right - 1];
    text[right - 1] = held;
  }
  return text;
}
#define _strrev strrev

// For itoa _itoa ltoa _itoa_s
static __inline__ char *itoa(int value, char *text, int base) {
  char *at = text;
  unsigned rest = value, power = 1;
  if (value < 0 && base == 10) *at++ = '-', rest = -rest;
  while (rest / power >= (unsigned)base) power *= base;
  for (; power; power /= base) *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest / power % base];
  *at = 0;
  return text;
}
#define _itoa itoa
#define ltoa itoa
static __inline__ int _itoa_s(int value, char *text, unsigned long size, int base) { return !itoa(value, text, base); }
#ifdef __cplusplus
static __inline__ int _itoa_s(int value, char *text, int base) { return !itoa(value, text, base); }
#endif

// For errno_t rsize_t _TRUNCATE
#include <stddef.h>
typedef int errno_t;
typedef size_t rsize_t;
#define _TRUNCATE ((size_t)-1)

// For fopen_s freopen_s fread_s
#include <errno.h>
#include <stdio.h>
static __inline__ int fopen_s(FILE **file, const char *path, const char *mode) {
  return (*file = fopen(path, mode)) ? 0 : errno;
}
static __inline__ int freopen_s(FILE **file, const char *path, const char *mode, FILE *old) {
  return (*file = freopen(path, mode, old)) ? 0 : errno;
}
#define fread_s(to, room, size, count, file) fread(to, size, count, file)

// For printf_s fprintf_s sprintf_s snprintf_s _snprintf_s vsprintf_s
#include <stdio.h>
#define printf_s printf
#define fprintf_s fprintf
#define snprintf_s snprintf
#define vsprintf_s vsnprintf
#define _snprintf_s(to, size, most, ...) snprintf(to, (size_t)(most) < (size) ? (size_t)(most) + 1 : (size), __VA_ARGS__)
#ifdef __cplusplus
template <class... Values> int sprintf_s(char *to, size_t size, const char *format, Values... values) {
  return snprintf(to, size, format, values...);
}
template <size_t Size, class... Values> int sprintf_s(char (&to)[Size], const char *format, Values... values) {
  return snprintf(to, Size, format, values...);
}
#else
#define sprintf_s snprintf
#endif

// For strcpy_s strncpy_s strcat_s strncat_s strtok_s strnlen_s memcpy_s memmove_s
#include <errno.h>
#include <string.h>
/* A text that does not fit leaves an empty one, unless the count is _TRUNCATE. */
static __inline__ int strncpy_s(char *to, size_t size, const char *from, size_t most) {
  size_t length = strnlen(from, most < size ? most : size);
  if (size == 0) return EINVAL;
  int fits = length < size;
  if (!fits) length = most == (size_t)-1 ? size - 1 : 0;
  memmove(to, from, length);
  to[length] = 0;
  return fits ? 0 : ERANGE;
}
static __inline__ int strncat_s(char *to, size_t size, const char *from, size_t most) {
  size_t used = strnlen(to, size);
  return strncpy_s(to + used, size - used, from, most);
}
static __inline__ int strcpy_s(char *to, size_t size, const char *from) { return strncpy_s(to, size, from, size); }
static __inline__ int strcat_s(char *to, size_t size, const char *from) { return strncat_s(to, size, from, size); }
static __inline__ int memmove_s(void *to, size_t size, const void *from, size_t count) {
  return count > size ? ERANGE : (memmove(to, from, count), 0);
}
#define memcpy_s memmove_s
#define strtok_s strtok_r
#define strnlen_s strnlen
#ifdef __cplusplus
template <size_t Size> int strcpy_s(char (&to)[Size], const char *from) { return strcpy_s(to, Size, from); }
template <size_t Size> int strcat_s(char (&to)[Size], const char *from) { return strcat_s(to, Size, from); }
template <size_t Size> int strncpy_s(char (&to)[Size], const char *from, size_t most) {
  return strncpy_s(to, Size, from, most);
}
template <size_t Size> int strncat_s(char (&to)[Size], const char *from, size_t most) {
  return strncat_s(to, Size, from, most);
}
#endif

// For gets_s gets
#include <stdio.h>
#include <string.h>
static __inline__ char *gets_s(char *to, size_t size) {
  if (!fgets(to, (int)size, stdin)) return 0;
  if (!strchr(to, '\n')) for (int next = 0; next != '\n' && next != EOF;) next = getchar();
  to[strcspn(to, "\n")] = 0;
  return to;
}
#ifdef __cplusplus
template <size_t Size> char *gets_s(char (&to)[Size]) { return gets_s(to, Size); }
#define gets(to) gets_s(to, 1 << 30)
#endif

// For localtime_s
#include <time.h>
#define localtime_s(to, time) (localtime_r(time, to) ? 0 : 1)

// For scanf_s fscanf_s sscanf_s
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
/* A size follows the buffer of each %s, %c and %[. It is taken out of the arguments, and becomes the width. */
static __inline__ int antlion_scan(FILE *file, const char *text, const char *format, ...) {
  char plain[2 * strlen(format) + 400], *out = plain;
  void *to[32] = {0};
  int count = 0;
  va_list rest;
  va_start(rest, format);
  while (*format) {
    if ((*out++ = *format++) != '%') continue;
    size_t length = strspn(format, "*0123456789hlLjzt");
    char kind = format[length];
    if (kind != '%' && *format != '*' && count < 32) {
      to[count++] = va_arg(rest, void *);
      unsigned size = kind == 's' || kind == 'c' || kind == '[' ? va_arg(rest, unsigned) : 0;
      if (kind != 'c' && length == 0 && size > 1 && size < 1u << 30) out += sprintf(out, "%u", size - 1);
    }
    if (kind == '[') {
      length += 1 + (format[length + 1] == '^');
      if (format[length]) length += 1 + strcspn(format + length + 1, "]");
    }
    if (format[length]) length++;
    memcpy(out, format, length);
    out += length, format += length;
  }
  va_end(rest);
  *out = 0;
#define ANTLION_8(at) to[at], to[at + 1], to[at + 2], to[at + 3], to[at + 4], to[at + 5], to[at + 6], to[at + 7]
#define ANTLION_32 ANTLION_8(0), ANTLION_8(8), ANTLION_8(16), ANTLION_8(24)
  return text ? sscanf(text, plain, ANTLION_32) : fscanf(file, plain, ANTLION_32);
}
#define scanf_s(...) antlion_scan(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) antlion_scan(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) antlion_scan(0, text, __VA_ARGS__)
