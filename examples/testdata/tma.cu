// What tma_matmul.mlir and im2col_conv.mlir compute, with the same parameters and
// the same order of sums, but through NVIDIA's compiler and its cuda::ptx library.
// Coordinates are innermost first here, as in PTX.
#include <cuda/ptx>

namespace ptx = cuda::ptx;

struct alignas(64) TensorMap {
  char opaque[128];
};

__device__ unsigned shared_address(const void* p) { return __cvta_generic_to_shared(p); }

// Has the first thread start some loads of so many bytes, and all wait for them.
template <class Loads>
__device__ void fetch(uint64_t* full, unsigned bytes, Loads loads) {
  ptx::fence_proxy_async(ptx::space_shared);
  __syncthreads();
  bool first = threadIdx.x == 0 && threadIdx.y == 0;
  if (first) loads();
  uint64_t token = ptx::mbarrier_arrive_expect_tx(ptx::sem_release, ptx::scope_cta, ptx::space_shared, full, first ? bytes : 0);
  while (!ptx::mbarrier_try_wait(full, token)) {}
}

extern "C" __global__ void tma_matmul(unsigned k, const __grid_constant__ TensorMap A, const __grid_constant__ TensorMap B,
                                      const __grid_constant__ TensorMap C) {
  __shared__ alignas(128) float a[32][16], b[16][32], c[32][32];
  __shared__ uint64_t full;
  int left = blockIdx.x * 32, top = blockIdx.y * 32, x = threadIdx.x * 4, y = threadIdx.y;
  if (x == 0 && y == 0) ptx::mbarrier_init(&full, 256);
  float sum[4] = {};
  for (int k0 = 0; k0 < k; k0 += 16) {
    fetch(&full, sizeof a + sizeof b, [&] {
      ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, a, &A, {k0, top}, &full);
      ptx::cp_async_bulk_tensor(ptx::space_cluster, ptx::space_global, b, &B, {left, k0}, &full);
    });
    for (int i = 0; i < 16; i++)
      for (int j = 0; j < 4; j++) sum[j] = fmaf(a[y][i], b[i][x + j], sum[j]);
  }
  for (int j = 0; j < 4; j++) c[y][x + j] = sum[j];
  ptx::fence_proxy_async(ptx::space_shared);
  __syncthreads();
  if (x == 0 && y == 0) {
    ptx::cp_async_bulk_tensor(ptx::space_global, ptx::space_shared, &C, {left, top}, c);
    ptx::cp_async_bulk_commit_group();
    ptx::cp_async_bulk_wait_group_read(ptx::n32_t<0>());
  }
}

extern "C" __global__ void im2col_conv(int batch, int height, int width, int channels, const __grid_constant__ TensorMap images,
                                       const float* weights, float* out) {
  __shared__ alignas(128) float patch[64][8];
  __shared__ uint64_t full;
  int first = blockIdx.x * 64, outputs = gridDim.y * 4, o = blockIdx.y * 4, t = threadIdx.x;
  int w = first % width - 1, h = first / width % height - 1, n = first / width / height;
  if (t == 0) ptx::mbarrier_init(&full, 64);
  float sum[4] = {};
  for (unsigned short r = 0; r < 3; r++)
    for (unsigned short s = 0; s < 3; s++)
      for (int c = 0; c < channels; c += 8) {
        fetch(&full, sizeof patch, [&] {  // cuda::ptx has no im2col form.
          asm volatile(
              "cp.async.bulk.tensor.4d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes"
              " [%0], [%1, {%3, %4, %5, %6}], [%2], {%7, %8};" ::"r"(shared_address(patch)),
              "l"(&images), "r"(shared_address(&full)), "r"(c), "r"(w), "r"(h), "r"(n), "h"(s), "h"(r)
              : "memory");
        });
        for (int i = 0; i < 8; i++)
          for (int j = 0; j < 4; j++) sum[j] = fmaf(patch[t][i], weights[((r * 3 + s) * channels + c + i) * outputs + o + j], sum[j]);
      }
  if (first + t < batch * height * width)
    for (int j = 0; j < 4; j++) out[(first + t) * outputs + o + j] = sum[j];
}
