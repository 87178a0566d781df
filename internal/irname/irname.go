// Package irname says what the names in IR text are made of.
package irname

// IsByte reports whether c can be in the name of a value, a block or a symbol.
func IsByte(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '_' || c == '.' || c == '$'
}
