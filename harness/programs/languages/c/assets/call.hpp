// Reads and writes the library's types by what they can do, so that only the program's own headers are needed. It follows call.h.
#include <cxxabi.h>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace antlion {
// Of the overloads that compile, the one with the highest rank is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
template <bool B> using only = typename std::enable_if<B>::type;
template <class T> using plain = typename std::decay<T>::type;

template <class T> void read(T &value);
template <class T> void put(const T &value);

template <class T, std::size_t At = 0, bool = (At < std::tuple_size<T>::value)> struct members {
  static void each(T &) {}
  static void each(const T &) {}
};
template <class T, std::size_t At> struct members<T, At, true> {
  static void each(T &value) { read(std::get<At>(value)), members<T, At + 1>::each(value); }
  static void each(const T &value) { put(std::get<At>(value)), members<T, At + 1>::each(value); }
};

template <class T> only<std::is_arithmetic<T>::value> read(T &value, char kind, rank<5>) {
  if (kind == 'f') value = antlion_real();
  else value = kind == 's' ? *antlion_text(0) : antlion_whole_after(kind);
}
template <class T> auto read(T &value, char, rank<4>) -> decltype(value.substr(0), void()) { value = antlion_text(0); }
template <class T> auto read(T &value, char kind, rank<3>) -> decltype(value.has_value(), void()) {
  if (kind != 'n') value.emplace(), read(*value, kind, rank<5>());
}
template <class T> auto read(T &value, char kind, rank<2>) -> decltype(std::tuple_size<T>::value, void()) {
  antlion_whole_after(kind);
  members<T>::each(value);
}
template <class Item, class T> void fill(T &value, char kind) {
  for (antlion_whole left = antlion_whole_after(kind); left > 0; left--) {
    Item item{};
    read(item);
    value.insert(value.end(), item);
  }
}
template <class T, class Mapped = typename T::mapped_type> void read(T &value, char kind, rank<1>) {
  fill<std::pair<typename T::key_type, Mapped>>(value, kind);
}
template <class T> void read(T &value, char kind, rank<0>) { fill<typename T::value_type>(value, kind); }
template <class T> void read(T &value) { read(value, antlion_kind(), rank<5>()); }

template <class T> only<std::is_arithmetic<T>::value> put(T value, rank<5>) {
  if (std::is_same<T, bool>::value) antlion_put_truth(value);
  else if (std::is_same<T, char>::value) antlion_put_letter(value);
  else if (std::is_same<T, float>::value) antlion_put_float(value);
  else if (std::is_floating_point<T>::value) antlion_put_real(value);
  else if (std::is_unsigned<T>::value) antlion_put_natural(value);
  else antlion_put_whole(value);
}
template <class T> auto put(const T &value, rank<4>) -> decltype(value.substr(0), void()) {
  __builtin_printf(" s");
  for (char letter : value) __builtin_printf("%02x", letter & 255);
}
template <class T> auto put(const T &value, rank<3>) -> decltype(value.has_value(), void()) {
  if (value) put(*value);
  else __builtin_printf(" n");
}
template <class T> auto put(const T &value, rank<2>) -> decltype(std::tuple_size<T>::value, void()) {
  __builtin_printf(" p%d", (int)std::tuple_size<T>::value);
  members<T>::each(value);
}
template <class T, class = typename T::mapped_type> char kind_of(const T &, rank<2>) { return 'm'; }
template <class T, class = typename T::key_type> char kind_of(const T &, rank<1>) { return 'e'; }
template <class T> char kind_of(const T &, rank<0>) { return 'l'; }
template <class T> auto put(const T &value, rank<1>) -> decltype(value.begin(), void()) {
  __builtin_printf(" %c%ld", kind_of(value, rank<2>()), (long)value.size());
  for (const typename T::value_type &item : value) put(item);
}
template <class T> void put(const T &, rank<0>) { __builtin_printf(" o6f626a656374"); }
template <class T> void put(const T &value) { put(value, rank<5>()); }

// Whether the exception that is being handled is of the type of this name.
inline bool is_raised(const char *name) {
  return __builtin_strstr(abi::__cxa_current_exception_type()->name(), name);
}
}
