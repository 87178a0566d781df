package ptxforms

import (
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A needsClause is a run of targets and versions with no "or" in it.
type needsClause struct {
	targets     uint64 // a bit for each; 0 for all
	first, last isa.Version
}

// add reports whether the word is a target or a version.
func (c *needsClause) add(word string) bool {
	word, upTo := strings.CutPrefix(word, "..")
	if !strings.HasPrefix(word, "sm_") {
		version, err := isa.ParseVersion(word)
		if upTo {
			c.last = version
		} else {
			c.first = max(c.first, version)
		}
		return err == nil
	}
	named, err := isa.ParseTarget(word)
	switch {
	case upTo:
		c.targets |= 2<<named - 1
	case named.IsArchSpecific() || named.IsFamilySpecific():
		for t := range isa.Targets() {
			if inherits(t, named) {
				c.targets |= 1 << t
			}
		}
	default:
		c.targets |= ^uint64(0) << named
	}
	return err == nil
}

// inherits reports whether t has the features that are specific to named.
func inherits(t, named isa.Target) bool {
	number := t.Number()
	if number == 101 {
		number = 110 // its name since PTX 9.0
	}
	if named.IsArchSpecific() {
		return number == named.Number() && t.IsArchSpecific()
	}
	return number/10 == named.Number()/10 && number >= named.Number() && (t.IsArchSpecific() || t.IsFamilySpecific())
}

// or returns the need for the clause or for others, which may be nil.
func (c needsClause) or(others *isa.Needs) *isa.Needs {
	needs := isa.NeedVersions(c.first, c.last)
	if c.targets != 0 {
		needs = needs.Intersect(isa.NeedTargets(func(t isa.Target) bool { return c.targets>>t&1 != 0 }))
	}
	if others != nil {
		needs = needs.Union(*others)
	}
	return &needs
}
