// The examples in CUDA C, for NVRTC to compile. Each starts at a line "// -- NAME" and is compiled alone.

// -- async_pipeline
#define WINDOW(p) ((unsigned)__cvta_generic_to_shared(p))
extern "C" __global__ void __launch_bounds__(64) async_pipeline(int count, const float4 *__restrict__ in, float *__restrict__ out) {
  __shared__ float4 tiles[2][64];
  __shared__ unsigned long long ready[2];
  const int unit = threadIdx.x, span = 64 * gridDim.x;
  if (unit < 2) asm volatile("mbarrier.init.shared.b64 [%0], 64;" : : "r"(WINDOW(ready + unit)) : "memory");
  __syncthreads();
  auto request = [&](int start, int slot) {
    if (start < count) {
      int at = start + unit;
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" : : "r"(WINDOW(&tiles[slot][unit])), "l"(in + min(at, count - 1)), "r"(16 * (at < count)) : "memory");
      asm volatile("cp.async.mbarrier.arrive.noinc.shared.b64 [%0];" : : "r"(WINDOW(ready + slot)) : "memory");
    }
  };
  int start = 64 * blockIdx.x;
  request(start, 0);
  for (int turn = 0; start < count; turn++, start += span) {
    int slot = turn % 2;
    request(start + span, 1 - slot);
    asm volatile("{ .reg .pred ok; again: mbarrier.try_wait.parity.shared.b64 ok, [%0], %1; @!ok bra again; }" : : "r"(WINDOW(ready + slot)), "r"(turn / 2 % 2) : "memory");
    float4 own = tiles[slot][unit], next = tiles[slot][(unit + 1) & 63];
    if (start + unit < count) out[start + unit] = own.x * next.x + own.y * next.y + own.z * next.z + own.w * next.w;
    __syncthreads();
  }
}

// -- bias_gelu
__device__ inline float activate(float v) { return v * 0.5f * (tanhf((v * v * v * 0.044715f + v) * 0.7978845608f) + 1); }
extern "C" __global__ void bias_gelu(int count, int width, const float4 *__restrict__ in, const float4 *__restrict__ bias, float4 *__restrict__ out) {
  int at = threadIdx.x + blockDim.x * blockIdx.x;
  if (at < count) {
    float4 p = in[at], q = bias[at % width];
    out[at] = {activate(p.x + q.x), activate(p.y + q.y), activate(p.z + q.z), activate(p.w + q.w)};
  }
}

// -- block_reduce
__device__ inline float fold_plane(float sum) {
  for (int gap = 16; gap; gap /= 2) sum += __shfl_down_sync(~0u, sum, gap);
  return sum;
}
extern "C" __global__ void block_reduce(int count, const float *__restrict__ in, float *total) {
  __shared__ float sums[32];
  float sum = 0;
  for (int at = threadIdx.x + blockDim.x * blockIdx.x; at < count; at += blockDim.x * gridDim.x) sum += in[at];
  sum = fold_plane(sum);
  if (!(threadIdx.x & 31)) sums[threadIdx.x >> 5] = sum;
  __syncthreads();
  if (threadIdx.x >= 32) return;
  sum = fold_plane(threadIdx.x < blockDim.x >> 5 ? sums[threadIdx.x] : 0);
  if (!threadIdx.x) atomicAdd(total, sum);
}

// -- hash64
using word = unsigned long long;
extern "C" __global__ void hash64(int count, word seed, const word *__restrict__ keys, word *__restrict__ quotient, unsigned *__restrict__ bucket, long long *__restrict__ scaled, int *__restrict__ probe) {
  int at = threadIdx.x + blockDim.x * blockIdx.x;
  if (at < count) {
    word x = seed + keys[at];
    x ^= x >> 31, x *= 0xd1342543de82ef95;
    x = 0x9e3779b97f4a7c15 + (x >> 41 | x << 23);
    x ^= x >> 29, x *= 0xaf251af3b0f025b5;
    x ^= x >> 32;
    quotient[at] = x / 1000003, bucket[at] = x % 1000000007;
    scaled[at] = static_cast<long long>(x) / 1000, probe[at] = int(x) % 97 + unsigned(x >> 32) / 7;
  }
}

// -- histogram
extern "C" __global__ void histogram(int count, int shift, const unsigned char *__restrict__ in, unsigned *totals) {
  extern __shared__ unsigned own[];
  const int unit = threadIdx.x, units = blockDim.x, size = 256 >> shift;
  for (int bin = unit; bin < size; bin += units) own[bin] = 0;
  __syncthreads();
  for (int at = unit + units * blockIdx.x; at < count; at += units * gridDim.x) atomicAdd(own + (in[at] >> shift), 1);
  __syncthreads();
  for (int bin = unit; bin < size; bin += units)
    if (unsigned seen = own[bin]) atomicAdd(totals + bin, seen);
}

