// hist[b] += the number of bytes for which byte >> shift is b.
// Each cube first counts in dynamic shared memory, which holds a u32 for each bin.
gpu.kernel @histogram {
^entry(%n: i32, %shift: i32, %bytes: !gpu.ptr<u8, global> [restrict, readonly], %hist: !gpu.ptr<u32, global>):
  %counts = gpu.dynamic_shared : !gpu.ptr<u32, shared>
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  %byte_values = gpu.constant [value = 256] : i32
  %bins = gpu.shr (%byte_values, %shift)

  %unit = gpu.builtin [which = unit_pos_x] : i32
  %units = gpu.builtin [which = cube_dim_x] : i32
  gpu.for (%unit, %bins, %units) {
  ^clear(%bin: i32):
    gpu.store (%zero, %counts, %bin)
  }
  gpu.sync [scope = cube]

  %first = gpu.builtin [which = absolute_pos_x] : i32
  %cubes = gpu.builtin [which = cube_count_x] : i32
  %stride = gpu.mul (%cubes, %units)
  gpu.for (%first, %n, %stride) {
  ^count(%i: i32):
    %byte = gpu.load (%bytes, %i)
    %bin = gpu.shr (%byte, %shift)
    %before = gpu.atomic_add (%one, %counts, %bin) [scope = cube]
  }
  gpu.sync [scope = cube]

  gpu.for (%unit, %bins, %units) {
  ^merge(%bin: i32):
    %count = gpu.load (%counts, %bin)
    %occurs = gpu.ne (%count, %zero)
    gpu.if (%occurs) {
      %before = gpu.atomic_add (%count, %hist, %bin)
    }
  }
  gpu.return
}
