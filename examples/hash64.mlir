// Mixes 64-bit keys, then divides them by constants: unsigned and signed, in 64 and 32 bits.

// h ^ (h >> count)
gpu.func @fold [type = (u64, u32) -> (u64)] {
^entry(%h: u64, %count: u32):
  %high = gpu.shr (%h, %count)
  %folded = gpu.xor (%h, %high)
  gpu.return (%folded)
}

gpu.func @mix [type = (u64) -> (u64)] {
^entry(%key: u64):
  %by23 = gpu.constant [value = 23] : u32
  %by29 = gpu.constant [value = 29] : u32
  %by31 = gpu.constant [value = 31] : u32
  %by32 = gpu.constant [value = 32] : u32
  %by41 = gpu.constant [value = 41] : u32
  %first_factor = gpu.constant [value = 0xd1342543de82ef95] : u64
  %golden = gpu.constant [value = 0x9e3779b97f4a7c15] : u64
  %second_factor = gpu.constant [value = 0xaf251af3b0f025b5] : u64

  %once = gpu.call (%key, %by31) [callee = @fold] : u64
  %spread = gpu.mul (%once, %first_factor)
  %top = gpu.shl (%spread, %by23)
  %bottom = gpu.shr (%spread, %by41)
  %rotated = gpu.or (%top, %bottom)
  %moved = gpu.add (%rotated, %golden)
  %twice = gpu.call (%moved, %by29) [callee = @fold] : u64
  %spread_again = gpu.mul (%twice, %second_factor)
  %mixed = gpu.call (%spread_again, %by32) [callee = @fold] : u64
  gpu.return (%mixed)
}

gpu.kernel @hash64 {
^entry(%n: i32, %seed: u64,
       %keys: !gpu.ptr<u64, global> [restrict, readonly],
       %quotient: !gpu.ptr<u64, global> [restrict],
       %bucket: !gpu.ptr<u32, global> [restrict],
       %scaled: !gpu.ptr<i64, global> [restrict],
       %probe: !gpu.ptr<i32, global> [restrict]):
  %i = gpu.builtin [which = absolute_pos_x] : i32
  %inside = gpu.lt (%i, %n)
  gpu.if (%inside) {
    %key = gpu.load (%keys, %i)
    %seeded = gpu.add (%key, %seed)
    %h = gpu.call (%seeded) [callee = @mix] : u64

    %small_prime = gpu.constant [value = 1000003] : u64
    %q = gpu.div (%h, %small_prime)
    gpu.store (%q, %quotient, %i)

    %large_prime = gpu.constant [value = 1000000007] : u64
    %wide_bucket = gpu.rem (%h, %large_prime)
    %b = gpu.cast (%wide_bucket) : u32
    gpu.store (%b, %bucket, %i)

    %thousand = gpu.constant [value = 1000] : i64
    %signed = gpu.cast (%h) : i64
    %s = gpu.div (%signed, %thousand)
    gpu.store (%s, %scaled, %i)

    %slots = gpu.constant [value = 97] : i32
    %low = gpu.cast (%h) : i32
    %slot = gpu.rem (%low, %slots)
    %by32 = gpu.constant [value = 32] : u32
    %seven = gpu.constant [value = 7] : u32
    %wide_high = gpu.shr (%h, %by32)
    %high = gpu.cast (%wide_high) : u32
    %unsigned_stride = gpu.div (%high, %seven)
    %stride = gpu.cast (%unsigned_stride) : i32
    %p = gpu.add (%slot, %stride)
    gpu.store (%p, %probe, %i)
  }
  gpu.return
}
