// RUN: gpu-opt %s --split-input-file --verify-diagnostics

gpu.kernel @k {
  %a = gpu.add (%x %y) // expected-error {{expected ')' or ',', found '%y'}}
}
// -----
gpu.kernel @k {
  %a gpu.add // expected-error {{expected ',' or '=', found 'gpu.add'}}
}
// -----
gpu.kernel @k [max_units = 1 min_cubes = 2] {} // expected-error {{found '='}}
// -----
gpu.kernel @k [max_units = ] {} // expected-error {{expected an attribute value, found ']'}}
// -----
gpu.kernel @k { ^entry(%a i32): } // expected-error {{expected ':', found 'i32'}}
// -----
gpu.kernel @k { ^entry(%a: ): } // expected-error {{expected a type, found ')'}}
// -----
// expected-error @+1 {{this string is not closed on its line}}
gpu.kernel @k [a.b = "open] {}
// -----
gpu.kernel @k [a.b = "\q"] {} // expected-error {{bad escape in string}}
// -----
gpu.kernel @k { ☃ } // expected-error {{found the character "\u2603"}}
// -----
gpu.kernel @k { % = gpu.sync } // expected-error {{expected a name after '%'}}
// -----
// expected-error @+2 {{found the end of the input}}
gpu.kernel @k {
// -----
// Reading goes on past errors that are not of syntax.
gpu.kernel @k [cube_dims = [1]] { // expected-error {{gpu.kernel has no attribute cube_dims; did you mean cube_dim?}}
^entry(%value: f33, // expected-error {{unknown type "f33"; did you mean f32?}}
       %p: !gpu.pointer<f32>, // expected-error {{unknown type !gpu.pointer}}
       %q: !gpu.ptr<f32>, // expected-error {{expected ',' and an address space}}
       %r: !gpu.ptr<f32, global, 3>, // expected-error {{expected '>', found ','}}
       %s: !gpu.ptr<f32, global> [restrct], // expected-error {{has no attribute restrct; did you mean restrict?}}
       %v: !gpu.vec<f32, 3>): // expected-error {{a vector has 2, 4, 8 or 16 lanes, not 3}}
  gpu.snyc // expected-error {{unknown op gpu.snyc; did you mean gpu.sync?}}
  gpu.sync [scope = cub] // expected-error {{unknown sync scope "cub"; did you mean cube?}}
  gpu.sync [scope = #gpu.syncscope<cube>] // expected-error {{did you mean #gpu.sync_scope?}}
  gpu.sync [scope] // expected-error {{the attribute scope needs a value}}
  gpu.sync [scope = cube, scope = unit] // expected-error {{the attribute scope is given twice}}
  gpu.sync [scope = cube plane] // expected-error {{expected ',' or ']', found 'plane'}}
  gpu.add (%valeu, %value) [no_fuse = true] // expected-error {{%valeu is not defined; did you mean %value?}}
  // expected-error @-1 {{no_fuse is a flag, and takes no value}}
  gpu.constant [value = 128] : i8 // expected-error {{128 does not fit in i8}}
  gpu.constant [value = -1] : u8 // expected-error {{-1 does not fit in u8}}
  gpu.constant [value = 1.5] : i32 // expected-error {{1.5 is not a literal of type i32}}
  gpu.constant [value = 1e39] : f32 // expected-error {{1e39 does not fit in f32}}
  gpu.constant [value = 1] : bool // expected-error {{1 is not a literal of type bool}}
  gpu.constant [value = [1]] : !gpu.vec<i8, 2> // expected-error {{needs 2 elements, but this list has 1}}
  gpu.constant [value = 1] // expected-error {{a literal needs a type}}
  gpu.br [^exti] // expected-error {{there is no block ^exti in this region; did you mean ^exit?}}
^exit: // expected-note {{it is first defined here}}
  gpu.return
^exit: // expected-error {{^exit is defined twice}}
  gpu.return
}
// -----
gpu.kernel @k {
^entry(%c: bool): // expected-note {{it is first defined here}}
  %c = gpu.not (%c) // expected-error {{%c is defined twice}}
  gpu.if (%c) { %inner = gpu.not (%c) } // expected-note {{it is defined in another region}}
  gpu.not (%inner) // expected-error {{%inner is not visible here}}
  %a, %b = gpu.not (%c) : bool // expected-error {{names 2 results, but has 1 result types}}
  gpu.not (%c) : <(i32) -> (bool)> // expected-error {{%c has the type bool, but the signature says i32}}
}
// -----
gpu.kernel @k {
^entry(%x: i32):
  %y = gpu.cast (%x) // expected-error {{needs a type for its result, which it cannot infer}}
}
// -----
gpu.kernel @k {
  %y = gpu.neg (%y) // expected-error {{depends on its own result}}
}
// -----
// The verifier's errors come with those of reading, but not what only follows from one.
gpu.global @table [space = constnt, type = i32] // expected-error {{did you mean constant?}}
gpu.func @f [type = (i33) -> (i32)] { // expected-error {{unknown type "i33"}}
^entry(%n: i32):
  gpu.return (%n)
}
gpu.func @g [type = (i32) -> (i32)] {
^entry(%n: i32):
  gpu.retrun (%n) // expected-error {{did you mean gpu.return?}}
}
gpu.kernel @k {
^entry(%n: i32, %a: f32, %x: !gpu.ptr<f32, global>):
  %p = gpu.load (%n) // expected-error {{needs ptr to be a pointer, but it is i32}}
  %q = gpu.load (%a) // expected-error {{needs ptr to be a pointer, but it is f32}}
  %sum = gpu.add (%p, %q)
  %r = gpu.add (%n, %a) // expected-error {{needs rhs to have the type of lhs}}
  %s = gpu.add // expected-error {{needs 2 operands, but has 0}}
  %t = gpu.add (%n, %missing) // expected-error {{%missing is not defined}}
  %u = gpu.constant [value = 1] : i1 // expected-error {{unknown type "i1"}}
  %v = add (%n, %n) // expected-error {{did you mean gpu.add?}}
  %w = gpu.call (%n) [callee = @f] : i32
  %table = gpu.address_of [global = @table] : !gpu.ptr<i32, constant>
  gpu.store (%n, %x) // expected-error {{writes an element of type f32, but the value is i32}}
  gpu.br [^next(%sum)]
^next(%y: f32):
  gpu.return
}
