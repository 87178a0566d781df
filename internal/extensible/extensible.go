// Package extensible lets a public struct gain fields without breaking its users.
package extensible

// Struct is the type of a blank first field, which takes no room. Other packages
// can then neither list the struct's fields without their names, nor compare it with ==.
type Struct [0]func()
