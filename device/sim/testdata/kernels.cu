// Kernels for nvcc to compile, with and without -G. Each check_ kernel runs as 4
// blocks of 64 threads over zeroed scratch memory, asserts its own results, and
// counts its threads in scratch[0].
#include <cassert>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cstdio>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/ptx>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <mma.h>

#pragma nv_diag_suppress static_var_with_dynamic_init

namespace cg = cooperative_groups;
namespace ptx = cuda::ptx;
using block_barrier = cuda::barrier<cuda::thread_scope_block>;

#define CHECK(name)                                                \
  static __device__ void name(int* scratch, int t, int b);         \
  extern "C" __global__ void check_##name(int* scratch) {          \
    name(scratch + 64, threadIdx.x, blockIdx.x);                   \
    atomicAdd(scratch, 1);                                         \
  }                                                                \
  static __device__ void name(int* scratch, int t, int b)

CHECK(groups) {
  auto block = cg::this_thread_block();
  auto eight = cg::tiled_partition<8>(block);
  assert(cg::reduce(eight, t, cg::plus<int>()) == t / 8 * 64 + 28);
  assert(cg::inclusive_scan(eight, 1.5f) == (t % 8 + 1) * 1.5f);
  assert(eight.shfl(3.0 * t, 2) == 3.0 * (t / 8 * 8 + 2));
  auto thirds = cg::labeled_partition(cg::tiled_partition<32>(block), t % 32 % 3);
  assert(thirds.thread_rank() == t % 32 / 3);
  assert(cg::reduce(cg::tiled_partition<64>(block), t, cg::greater<int>()) == 63);
  if (t % 4 == 1) assert(cg::coalesced_threads().size() == 8);
  assert(__syncthreads_count(t < 40) == 40);
  assert(!__syncthreads_and(t) && __syncthreads_or(t == 63));
}

CHECK(grid) {
  auto grid = cg::this_grid();
  for (int round = 1; round <= 3; round++) {
    scratch[b * 64 + t] = round * (b + 1);
    grid.sync();
    assert(scratch[(3 - b) * 64 + 63 - t] == round * (4 - b));
    grid.sync();
  }
}

CHECK(lock) {
  cuda::atomic_ref<int, cuda::thread_scope_device> lock(scratch[0]), done(scratch[2]);
  while (lock.exchange(1, cuda::memory_order_acquire)) {
  }
  scratch[1]++;
  lock.store(0, cuda::memory_order_release);
  if (done.fetch_add(1, cuda::memory_order_acq_rel) == 255) assert(scratch[1] == 256);
}

CHECK(last_block) {
  __shared__ bool last;
  scratch[64 + b * 64 + t] = b;
  __threadfence();
  __syncthreads();
  if (t == 0) last = atomicInc((unsigned*)scratch, 100) == 3;
  __syncthreads();
  __threadfence();
  if (last) assert(scratch[64 + t] + scratch[128 + t] + scratch[192 + t] + scratch[256 + t] == 6);
}