// -- layernorm
__device__ inline float plane_total(float sum) {
  for (int mask = 16; mask; mask /= 2) sum += __shfl_xor_sync(~0u, sum, mask);
  return sum;
}
extern "C" __global__ void layernorm(int height, int width, float eps, const float *__restrict__ in, const float *__restrict__ gamma, const float *__restrict__ beta, float *__restrict__ out) {
  int line = threadIdx.y + blockDim.y * blockIdx.x;
  if (line < height) {
    size_t start = size_t(line) * width;
    float total = 0, spread = 0;
    for (int x = threadIdx.x; x < width; x += 32) total += in[start + x];
    float centre = plane_total(total) / width;
    for (int x = threadIdx.x; x < width; x += 32) spread += (in[start + x] - centre) * (in[start + x] - centre);
    float scale = rsqrtf(eps + plane_total(spread) / width);
    for (int x = threadIdx.x; x < width; x += 32) out[start + x] = beta[x] + (in[start + x] - centre) * scale * gamma[x];
  }
}

// -- mandelbrot
extern "C" __global__ void mandelbrot(int width, int height, float left, float top, float pitch, int limit, int *__restrict__ out) {
  int col = threadIdx.x + blockDim.x * blockIdx.x, row = threadIdx.y + blockDim.y * blockIdx.y;
  if (col < width && row < height) {
    float2 c = {left + pitch * col, top + pitch * row}, z = {};
    int turns = 0;
    for (; turns < limit && z.x * z.x + z.y * z.y <= 4; turns++) z = {z.x * z.x - z.y * z.y + c.x, 2 * z.x * z.y + c.y};
    out[col + width * row] = turns;
  }
}

// -- mma_f16
extern "C" __global__ void mma_f16(int n, int k, const unsigned *__restrict__ a, const unsigned *__restrict__ b, float *__restrict__ c) {
  int left = 8 * (threadIdx.y + blockDim.y * blockIdx.x), words = k / 2;
  if (left < n) {
    int quad = threadIdx.x >> 2, member = threadIdx.x & 3, row = 16 * blockIdx.y + quad;
    a += words * row + member, b += words * (left + quad) + member;
    float4 sum = {};
    for (int at = 0; at < words; at += 8)
      asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
                   : "+f"(sum.x), "+f"(sum.y), "+f"(sum.z), "+f"(sum.w)
                   : "r"(a[at]), "r"(a[at + 8 * words]), "r"(a[at + 4]), "r"(a[at + 8 * words + 4]), "r"(b[at]), "r"(b[at + 4]));
    float2 *pair = reinterpret_cast<float2 *>(c + n * row + left) + member;
    pair[0] = {sum.x, sum.y}, pair[4 * n] = {sum.z, sum.w};
  }
}

// -- prefix_scan
__device__ inline int running_sum(int sum) {
#pragma unroll
  for (int gap = 1; gap <= 16; gap *= 2) {
    int earlier = __shfl_up_sync(~0u, sum, gap);
    sum += (threadIdx.x & 31) < gap ? 0 : earlier;
  }
  return sum;
}
extern "C" __global__ void prefix_scan(int count, const int *__restrict__ in, int *__restrict__ out, int *__restrict__ totals) {
  __shared__ int planes[32];
  const unsigned unit = threadIdx.x, plane = unit >> 5;
  int at = unit + blockDim.x * blockIdx.x, own = at < count ? in[at] : 0, sum = running_sum(own);
  if ((unit & 31) == 31) planes[plane] = sum;
  __syncthreads();
  if (!plane) planes[unit] = running_sum(unit < blockDim.x >> 5 ? planes[unit] : 0);
  __syncthreads();
  if (plane) sum += planes[plane - 1];
  if (at < count) out[at] = sum - own;
  if (unit + 1 == blockDim.x) totals[blockIdx.x] = sum;
}

// -- saxpy
extern "C" __global__ void saxpy(int count, float scale, const float *__restrict__ in, float *__restrict__ out) {
  int at = threadIdx.x + blockDim.x * blockIdx.x;
  if (at < count) out[at] += scale * in[at];
}

// -- sgemm_blocked
extern "C" __global__ void __launch_bounds__(128) sgemm_blocked(int m, int n, int k, float alpha, const float *__restrict__ a, const float *__restrict__ b, float beta, float *__restrict__ c) {
  __shared__ __align__(16) float left[8][68], right[8][64];
  const int unit = threadIdx.x, top = 64 * blockIdx.y, side = 64 * blockIdx.x, down = unit / 16 * 8, across = unit % 16 * 4;
  float sums[8][4] = {};
  for (int depth = 0; depth < k; depth += 8) {
#pragma unroll
    for (int part = 0; part < 4; part++) {
      int at = unit + 128 * part, y = top + at / 8, x = depth + at % 8;
      left[at % 8][at / 8] = y < m && x < k ? a[x + k * y] : 0;
    }
#pragma unroll
    for (int part = 0; part < 4; part++) {
      int at = unit + 128 * part, y = depth + at / 64, x = side + at % 64;
      right[at / 64][at % 64] = y < k && x < n ? b[x + n * y] : 0;
    }
    __syncthreads();
#pragma unroll
    for (int z = 0; z < 8; z++)
#pragma unroll
      for (int y = 0; y < 8; y++)
#pragma unroll
        for (int x = 0; x < 4; x++) sums[y][x] += left[z][down + y] * right[z][across + x];
    __syncthreads();
  }
#pragma unroll
  for (int y = 0; y < 8; y++)
#pragma unroll
    for (int x = 0; x < 4; x++)
      if (int row = top + down + y, col = side + across + x; row < m && col < n) c[col + n * row] = alpha * sums[y][x] + beta * c[col + n * row];
}

