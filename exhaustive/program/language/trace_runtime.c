// Linked into the traced build of a C or C++ program, whose compiler calls these functions at each
// basic block and comparison. At the program's end it writes the file TRACE_FILE:
//   a Summary, that many Sites, and then an Edge for each that was taken.
// It stops the program after as many blocks as the file TRACE_FILE ".limit" says, in 8 bytes.
// The program may have globals with any common name, so it calls as little as it can.
#include <fcntl.h>
#include <malloc.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

// Few pages, since a rewind restores each that is written.
enum { edge_bits = 12, site_bits = 9, cases_max = 16 };

struct Summary {
  uint64_t blocks, memory_bytes, is_whole, sites;
};

// Of one comparison in the code.
struct Site {
  uint32_t slot, met;
  // The operands that came nearest without being equal.
  int64_t left, right;
  // The complement of their distance, and all the bits of all operands' absolute values.
  uint64_t nearness, magnitudes;
};

struct Edge {
  uint32_t slot, count;
};

static uint32_t counts[1 << edge_bits], previous;
static struct Site sites[1 << site_bits];
static uint64_t blocks, blocks_max = UINT64_MAX;
static uintptr_t stack_top, stack_bottom;
static int64_t heap_bytes, heap_peak;

static void write_trace(int is_whole) {
  static struct {
    struct Summary summary;
    char rest[sizeof sites + sizeof(struct Edge[1 << edge_bits])];
  } trace;
  // Rounded, as the last bits depend on where the heap and the stack lie.
  const uint64_t memory = ((uint64_t)heap_peak + stack_top - stack_bottom) & ~(uint64_t)255;
  struct Site* site = (struct Site*)trace.rest;
  for (uint32_t slot = 0; slot < 1 << site_bits; ++slot) {
    if (sites[slot].met == 0 && sites[slot].nearness == 0) continue;
    *site = sites[slot];
    site++->slot = slot;
  }
  trace.summary = (struct Summary){blocks, memory, is_whole, site - (struct Site*)trace.rest};
  struct Edge* edge = (struct Edge*)site;
  for (uint32_t slot = 0; slot < 1 << edge_bits; ++slot) {
    if (counts[slot] != 0) *edge++ = (struct Edge){slot, counts[slot]};
  }
  const long file = syscall(SYS_openat, AT_FDCWD, TRACE_FILE, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  syscall(SYS_write, file, &trace, (char*)edge - (char*)&trace);
}

// What the C library takes as it starts depends on the program's path.
__attribute__((constructor(101))) static void begin(void) {
  const long file = syscall(SYS_openat, AT_FDCWD, TRACE_FILE ".limit", O_RDONLY);
  syscall(SYS_read, file, &blocks_max, sizeof blocks_max);
  syscall(SYS_close, file);
  heap_bytes = heap_peak = 0;
  stack_top = stack_bottom = (uintptr_t)__builtin_frame_address(0);
}

__attribute__((destructor(101))) static void end(void) { write_trace(1); }

#define CALLER ((uintptr_t)__builtin_return_address(0) - (uintptr_t)begin)

static inline uint32_t slot_of(uint64_t place, int bits) {
  return place * 0x9E3779B97F4A7C15 >> (64 - bits);
}

void __sanitizer_cov_trace_pc(void) {
  const uint32_t here = slot_of(CALLER, edge_bits);
  ++counts[here ^ previous];
  previous = here >> 1;
  // Further down lies a stack that the program has made itself.
  const uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
  if (frame < stack_bottom && stack_bottom - frame < 1 << 26) stack_bottom = frame;
  if (++blocks < blocks_max) return;
  write_trace(0);
  syscall(SYS_exit_group, 0);
}

static inline uint64_t distance(int64_t one, int64_t other) {
  return one < other ? (uint64_t)other - one : (uint64_t)one - other;
}

static inline void compare(uint64_t place, int64_t left, int64_t right) {
  struct Site* const site = &sites[slot_of(place, site_bits)];
  site->magnitudes |= distance(left, 0) | distance(right, 0);
  if (left == right) {
    site->met = 1;
  } else if (~distance(left, right) > site->nearness) {
    site->nearness = ~distance(left, right);
    site->left = left;
    site->right = right;
  }
}

#define TRACE_COMPARISONS(size, Type)                                                           \
  void __sanitizer_cov_trace_cmp##size(Type left, Type right) { compare(CALLER, left, right); } \
  void __sanitizer_cov_trace_const_cmp##size(Type left, Type right) {                           \
    compare(CALLER, left, right);                                                               \
  }

TRACE_COMPARISONS(1, uint8_t)
TRACE_COMPARISONS(2, int16_t)
TRACE_COMPARISONS(4, int32_t)
TRACE_COMPARISONS(8, int64_t)

void __sanitizer_cov_trace_cmpf(float left, float right) {}
void __sanitizer_cov_trace_cmpd(double left, double right) {}

// The count of cases, their width, and their values.
void __sanitizer_cov_trace_switch(int64_t value, const int64_t* cases) {
  for (int64_t at = 0; at < cases[0] && at < cases_max; ++at)
    compare(CALLER + at, value, cases[2 + at]);
}

// The linker's --wrap sends the program's and the libraries' calls here.
void* __real_malloc(size_t);
void* __real_calloc(size_t, size_t);
void* __real_realloc(void*, size_t);
void __real_free(void*);
int __real_memcmp(const void*, const void*, size_t);
int __real_strcmp(const char*, const char*);

// Each place in a text counts as a comparison of its own, so a longer match is a new behaviour.
static void compare_texts(uint64_t place, const uint8_t* left, const uint8_t* right, size_t size,
                          int ends_at_zero) {
  for (size_t at = 0; blocks > 0 && at < size && at < cases_max; ++at) {
    compare(place + at, left[at], right[at]);
    if (left[at] != right[at] || (ends_at_zero && left[at] == 0)) return;
  }
}

int __wrap_memcmp(const void* left, const void* right, size_t size) {
  compare_texts(CALLER, left, right, size, 0);
  return __real_memcmp(left, right, size);
}

int __wrap_strcmp(const char* left, const char* right) {
  compare_texts(CALLER, (const uint8_t*)left, (const uint8_t*)right, SIZE_MAX, 1);
  return __real_strcmp(left, right);
}

static void* counted(void* block) {
  heap_bytes += malloc_usable_size(block);
  if (heap_bytes > heap_peak) heap_peak = heap_bytes;
  return block;
}

void* __wrap_malloc(size_t size) { return counted(__real_malloc(size)); }
void* __wrap_calloc(size_t count, size_t size) { return counted(__real_calloc(count, size)); }

void* __wrap_realloc(void* block, size_t size) {
  heap_bytes -= malloc_usable_size(block);
  return counted(__real_realloc(block, size));
}

void __wrap_free(void* block) {
  heap_bytes -= malloc_usable_size(block);
  __real_free(block);
}
