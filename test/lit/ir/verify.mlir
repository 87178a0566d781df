// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @dominance {
^entry(%c: bool):
  %early = gpu.not (%late) : bool // expected-error {{uses %late where its definition does not dominate}}
  %late = gpu.not (%c) // expected-note {{it is defined here}}
  gpu.cond_br (%c) [^one, ^join]
^one:
  %only_here = gpu.not (%c) // expected-note {{it is defined here}}
  gpu.br [^join]
^join:
  gpu.not (%only_here) // expected-error {{does not dominate}}
  gpu.return
^unreachable:
  gpu.not (%only_here)
  gpu.return
}
// -----
gpu.kernel @terminators {
^entry(%c: bool):
  gpu.br [^takes(%c)] // expected-error {{passes (bool) to ^takes, which takes (i32)}}
^takes(%x: i32):
  gpu.br [^entry(%c)] // expected-error {{branches to the entry block}}
^early:
  gpu.return // expected-error {{ends its block, so nothing may follow it}}
  gpu.return // expected-note {{gpu.return follows}}
^open:
  gpu.not (%c) // expected-error {{ends a block of gpu.kernel, but is not a terminator}}
^empty: // expected-error {{is empty, but needs a terminator}}
}
// -----
gpu.func @helper [type = () -> ()] // expected-note {{it is first defined here}}
gpu.kernel @helper { // expected-error {{redefines @helper}}
  gpu.call [callee = @hepler] // expected-error {{names @hepler, which is not defined; did you mean @helper?}}
}
gpu.kernel {} // expected-error {{needs a @name}}
// -----
gpu.kernel @shapes {
^entry(%x: i32, %f: f32, %c: bool):
  gpu.add (%x) : i32 // expected-error {{gpu.add needs 2 operands, but has 1}}
  gpu.add (%x, %f) // expected-error {{needs rhs to have the type of lhs, i32, but it is f32}}
  gpu.add (%x, %x) : f32 // expected-error {{needs output to have the type of lhs}}
  gpu.and (%f, %f) // expected-error {{needs lhs to be an integer, a bool or a vector of them, but it is f32}}
  gpu.lt (%x, %x) : i32 // expected-error {{gives bool here, but its result is declared as i32}}
  gpu.neg @name (%x) // expected-error {{takes no @name}}
  gpu.sync // expected-error {{needs the attribute scope}}
  gpu.sync [scope = #gpu.space<shared>] // expected-error {{needs scope to be of the kind gpu.sync_scope, but it is a gpu.space}}
  gpu.if (%c) // expected-error {{needs 1 to 2 regions, but has 0}}
  gpu.if (%c) { gpu.return } // expected-error {{must stand directly in gpu.kernel or gpu.func, not in gpu.if}}
}