CHECK(pipeline) {
  __shared__ alignas(16) int tiles[2][256];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  int* mine = scratch + b * 1024;
  for (int i = t; i < 1024; i += 64) mine[i] = i;
  auto block = cg::this_thread_block();
  auto pipe = cuda::make_pipeline(block, &state);
  for (int used = 0, fetched = 0; used < 4; used++) {
    for (; fetched < 4 && fetched < used + 2; fetched++) {
      pipe.producer_acquire();
      cuda::memcpy_async(block, tiles[fetched % 2], mine + fetched * 256, 1024, pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    assert(tiles[used % 2][255 - t] == used * 256 + 255 - t);
    pipe.consumer_release();
  }
}

// One warp produces with bulk copies, and the other consumes.
CHECK(specialised) {
  __shared__ alignas(16) int tiles[2][32];
  __shared__ block_barrier full[2], empty[2];
  int* mine = scratch + b * 256;
  for (int i = t; i < 256; i += 64) mine[i] = i;
  if (t < 2) init(&full[t], 1), init(&empty[t], 32);
  __syncthreads();
  for (int i = 0; i < 8; i++) {
    int stage = i % 2, parity = i / 2 % 2;
    if (t == 32) {
      empty[stage].wait_parity(!parity);
      cuda::memcpy_async(tiles[stage], mine + i * 32, cuda::aligned_size_t<16>(128), full[stage]);
      (void)full[stage].arrive();
    } else if (t < 32) {
      full[stage].wait_parity(parity);
      assert(tiles[stage][31 - t] == i * 32 + 31 - t);
      (void)empty[stage].arrive();
    }
  }
}

CHECK(fragments) {
  using namespace nvcuda::wmma;
  __shared__ alignas(32) half left[32 * 16], right[8 * 16];
  __shared__ alignas(32) float product[32 * 8];
  for (int i = t; i < 512; i += 64) left[i] = i % 7, right[i % 128] = i % 128 % 5;
  __syncthreads();
  if (t < 32) {
    fragment<matrix_a, 32, 8, 16, half, row_major> x;
    fragment<matrix_b, 32, 8, 16, half, col_major> y;
    fragment<accumulator, 32, 8, 16, float> z;
    load_matrix_sync(x, left, 16);
    load_matrix_sync(y, right, 16);
    fill_fragment(z, 0.5f);
    mma_sync(z, x, y, z);
    store_matrix_sync(product, z, 32, mem_col_major);
  }
  __syncthreads();
  for (int i = t; i < 256; i += 64) {
    float want = 0.5f;
    for (int k = 0; k < 16; k++) want += (i % 32 * 16 + k) % 7 * ((i / 32 * 16 + k) % 5);
    assert(product[i] == want);
  }
}

struct Shape {
  __device__ virtual int area() const = 0;
  __device__ virtual ~Shape() {}
};
struct Square : Shape {
  int side;
  __device__ Square(int side) : side(side) {}
  __device__ int area() const override { return side * side; }
};
struct Point : Shape {
  __device__ int area() const override { return 0; }
};
struct Padded {
  char tag;
  double value;
  short rest[3];
};

__device__ __noinline__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ __noinline__ Padded twice(Padded p, int i) { return p.value *= 2, p.rest[i] *= 2, p; }
__device__ __noinline__ int neighbour(int value) { return __shfl_xor_sync(~0u, value, 1); }

CHECK(calls) {
  const int want[] = {0, 1, 1, 2, 3, 5, 8, 13};
  assert(fibonacci(t % 8) == want[t % 8]);
  Shape* shape = t % 3 ? (Shape*)new Square(t) : new Point;
  assert(shape->area() == (t % 3 ? t * t : 0));
  delete shape;
  Padded p = twice({'x', 1.5 * t, {1, 2, 3}}, t % 3);
  assert(p.tag == 'x' && p.value == 3 * t && p.rest[t % 3] == t % 3 * 2 + 2);
  assert((t % 2 ? neighbour(t) + 1 : neighbour(-t) - 1) == (t % 2 ? 2 - t : t));
}

CHECK(intrinsics) {
  __shared__ half sum;
  __shared__ double wide;
  if (t == 0) sum = 0, wide = 0;
  __syncthreads();
  atomicAdd(&sum, (half)1), atomicAdd(&wide, 0.25);
  __syncthreads();
  assert(sum == (half)64 && wide == 16);
  assert(__vsadu4(t * 0x01010101, 0x40404040) == 4 * (64 - t));
  assert(__viaddmax_s16x2(t * 0x10001, 0x1FFFF, 0x50005) == (max(t + 1, 5) << 16 | max(t - 1, 5)));
  assert((unsigned __int128)~0ull * (t + 2) / (t + 2) == ~0ull);
  assert(__low2float(__hfma2(__float2bfloat162_rn(t), __float2bfloat162_rn(2), __float2bfloat162_rn(1))) == 2 * t + 1);
  assert(__match_any_sync(~0u, (long long)(t % 2) << 40) == 0x55555555u << t % 2);
}

extern "C" __global__ void greet() {
  if (threadIdx.x % 32 < 1) printf("%s %d.%02u %5.2f %c %lld\n", "warp", blockIdx.x, threadIdx.x, 0.125f * threadIdx.x, 'a' + blockIdx.x, -1ll << 40);
}

extern "C" __global__ void insist(int limit) { assert(threadIdx.x < limit); }

extern "C" __global__ void maths(const double* in, double* out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  double x = in[i], *y = out + i * 12;
  float f = x;
  y[0] = sin(x), y[1] = tan(x), y[2] = log(x), y[3] = cbrt(x), y[4] = pow(x, 0.3), y[5] = erf(x);
  y[6] = sinf(f), y[7] = tanf(f), y[8] = logf(f), y[9] = cbrtf(f), y[10] = powf(f, 0.3f), y[11] = erff(f);
}

struct alignas(64) TensorMap {
  char opaque[128];
};

// Doubles one 8 by 32 tile of a matrix, through TMA both ways.
extern "C" __global__ void double_tiles(const __grid_constant__ TensorMap map) {
  __shared__ alignas(128) int tile[8 * 32];
  __shared__ block_barrier bar;
  if (threadIdx.x == 0) init(&bar, blockDim.x), ptx::fence_proxy_async(ptx::space_shared);
  __syncthreads();
  int corner[] = {int(blockIdx.x * 32), int(blockIdx.y * 8)};
  block_barrier::arrival_token token;
  if (threadIdx.x == 0) {
    ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, tile, &map, corner, cuda::device::barrier_native_handle(bar));
    token = cuda::device::barrier_arrive_tx(bar, 1, sizeof tile);
  } else {
    token = bar.arrive();
  }
  bar.wait(std::move(token));
  tile[threadIdx.x] *= 2;
  ptx::fence_proxy_async(ptx::space_shared);
  __syncthreads();
  if (threadIdx.x == 0) {
    ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, &map, corner, tile);
    ptx::cp_async_bulk_commit_group();
    ptx::cp_async_bulk_wait_group_read(ptx::n32_t<0>());
  }
}
