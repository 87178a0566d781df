builtin.module () [] [] : <() -> ()> {
  gpu.func @fetch () [] [type = (!gpu.ptr<!gpu.vec<f32, 4>, global>, i32, i32, !gpu.ptr<!gpu.vec<f32, 4>, shared>, !gpu.ptr<!gpu.barrier<cube>, shared>) -> ()] : <() -> ()> {
  ^entry(%in: !gpu.ptr<!gpu.vec<f32, 4>, global>, %n4: i32, %base: i32, %slot: !gpu.ptr<!gpu.vec<f32, 4>, shared>, %full: !gpu.ptr<!gpu.barrier<cube>, shared>):
    %wanted = gpu.lt (%base, %n4) [] [] : <(i32, i32) -> (bool)>;
    gpu.if (%wanted) [] [] : <(bool) -> ()> {
      %zero = gpu.constant () [] [value = #builtin.scalar<0 : i32>] : <() -> (i32)>;
      %one = gpu.constant () [] [value = #builtin.scalar<1 : i32>] : <() -> (i32)>;
      %whole = gpu.constant () [] [value = #builtin.scalar<16 : i32>] : <() -> (i32)>;
      %t = gpu.builtin () [] [which = #gpu.position<unit_pos_x>] : <() -> (i32)>;
      %i = gpu.add (%base, %t) [] [] : <(i32, i32) -> (i32)>;
      %last = gpu.sub (%n4, %one) [] [] : <(i32, i32) -> (i32)>;
      %clamped = gpu.min (%i, %last) [] [] : <(i32, i32) -> (i32)>;
      %from = gpu.offset (%in, %clamped) [] [] : <(!gpu.ptr<!gpu.vec<f32, 4>, global>, i32) -> (!gpu.ptr<!gpu.vec<f32, 4>, global>)>;
      %inside = gpu.lt (%i, %n4) [] [] : <(i32, i32) -> (bool)>;
      %bytes = gpu.select (%inside, %whole, %zero) [] [] : <(bool, i32, i32) -> (i32)>;
      gpu.copy_async (%from, %slot, %bytes) [] [] : <(!gpu.ptr<!gpu.vec<f32, 4>, global>, !gpu.ptr<!gpu.vec<f32, 4>, shared>, i32) -> ()>;
      gpu.commit_copy_async (%full) [] [arrive] : <(!gpu.ptr<!gpu.barrier<cube>, shared>) -> ()>;
      gpu.yield () [] [] : <() -> ()>;
    };
    gpu.return () [] [] : <() -> ()>;
  };
  gpu.kernel @async_pipeline () [] [max_units = 64] : <() -> ()> {
  ^entry(%n4: i32, %in: !gpu.ptr<!gpu.vec<f32, 4>, global> [restrict, readonly], %out: !gpu.ptr<f32, global> [restrict]):
    %buffers = gpu.alloc () [] [space = #gpu.space<shared>, type = !gpu.array<!gpu.vec<f32, 4>, 2, 64>] : <() -> (!gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 64>, shared>)>;
    %barriers = gpu.alloc () [] [space = #gpu.space<shared>, type = !gpu.array<!gpu.barrier<cube>, 2>] : <() -> (!gpu.ptr<!gpu.barrier<cube>, shared>)>;
    %zero = gpu.constant () [] [value = #builtin.scalar<0 : i32>] : <() -> (i32)>;
    %one = gpu.constant () [] [value = #builtin.scalar<1 : i32>] : <() -> (i32)>;
    %two = gpu.constant () [] [value = #builtin.scalar<2 : i32>] : <() -> (i32)>;
    %last_slot = gpu.constant () [] [value = #builtin.scalar<63 : i32>] : <() -> (i32)>;
    %units = gpu.constant () [] [value = #builtin.scalar<64 : i32>] : <() -> (i32)>;
    %t = gpu.builtin () [] [which = #gpu.position<unit_pos_x>] : <() -> (i32)>;
    %cube = gpu.builtin () [] [which = #gpu.position<cube_pos_x>] : <() -> (i32)>;
    %cubes = gpu.builtin () [] [which = #gpu.position<cube_count_x>] : <() -> (i32)>;
    %first = gpu.mul (%cube, %units) [] [] : <(i32, i32) -> (i32)>;
    %stride = gpu.mul (%cubes, %units) [] [] : <(i32, i32) -> (i32)>;
    %after = gpu.add (%t, %one) [] [] : <(i32, i32) -> (i32)>;
    %neighbour = gpu.and (%after, %last_slot) [] [] : <(i32, i32) -> (i32)>;
    %sets_up = gpu.lt (%t, %two) [] [] : <(i32, i32) -> (bool)>;
    gpu.if (%sets_up) [] [] : <(bool) -> ()> {
      %barrier = gpu.offset (%barriers, %t) [] [] : <(!gpu.ptr<!gpu.barrier<cube>, shared>, i32) -> (!gpu.ptr<!gpu.barrier<cube>, shared>)>;
      gpu.barrier_init (%barrier, %units) [] [] : <(!gpu.ptr<!gpu.barrier<cube>, shared>, i32) -> ()>;
      gpu.yield () [] [] : <() -> ()>;
    };
    gpu.sync () [] [scope = #gpu.sync_scope<cube>] : <() -> ()>;
    %first_slot = gpu.offset (%buffers, %zero, %t) [] [] : <(!gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 64>, shared>, i32, i32) -> (!gpu.ptr<!gpu.vec<f32, 4>, shared>)>;
    gpu.call (%in, %n4, %first, %first_slot, %barriers) [] [callee = @fetch] : <(!gpu.ptr<!gpu.vec<f32, 4>, global>, i32, i32, !gpu.ptr<!gpu.vec<f32, 4>, shared>, !gpu.ptr<!gpu.barrier<cube>, shared>) -> ()>;
    %steps = gpu.for (%first, %n4, %stride, %zero) [] [] : <(i32, i32, i32, i32) -> (i32)> {
    ^tiles(%base: i32, %step: i32):
      %stage = gpu.and (%step, %one) [] [] : <(i32, i32) -> (i32)>;
      %other = gpu.xor (%stage, %one) [] [] : <(i32, i32) -> (i32)>;
      %next_base = gpu.add (%base, %stride) [] [] : <(i32, i32) -> (i32)>;
      %next_slot = gpu.offset (%buffers, %other, %t) [] [] : <(!gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 64>, shared>, i32, i32) -> (!gpu.ptr<!gpu.vec<f32, 4>, shared>)>;
      %next_full = gpu.offset (%barriers, %other) [] [] : <(!gpu.ptr<!gpu.barrier<cube>, shared>, i32) -> (!gpu.ptr<!gpu.barrier<cube>, shared>)>;
      gpu.call (%in, %n4, %next_base, %next_slot, %next_full) [] [callee = @fetch] : <(!gpu.ptr<!gpu.vec<f32, 4>, global>, i32, i32, !gpu.ptr<!gpu.vec<f32, 4>, shared>, !gpu.ptr<!gpu.barrier<cube>, shared>) -> ()>;
      %round = gpu.shr (%step, %one) [] [] : <(i32, i32) -> (i32)>;
      %parity = gpu.and (%round, %one) [] [] : <(i32, i32) -> (i32)>;
      %full = gpu.offset (%barriers, %stage) [] [] : <(!gpu.ptr<!gpu.barrier<cube>, shared>, i32) -> (!gpu.ptr<!gpu.barrier<cube>, shared>)>;
      gpu.barrier_wait_parity (%full, %parity) [] [] : <(!gpu.ptr<!gpu.barrier<cube>, shared>, i32) -> ()>;
      %i = gpu.add (%base, %t) [] [] : <(i32, i32) -> (i32)>;
      %inside = gpu.lt (%i, %n4) [] [] : <(i32, i32) -> (bool)>;
      gpu.if (%inside) [] [] : <(bool) -> ()> {
        %a = gpu.load (%buffers, %stage, %t) [] [] : <(!gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 64>, shared>, i32, i32) -> (!gpu.vec<f32, 4>)>;
        %b = gpu.load (%buffers, %stage, %neighbour) [] [] : <(!gpu.ptr<!gpu.array<!gpu.vec<f32, 4>, 64>, shared>, i32, i32) -> (!gpu.vec<f32, 4>)>;
        %products = gpu.mul (%a, %b) [] [] : <(!gpu.vec<f32, 4>, !gpu.vec<f32, 4>) -> (!gpu.vec<f32, 4>)>;
        %x = gpu.extract (%products) [] [index = 0] : <(!gpu.vec<f32, 4>) -> (f32)>;
        %y = gpu.extract (%products) [] [index = 1] : <(!gpu.vec<f32, 4>) -> (f32)>;
        %z = gpu.extract (%products) [] [index = 2] : <(!gpu.vec<f32, 4>) -> (f32)>;
        %w = gpu.extract (%products) [] [index = 3] : <(!gpu.vec<f32, 4>) -> (f32)>;
        %xy = gpu.add (%x, %y) [] [] : <(f32, f32) -> (f32)>;
        %xyz = gpu.add (%xy, %z) [] [] : <(f32, f32) -> (f32)>;
        %dot = gpu.add (%xyz, %w) [] [] : <(f32, f32) -> (f32)>;
        gpu.store (%dot, %out, %i) [] [] : <(f32, !gpu.ptr<f32, global>, i32) -> ()>;
        gpu.yield () [] [] : <() -> ()>;
      };
      gpu.sync () [] [scope = #gpu.sync_scope<cube>] : <() -> ()>;
      %next_step = gpu.add (%step, %one) [] [] : <(i32, i32) -> (i32)>;
      gpu.yield (%next_step) [] [] : <(i32) -> ()>;
    };
    gpu.return () [] [] : <() -> ()>;
  };
};
