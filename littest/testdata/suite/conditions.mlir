// REQUIRES: fast && !(slow || absent), {{f.*}}t
// UNSUPPORTED: slow
// XFAIL: slow, fast
// RUN: echo one | count 2
// END.
// RUN: this is never read \
