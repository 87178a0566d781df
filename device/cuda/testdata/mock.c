// A stand-in for the CUDA driver. It keeps the rules that package cuda could
// break: a context current on the calling thread, the opt-in for shared memory,
// the alignment of a tensor map, and no waiting on a kernel that still runs.
//
// It cannot run PTX. A kernel's name selects what a launch does:
//   echo(out, u32, bytes[12])  writes the launch's shape and arguments to out
//   fault()                    fails with an illegal address
//   endless()                  runs until mockFinish
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  OK = 0, INVALID_VALUE = 1, OUT_OF_MEMORY = 2, NO_DEVICE = 100, INVALID_CONTEXT = 201,
  INVALID_PTX = 218, NOT_READY = 600, ILLEGAL_ADDRESS = 700, WOULD_HANG = 999,
};
enum { STATIC_SHARED = 4, PLAIN_SHARED = 48 << 10, SLOTS = 64 };

typedef struct { char name[32]; int max_dynamic; } function;
typedef struct { function functions[SLOTS]; int count; } module;

static struct { uint64_t base, size; } allocations[SLOTS];
static _Thread_local int depth; // of this thread's stack of contexts
static _Atomic int pushed, live, running, fault, absent;

#define ENTER                               \
  if (depth != 1) return INVALID_CONTEXT;   \
  if (running) return WOULD_HANG;           \
  if (fault) return fault

// For the tests.
int mockLive(void) { return live + pushed; }
int mockRunning(void) { return running; }
int mockFinish(void) { return running = 0; }
int mockUnplug(void) { return absent = 1; }

int cuInit(unsigned flags) { return absent ? NO_DEVICE : flags ? INVALID_VALUE : OK; }

int cuGetErrorName(int r, const char **s) {
  *s = r == INVALID_VALUE ? "CUDA_ERROR_INVALID_VALUE" : r == OUT_OF_MEMORY ? "CUDA_ERROR_OUT_OF_MEMORY"
     : r == NO_DEVICE ? "CUDA_ERROR_NO_DEVICE" : r == INVALID_PTX ? "CUDA_ERROR_INVALID_PTX"
     : r == ILLEGAL_ADDRESS ? "CUDA_ERROR_ILLEGAL_ADDRESS" : NULL;
  return *s ? OK : INVALID_VALUE;
}
int cuGetErrorString(int r, const char **s) { *s = "the mock says no"; return OK; }

int cuDeviceGetCount(int *count) { *count = 2; return OK; }
int cuDeviceGet(int *device, int index) { *device = index + 10; return OK; }
int cuDeviceGetName(char *name, int size, int device) { snprintf(name, size, "Mock %d", device - 10); return OK; }
int cuDeviceTotalMem_v2(size_t *size, int device) { *size = 80ull << 30; return OK; }

int cuDeviceGetAttribute(int *value, int attribute, int device) {
  const int values[] = {
    [1] = 1024, [2] = 1024, [3] = 1023, [4] = 64, [5] = 0x7FFFFFFF, [6] = 65535, [7] = 65534,
    [8] = PLAIN_SHARED, [75] = device == 10 ? 9 : 8, [76] = device == 10 ? 0 : 6, [97] = 227 << 10,
  };
  *value = values[attribute];
  return OK;
}

int cuDevicePrimaryCtxRetain(void **context, int device) { *context = allocations; live++; return OK; }
int cuDevicePrimaryCtxRelease_v2(int device) { if (running) return WOULD_HANG; live--; return OK; }
int cuCtxPushCurrent_v2(void *context) { if (context != allocations) return INVALID_CONTEXT; depth++; pushed++; return OK; }
int cuCtxPopCurrent_v2(void **context) { if (!depth) return INVALID_CONTEXT; depth--; pushed--; return OK; }

static int slot_of(uint64_t address) {
  for (int i = 0; i < SLOTS; i++)
    if (address - allocations[i].base < allocations[i].size) return i;
  return -1;
}

int cuMemAlloc_v2(uint64_t *address, size_t size) {
  ENTER;
  for (int i = 0; i < SLOTS && size <= 1 << 20; i++)
    if (!allocations[i].size) {
      *address = allocations[i].base = (uintptr_t)memset(aligned_alloc(256, (size + 255) & ~255), 0xAB, size);
      allocations[i].size = size;
      live++;
      return OK;
    }
  return OUT_OF_MEMORY;
}

int cuMemFree_v2(uint64_t address) {
  ENTER;
  int i = slot_of(address);
  if (i < 0) return INVALID_VALUE;
  free((void *)address);
  allocations[i].size = 0;
  live--;
  return OK;
}

