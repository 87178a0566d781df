// RUN: gpu-opt %s --gpu-check-uniformity --split-input-file --verify-diagnostics
// RUN: gpu-opt %s --split-input-file --emit=ptx -o %t 2>&1 | FileCheck %s

// The first plane is whole, but the cube is not.
gpu.kernel @scopes {
  %x = gpu.builtin [which = unit_pos_x]
  %plane_dim = gpu.builtin [which = plane_dim]
  // CHECK: uniformity.mlir:[[@LINE+7]]:5: warning: gpu.sync needs every unit of the cube, but is under a condition that varies among them
  // CHECK: uniformity.mlir:[[@LINE+2]]:12: note: this is what varies
  // CHECK: uniformity.mlir:[[@LINE+2]]:3: note: here unit 0 goes on to it without unit 32
  %first = gpu.lt (%x, %plane_dim) // expected-note {{this is what varies}}
  gpu.if (%first) { // expected-note {{unit 0 goes on to it without unit 32}}
    gpu.sync [scope = unit]
    gpu.sync [scope = plane]
    gpu.sync [scope = device] // expected-warning {{every unit of the cube}}
  }
  gpu.sync [scope = cube]
}
// -----
// The blame is on the condition that cuts the plane, not on the nearest.
gpu.kernel @second_plane [cube_dim = [128]] {
^entry(%flags: !gpu.ptr<bool, global>):
  %x = gpu.builtin [which = unit_pos_x]
  %bound = gpu.constant [value = 48] : u32
  %flag = gpu.load (%flags, %x)
  %low = gpu.lt (%x, %bound) // expected-note {{what varies}}
  gpu.if (%low) {} { // expected-note {{unit 48 goes on to it without unit 32}}
    gpu.if (%flag) {
      gpu.plane_ballot (%flag) // expected-warning {{gpu.plane_ballot needs every unit of the plane}}
    }
  }
}
// -----
gpu.kernel @rows [cube_dim = [16, 16]] {
  %y = gpu.builtin [which = unit_pos_y] // expected-note {{what varies}}
  gpu.switch (%y) [cases = [0, 1, 5]] {} {} { // expected-note {{unit 80 goes on to it without unit 64}}
    gpu.sync [scope = plane] // expected-warning {{plane}}
  } {}
}
// -----
gpu.kernel @early_return {
^entry(%n: u32):
  %i = gpu.builtin [which = absolute_pos_x]
  %outside = gpu.ge (%i, %n) // expected-note {{what varies}}
  gpu.cond_br (%outside) [^exit, ^work] // expected-note {{unit 0 can go on to it without unit 1}}
^exit:
  gpu.return
^work:
  gpu.sync [scope = cube] // expected-warning {{cube}}
  gpu.return
}
// -----
gpu.kernel @last_cube [cube_dim = [128]] {
  %i = gpu.builtin [which = absolute_pos_x]
  %n = gpu.constant [value = 1000] : u32
  %inside = gpu.lt (%i, %n) // expected-note {{what varies}}
  gpu.if (%inside) { // expected-note {{unit 0 can go on to it without unit 104}}
    gpu.sync [scope = cube] // expected-warning {{cube}}
  }
}
// -----
gpu.kernel @strided_loop {
^entry(%n: u32):
  %x = gpu.builtin [which = unit_pos_x] // expected-note {{what varies}}
  %units = gpu.builtin [which = cube_dim_x]
  gpu.for (%x, %n, %units) { // expected-note {{without unit 1}}
  ^body(%i: u32):
    gpu.sync [scope = cube] // expected-warning {{cube}}
  }
}
// -----
gpu.kernel @long_loop [cube_dim = [128]] {
  %x = gpu.builtin [which = unit_pos_x] // expected-note {{what varies}}
  %units = gpu.builtin [which = cube_dim_x]
  %n = gpu.constant [value = 1000000] : u32
  gpu.for (%x, %n, %units) { // expected-note {{unit 0 goes on to it without unit 64}}
  ^body(%i: u32):
    gpu.sync [scope = plane]
    gpu.sync [scope = cube] // expected-warning {{cube}}
  }
}
// -----
// Only the last five turns cut a plane.
gpu.kernel @halving [cube_dim = [256]] {
  %x = gpu.builtin [which = unit_pos_x]
  %one = gpu.constant [value = 1] : u32
  %start = gpu.constant [value = 256] : u32
  %last = gpu.while (%start) : u32 {
  ^test(%s: u32):
    %more = gpu.lt (%x, %s) // expected-note {{what varies}}
    gpu.condition (%more, %s) // expected-note {{unit 0 goes on to it without unit 16}}
  } {
  ^body(%s: u32):
    gpu.sync [scope = plane] // expected-warning {{plane}}
    %half = gpu.shr (%s, %one)
    gpu.yield (%half)
  }
  gpu.sync [scope = cube]
}
// -----
// Each turn is alike in all units, but they leave at different ones.
gpu.kernel @after_a_loop {
  %lane = gpu.builtin [which = unit_pos_plane]
  %zero = gpu.constant [value = 0] : u32
  %one = gpu.constant [value = 1] : u32
  gpu.br [^loop(%zero)]
^loop(%i: u32):
  %next = gpu.add (%i, %one)
  %more = gpu.lt (%i, %lane)
  gpu.cond_br (%more) [^loop(%next), ^done]
^done:
  gpu.sync [scope = plane]
  %quick = gpu.eq (%next, %one) // expected-note {{what varies}}
  gpu.if (%quick) { // expected-note {{without unit 1}}
    gpu.sync [scope = plane] // expected-warning {{plane}}
  }
  gpu.return
}
// -----
gpu.func @meet [type = () -> ()] {
  gpu.sync [scope = cube] // expected-warning {{cube}}
}
gpu.func @meet_if [type = (bool) -> ()] {
^entry(%wanted: bool): // expected-note {{what varies}}
  gpu.if (%wanted) { // expected-note {{without unit 1}}
    gpu.call [callee = @meet] // expected-note {{in this call}}
  }
}
gpu.func @is_first [type = () -> (bool)] {
  %x = gpu.builtin [which = unit_pos]
  %zero = gpu.constant [value = 0] : u32
  %first = gpu.eq (%x, %zero)
  gpu.return (%first)
}
gpu.kernel @calls {
^entry(%flag: bool):
  gpu.call (%flag) [callee = @meet_if]
  %first = gpu.call [callee = @is_first] : bool
  gpu.call (%first) [callee = @meet_if] // expected-note {{in this call}}
}
// -----
// Whatever the data, only the elected can come.
gpu.func @library [type = (bool) -> (), public] {
^entry(%data: bool):
  %elected = gpu.plane_elect
  %both = gpu.and (%elected, %data) // expected-note {{what varies}}
  gpu.if (%both) { // expected-note {{without unit 1}}
    gpu.plane_any (%data) // expected-warning {{plane}}
  }
}
// -----
gpu.kernel @votes [cube_dim = [64]] {
^entry(%n: u32):
  %x = gpu.builtin [which = unit_pos_x]
  %five = gpu.constant [value = 5] : u32
  %large = gpu.gt (%n, %five)
  %fifth = gpu.eq (%x, %five)
  %any = gpu.plane_any (%fifth) // expected-note {{what varies}}
  gpu.if (%large) {
    gpu.if (%any) { // expected-note {{without unit 32}}
      gpu.sync [scope = plane]
      gpu.sync [scope = cube] // expected-warning {{cube}}
    }
  }
}
// -----
// A broadcast makes a value one in each plane, but not in the cube.
gpu.kernel @roles {
  %x = gpu.builtin [which = unit_pos_x]
  %zero = gpu.constant [value = 0] : u32
  %first = gpu.plane_broadcast (%x, %zero)
  %produces = gpu.eq (%first, %zero) // expected-note {{what varies}}
  gpu.if (%produces) { // expected-note {{unit 0 goes on to it without unit 32}}
    gpu.sync [scope = plane]
    gpu.sync [scope = cube] // expected-warning {{cube}}
  }
}
