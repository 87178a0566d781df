package isa

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gpuopt/gpuopt/internal/suggest"
)

// never is later than any version.
const never Version = 255

// Needs is the set of targets at which something is available, with the range
// of versions at each. The zero value needs nothing. Needs compare with ==.
type Needs struct {
	first [len(targetInfos)]Version // never, where the target lacks it
	gap   [len(targetInfos)]Version // never minus the last version, so that zero is "no end"
}

// NeedTargets returns the need for one of the targets that has accepts.
func NeedTargets(has func(Target) bool) Needs {
	var n Needs
	for t := 1; t < len(n.first); t++ {
		if !has(targetInfos[t].target) {
			n.first[t] = never
		}
	}
	return n
}

// NeedVersions returns the need for a version from first to last, both
// included. A zero leaves that end open.
func NeedVersions(first, last Version) Needs {
	var n Needs
	for t := 1; t < len(n.first); t++ {
		n.first[t] = first
		if last != 0 {
			n.gap[t] = never - last
		}
	}
	return n
}

// Intersect returns the need for both n and other.
func (n Needs) Intersect(other Needs) Needs {
	for t := range n.first {
		n.first[t], n.gap[t] = max(n.first[t], other.first[t]), max(n.gap[t], other.gap[t])
	}
	return n
}

// Union returns the need for either n or other. Where both have a target, its
// range of versions spans both of theirs.
func (n Needs) Union(other Needs) Needs {
	for t := range n.first {
		switch {
		case n.first[t] == never:
			n.first[t], n.gap[t] = other.first[t], other.gap[t]
		case other.first[t] != never:
			n.first[t], n.gap[t] = min(n.first[t], other.first[t]), min(n.gap[t], other.gap[t])
		}
	}
	return n
}

// Versions returns the first and the last version that meet the needs at a
// target, and whether any does.
func (n Needs) Versions(t Target) (first, last Version, ok bool) {
	place := t.place()
	if place == 0 {
		return 0, 0, false
	}
	first, last = max(n.first[place], targetInfos[place].lowest), min(never-n.gap[place], latestVersion)
	if first > last {
		return 0, 0, false
	}
	return first, last, true
}

// LowestVersion returns the first version that meets the needs at a target,
// and whether any does.
func (n Needs) LowestVersion(t Target) (Version, bool) {
	first, _, ok := n.Versions(t)
	return first, ok
}

// LowestTarget returns the first target, not below from, that meets the needs
// at some version, and whether any does.
func (n Needs) LowestTarget(from Target) (Target, bool) {
	for t := range Targets() {
		if t >= from && n.Allows(t, 0) {
			return t, true
		}
	}
	return 0, false
}

// Allows reports whether a target and a version meet the needs. A zero stands
// for whichever fits.
func (n Needs) Allows(t Target, v Version) bool {
	if t == 0 {
		for t := range Targets() {
			if n.Allows(t, v) {
				return true
			}
		}
		return false
	}
	first, last, ok := n.Versions(t)
	return ok && (v == 0 || first <= v && v <= last)
}

// Check is [Needs.Allows] with an error that says what would do. Its text
// follows the name of what is needy: "needs sm_90 or later, not sm_80".
func (n Needs) Check(t Target, v Version) error {
	if n.Allows(t, v) {
		return nil
	}
	if t == 0 {
		t, _ = n.LowestTarget(0)
	}
	first, last, ok := n.Versions(t)
	switch {
	case !ok && !n.Allows(0, 0):
		return errors.New("is on no target")
	case !ok:
		return fmt.Errorf("needs %s, not %s", n.targets(), t)
	case v < first:
		return fmt.Errorf("needs PTX version %s or later, not %s", first, v)
	default:
		return fmt.Errorf("is gone from %s after PTX version %s", t, last)
	}
}

// targets words the set of targets.
func (n Needs) targets() string {
	have := slices.DeleteFunc(slices.Collect(Targets()), func(t Target) bool { return !n.Allows(t, 0) })
	first, last := have[0], have[len(have)-1]
	const shortList = 4
	switch unbroken := last.place()-first.place()+1 == len(have) && len(have) > shortList; {
	case unbroken && last.place() == len(targetInfos)-1:
		return first.String() + " or later"
	case unbroken && first == SM10:
		return last.String() + " or earlier"
	case unbroken:
		return first.String() + " to " + last.String()
	}
	names := make([]string, len(have))
	for i, t := range have {
		names[i] = t.String()
	}
	return suggest.Choices(names)
}

// String words the needs, such as "sm_90 or later, PTX 8.0". The version is
// the lowest at the lowest target.
func (n Needs) String() string {
	t, ok := n.LowestTarget(0)
	if !ok {
		return "no target"
	}
	first, _ := n.LowestVersion(t)
	return fmt.Sprintf("%s, PTX %s", n.targets(), first)
}
