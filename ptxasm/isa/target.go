package isa

import (
	"fmt"
	"iter"
	"strings"
)

// A Target is a GPU architecture, such as sm_90 or sm_90a. Targets compare
// with <: by number, and within a number plain, then f, then a. A later target
// need not have all that an earlier one has; ask [Needs]. The zero value is none.
type Target uint8

// The targets. ptxas generates code from [SM75] on, and reads the older ones.
const (
	SM10 Target = iota + 1
	SM11
	SM12
	SM13
	SM20
	SM21
	SM30
	SM32
	SM35
	SM37
	SM50
	SM52
	SM53
	SM60
	SM61
	SM62
	SM70
	SM72
	SM75
	SM80
	SM86
	SM87
	SM88
	SM89
	SM90
	SM90a
	SM100
	SM100f
	SM100a
	SM101
	SM101f
	SM101a
	SM103
	SM103f
	SM103a
	SM110
	SM110f
	SM110a
	SM120
	SM120f
	SM120a
	SM121
	SM121f
	SM121a
)

type targetInfo struct {
	name   string
	number uint8
	lowest Version
}

var targetInfos = [...]targetInfo{
	SM10:   {"sm_10", 10, 10},
	SM11:   {"sm_11", 11, 10},
	SM12:   {"sm_12", 12, 12},
	SM13:   {"sm_13", 13, 12},
	SM20:   {"sm_20", 20, 20},
	SM21:   {"sm_21", 21, 20},
	SM30:   {"sm_30", 30, 30},
	SM32:   {"sm_32", 32, 40},
	SM35:   {"sm_35", 35, 31},
	SM37:   {"sm_37", 37, 41},
	SM50:   {"sm_50", 50, 40},
	SM52:   {"sm_52", 52, 41},
	SM53:   {"sm_53", 53, 42},
	SM60:   {"sm_60", 60, 50},
	SM61:   {"sm_61", 61, 50},
	SM62:   {"sm_62", 62, 50},
	SM70:   {"sm_70", 70, 60},
	SM72:   {"sm_72", 72, 61},
	SM75:   {"sm_75", 75, 63},
	SM80:   {"sm_80", 80, 70},
	SM86:   {"sm_86", 86, 71},
	SM87:   {"sm_87", 87, 74},
	SM88:   {"sm_88", 88, 90},
	SM89:   {"sm_89", 89, 78},
	SM90:   {"sm_90", 90, 78},
	SM90a:  {"sm_90a", 90, 80},
	SM100:  {"sm_100", 100, 86},
	SM100f: {"sm_100f", 100, 88},
	SM100a: {"sm_100a", 100, 86},
	SM101:  {"sm_101", 101, 86},
	SM101f: {"sm_101f", 101, 88},
	SM101a: {"sm_101a", 101, 86},
	SM103:  {"sm_103", 103, 88},
	SM103f: {"sm_103f", 103, 88},
	SM103a: {"sm_103a", 103, 88},
	SM110:  {"sm_110", 110, 90},
	SM110f: {"sm_110f", 110, 90},
	SM110a: {"sm_110a", 110, 90},
	SM120:  {"sm_120", 120, 87},
	SM120f: {"sm_120f", 120, 88},
	SM120a: {"sm_120a", 120, 87},
	SM121:  {"sm_121", 121, 88},
	SM121f: {"sm_121f", 121, 88},
	SM121a: {"sm_121a", 121, 88},
}

// Targets yields every known target, in order.
func Targets() iter.Seq[Target] { return upTo[Target](len(targetInfos)) }

// ParseTarget reads a known target such as "sm_90a". As in PTX, "compute_90a"
// means the same.
func ParseTarget(name string) (Target, error) {
	want := name
	if rest, ok := strings.CutPrefix(name, "compute_"); ok {
		want = "sm_" + rest
	}
	for t := SM10; int(t) < len(targetInfos); t++ {
		if targetInfos[t].name == want {
			return t, nil
		}
	}
	var current []string
	for t := SM75; int(t) < len(targetInfos); t++ {
		current = append(current, t.String())
	}
	return 0, fmt.Errorf("unknown target %.64q; the current ones are %s", name, strings.Join(current, ", "))
}

func (t Target) info() *targetInfo {
	if int(t) >= len(targetInfos) {
		t = 0
	}
	return &targetInfos[t]
}

// Number returns the 90 of sm_90a.
func (t Target) Number() int { return int(t.info().number) }

// IsArchSpecific reports whether the target ends in a: it has features that no
// other architecture is promised.
func (t Target) IsArchSpecific() bool { return strings.HasSuffix(t.info().name, "a") }

// IsFamilySpecific reports whether the target ends in f: it has features that
// only the later members of its family are promised.
func (t Target) IsFamilySpecific() bool { return strings.HasSuffix(t.info().name, "f") }

// LowestVersion returns the first PTX version that knows the target.
func (t Target) LowestVersion() Version { return t.info().lowest }

// String returns the target as PTX writes it, such as "sm_90a".
func (t Target) String() string {
	if name := t.info().name; name != "" {
		return name
	}
	return fmt.Sprintf("target(%d)", uint8(t))
}

// MarshalText implements [encoding.TextMarshaler].
func (t Target) MarshalText() ([]byte, error) {
	if t.Number() == 0 {
		return nil, fmt.Errorf("%d is no target", uint8(t))
	}
	return []byte(t.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Target) UnmarshalText(text []byte) error { return unmarshal(t, text, ParseTarget) }
