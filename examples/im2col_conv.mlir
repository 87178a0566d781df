// out[n,y,x,o] = the sum of images[n, y+r-1, x+s-1, c] * weights[r,s,c,o]: a 3x3 convolution, padded with zeros.
// A cube makes 4 output channels of 64 pixels, which may run on over rows and images. For each tap of the
// filter and each 8 input channels, one im2col load gathers what those pixels see, padding included.
// The map has both corners at (-1, -1), 8 channels and 64 pixels. The channels are a multiple of 8.
gpu.kernel @im2col_conv [cube_dim = [64, 1, 1]] {
^entry(%batch: i32, %height: i32, %width: i32, %channels: i32,
       %images: !gpu.tensor_map<f32, 4, im2col>,
       %weights: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly],
       %out: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict]):
  %full = gpu.alloc [space = shared, type = !gpu.barrier<cube>]
  %patch = gpu.alloc [space = shared, type = !gpu.array<f32, 64, 8>]
  %zero = gpu.constant [value = 0] : i32
  %one = gpu.constant [value = 1] : i32
  %side = gpu.constant [value = 3] : i32
  %depth = gpu.constant [value = 8] : i32
  %taps = gpu.constant [value = 9] : i32
  %units = gpu.constant [value = 64] : i32
  %patch_bytes = gpu.constant [value = 2048] : i32
  %nothing = gpu.constant [value = [0.0, 0.0, 0.0, 0.0]] : !gpu.vec<f32, 4>

  %t = gpu.builtin [which = unit_pos_x] : i32
  %cube = gpu.builtin [which = cube_pos_x] : i32
  %quad = gpu.builtin [which = cube_pos_y] : i32
  %quads = gpu.builtin [which = cube_count_y] : i32
  %leader = gpu.eq (%t, %zero)
  %my_bytes = gpu.select (%leader, %patch_bytes, %zero)

  // Where the filter's corner lies for the cube's first pixel.
  %first = gpu.mul (%cube, %units)
  %x = gpu.rem (%first, %width)
  %line = gpu.div (%first, %width)
  %y = gpu.rem (%line, %height)
  %n = gpu.div (%line, %height)
  %left = gpu.sub (%x, %one)
  %top = gpu.sub (%y, %one)

  gpu.if (%leader) { gpu.barrier_init (%full, %units) }

  %total = gpu.for (%zero, %taps, %one, %nothing) {
  ^taps(%tap: i32, %before_tap: !gpu.vec<f32, 4>):
    %r = gpu.div (%tap, %side)
    %s = gpu.rem (%tap, %side)
    %down = gpu.cast (%r) : u16
    %across = gpu.cast (%s) : u16
    %with_tap = gpu.for (%zero, %channels, %depth, %before_tap) {
    ^channels(%c0: i32, %so_far: !gpu.vec<f32, 4>):
      gpu.sync [scope = cube] // The barrier is set up, and the last patch has been read.
      gpu.if (%leader) {
        gpu.proxy_fence
        gpu.tma_load_im2col (%full, %images, %patch, %n, %top, %left, %c0, %down, %across)
      }
      %token = gpu.barrier_arrive_tx (%full, %one, %my_bytes)
      gpu.barrier_wait (%full, %token)

      %first_row = gpu.fma (%tap, %channels, %c0)
      %with_patch = gpu.for (%zero, %depth, %one, %so_far) [unroll = full] {
      ^dot(%c: i32, %sum: !gpu.vec<f32, 4>):
        %seen = gpu.load (%patch, %t, %c)
        %seens = gpu.splat (%seen) : !gpu.vec<f32, 4>
        %row = gpu.add (%first_row, %c)
        %at = gpu.fma (%row, %quads, %quad)
        %weight = gpu.load (%weights, %at)
        %next = gpu.fma (%seens, %weight, %sum)
        gpu.yield (%next)
      }
      gpu.yield (%with_patch)
    }
    gpu.yield (%with_tap)
  }

  %pixel = gpu.add (%first, %t)
  %lines = gpu.mul (%batch, %height)
  %pixels = gpu.mul (%lines, %width)
  %inside = gpu.lt (%pixel, %pixels)
  gpu.if (%inside) {
    %at = gpu.fma (%pixel, %quads, %quad)
    gpu.store (%total, %out, %at)
  }
  gpu.return
}
