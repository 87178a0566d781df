package optmain

import "strings"

// flagsToReproduce returns args as a lit test would have them: reading the
// test's own file, and writing none.
func (r *run) flagsToReproduce(args []string) []string {
	words := []string{"--from=" + r.from}
	for i := 0; i < len(args); i++ {
		word := args[i]
		name, _, hasValue := strings.Cut(strings.TrimLeft(word, "-"), "=")
		f := r.flags.Lookup(name)
		if f == nil || !strings.HasPrefix(word, "-") {
			continue
		}
		if value, ok := f.Value.(interface{ IsBoolFlag() bool }); !hasValue && (!ok || !value.IsBoolFlag()) && i+1 < len(args) {
			i++
			word += "=" + args[i]
		}
		if name != "o" && name != "from" && !strings.HasSuffix(name, "crash-reproducer") {
			words = append(words, word)
		}
	}
	return words
}
