package ptxforms

import (
	"slices"
	"strings"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

// A needsClause is a run of targets and versions with no "or" in it.
type needsClause struct {
	targets     []targetRange // none for all
	first, last isa.Version
}

func (c *needsClause) isEmpty() bool { return len(c.targets) == 0 && c.first == 0 && c.last == 0 }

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
	c.targets = append(c.targets, targetRange{named, upTo})
	return err == nil
}

// A targetRange is the targets that have what a named one has, or else those up to it.
type targetRange struct {
	named isa.Target
	upTo  bool
}

func (r targetRange) has(t isa.Target) bool {
	switch {
	case r.upTo:
		return t <= r.named
	case r.named.IsArchSpecific() || r.named.IsFamilySpecific():
		return inherits(t, r.named)
	default:
		return t >= r.named
	}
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
func (c *needsClause) or(others *isa.Needs) *isa.Needs {
	needs := isa.NeedVersions(c.first, c.last)
	if len(c.targets) > 0 {
		needs = needs.Intersect(isa.NeedTargets(func(t isa.Target) bool {
			return slices.ContainsFunc(c.targets, func(r targetRange) bool { return r.has(t) })
		}))
	}
	if others != nil {
		needs = needs.Union(*others)
	}
	return &needs
}