int cuMemsetD8_v2(uint64_t to, unsigned char value, size_t size) { ENTER; memset((void *)to, value, size); return OK; }
int cuMemcpyHtoD_v2(uint64_t to, const void *from, size_t size) { ENTER; memcpy((void *)to, from, size); return OK; }
int cuMemcpyDtoH_v2(void *to, uint64_t from, size_t size) { ENTER; memcpy(to, (void *)from, size); return OK; }

int cuPointerGetAttribute(uint64_t *value, int attribute, uint64_t address) {
  ENTER;
  int i = slot_of(address);
  if (i < 0) return INVALID_VALUE;
  *value = attribute == 11 ? allocations[i].base : allocations[i].size;
  return OK;
}

int cuModuleLoadDataEx(module **m, const char *ptx, unsigned count, int *options, void **values) {
  ENTER;
  if (count != 2 || options[0] != 5 || options[1] != 6) return INVALID_VALUE;
  const char *complaint = strstr(ptx, "// refuse: ");
  if (complaint) {
    snprintf(values[0], (size_t)values[1], "%s", complaint + strlen("// refuse: "));
    return INVALID_PTX;
  }
  *m = calloc(1, sizeof **m);
  live++;
  return OK;
}
int cuModuleUnload(module *m) { ENTER; free(m); live--; return OK; }

int cuModuleGetFunction(function **f, module *m, const char *name) {
  ENTER;
  *f = &m->functions[m->count++];
  snprintf((*f)->name, sizeof (*f)->name, "%s", name);
  (*f)->max_dynamic = PLAIN_SHARED - STATIC_SHARED;
  return OK;
}
int cuFuncGetAttribute(int *value, int attribute, function *f) { ENTER; *value = attribute == 1 ? STATIC_SHARED : 512; return OK; }
int cuFuncSetAttribute(function *f, int attribute, int value) { ENTER; if (attribute == 8) f->max_dynamic = value; return OK; }

int cuLaunchKernel(function *f, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                   unsigned shared, void *stream, void **args, void **extra) {
  ENTER;
  if (stream || extra || shared > f->max_dynamic) return INVALID_VALUE;
  if (!strcmp(f->name, "fault")) fault = ILLEGAL_ADDRESS;
  if (!strcmp(f->name, "endless")) running = 1;
  if (!strcmp(f->name, "echo")) {
    uint32_t seen[11] = {gx, gy, gz, bx, by, bz, shared, *(uint32_t *)args[1]};
    memcpy(&seen[8], args[2], 12);
    memcpy(*(void **)args[0], seen, sizeof seen);
  }
  return OK;
}

// An event holds the time of its record, on a clock that ticks 1.5 ms for each.
int cuEventCreate(float **event, unsigned flags) { ENTER; *event = calloc(1, sizeof **event); live++; return OK; }
int cuEventDestroy_v2(float *event) { ENTER; free(event); live--; return OK; }
int cuEventRecord(float *event, void *stream) { static float now; *event = now += 1.5; return depth == 1 ? OK : INVALID_CONTEXT; }
int cuEventQuery(float *event) { return running ? NOT_READY : fault; }
int cuEventSynchronize(float *event) { ENTER; return OK; }
int cuEventElapsedTime(float *ms, float *start, float *stop) { ENTER; *ms = *stop - *start; return OK; }

#ifndef BEFORE_CUDA_12
// A map is the arguments in order, as 32 words.
#define PUT(value) *out++ = (int32_t)(value)
#define PUT_ALL(list, count) for (unsigned i = 0; i < (count); i++) PUT(list[i])
#define BEGIN_MAP                                                              \
  ENTER;                                                                       \
  if ((uintptr_t)out % 128 || !strides || slot_of(address) < 0) return INVALID_VALUE; \
  PUT(type); PUT(rank); PUT_ALL(extents, rank); PUT_ALL(strides, rank - 1)
#define END_MAP PUT_ALL(steps, rank); PUT(interleave); PUT(swizzle); PUT(promotion); PUT(fill); return OK

int cuTensorMapEncodeTiled(int32_t *out, int type, unsigned rank, uint64_t address, uint64_t *extents, uint64_t *strides,
                           uint32_t *box, uint32_t *steps, int interleave, int swizzle, int promotion, int fill) {
  BEGIN_MAP;
  PUT_ALL(box, rank);
  END_MAP;
}

int cuTensorMapEncodeIm2col(int32_t *out, int type, unsigned rank, uint64_t address, uint64_t *extents, uint64_t *strides,
                            int *lower, int *upper, unsigned channels, unsigned pixels, uint32_t *steps,
                            int interleave, int swizzle, int promotion, int fill) {
  BEGIN_MAP;
  PUT_ALL(lower, rank - 2); PUT_ALL(upper, rank - 2); PUT(channels); PUT(pixels);
  END_MAP;
}
#endif