// -- sgemm_tiled
extern "C" __global__ void sgemm_tiled(int m, int n, int k, const float *__restrict__ a, const float *__restrict__ b, float *__restrict__ c) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x, y = threadIdx.y, across = x + 16 * blockIdx.x, down = y + 16 * blockIdx.y;
  float sum = 0;
  for (int depth = 0; depth < k; depth += 16) {
    left[y][x] = down < m && depth + x < k ? a[depth + x + k * down] : 0;
    right[y][x] = across < n && depth + y < k ? b[across + n * (depth + y)] : 0;
    __syncthreads();
#pragma unroll
    for (int z = 0; z < 16; z++) sum += left[y][z] * right[z][x];
    __syncthreads();
  }
  if (down < m && across < n) c[across + n * down] = sum;
}

// -- softmax
template <bool greatest> __device__ inline float over_cube(float own, float (&planes)[4]) {
  for (int mask = 16; mask; mask /= 2) {
    float other = __shfl_xor_sync(~0u, own, mask);
    own = greatest ? fmaxf(own, other) : own + other;
  }
  if (!(threadIdx.x & 31)) planes[threadIdx.x >> 5] = own;
  __syncthreads();
  return greatest ? fmaxf(fmaxf(fmaxf(planes[0], planes[1]), planes[2]), planes[3]) : planes[0] + planes[1] + planes[2] + planes[3];
}
extern "C" __global__ void __launch_bounds__(128) softmax(int width, const float *__restrict__ in, float *__restrict__ out) {
  __shared__ float peaks[4], totals[4];
  size_t start = size_t(width) * blockIdx.x;
  float peak = __int_as_float(0xFF800000), total = 0;
  for (int x = threadIdx.x; x < width; x += 128) peak = fmaxf(peak, in[start + x]);
  peak = over_cube<true>(peak, peaks);
  for (int x = threadIdx.x; x < width; x += 128) total += __expf(in[start + x] - peak);
  float share = 1 / over_cube<false>(total, totals);
  for (int x = threadIdx.x; x < width; x += 128) out[start + x] = share * __expf(in[start + x] - peak);
}

// -- spmv_csr
extern "C" __global__ void spmv_csr(int height, const int *__restrict__ starts, const int *__restrict__ columns, const float *__restrict__ values, const float *__restrict__ in, float *__restrict__ out) {
  int line = threadIdx.x + blockDim.x * blockIdx.x;
  if (line < height) {
    float dot = 0;
    for (int at = starts[line]; at < starts[line + 1]; at++) dot += in[columns[at]] * values[at];
    out[line] = dot;
  }
}

// -- stencil2d
extern "C" __global__ void stencil2d(int width, int height, double rate, const double *__restrict__ in, double *__restrict__ out) {
  __shared__ double patch[10][18];
  const int left = 16 * blockIdx.x, top = 8 * blockIdx.y, x = threadIdx.x, y = threadIdx.y;
  for (int at = x + 16 * y; at < 180; at += 128)
    patch[at / 18][at % 18] = in[min(width - 1, max(0, left + at % 18 - 1)) + width * min(height - 1, max(0, top + at / 18 - 1))];
  __syncthreads();
  if (left + x < width && top + y < height) {
    double centre = patch[y + 1][x + 1], around = patch[y][x + 1] + patch[y + 2][x + 1] + patch[y + 1][x] + patch[y + 1][x + 2];
    out[left + x + width * (top + y)] = centre + rate * (around - 4 * centre);
  }
}

// -- transpose
extern "C" __global__ void transpose(int height, int width, const float *__restrict__ in, float *__restrict__ out) {
  __shared__ float patch[32][33];
  const int left = 32 * blockIdx.x, top = 32 * blockIdx.y, x = threadIdx.x;
#pragma unroll
  for (int part = 0; part < 4; part++)
    if (int y = threadIdx.y + 8 * part; left + x < width && top + y < height) patch[y][x] = in[left + x + width * (top + y)];
  __syncthreads();
#pragma unroll
  for (int part = 0; part < 4; part++)
    if (int y = threadIdx.y + 8 * part; top + x < height && left + y < width) out[top + x + height * (left + y)] = patch[x][y];
}
