package isa

import (
	"fmt"
	"iter"
	"strings"
)

// A Target is a GPU architecture, such as sm_90 or sm_90a. Targets compare
// with <: by number, and within a number plain, then f, then a. A later target
// need not have all that an earlier one has; ask [Needs]. The zero value is none.
type Target uint16

// The targets. ptxas generates code from [SM75] on, and reads the older ones.
// The gaps between their values leave room for new ones, in order.
const (
	SM10   Target = 100
	SM11   Target = 110
	SM12   Target = 120
	SM13   Target = 130
	SM20   Target = 200
	SM21   Target = 210
	SM30   Target = 300
	SM32   Target = 320
	SM35   Target = 350
	SM37   Target = 370
	SM50   Target = 500
	SM52   Target = 520
	SM53   Target = 530
	SM60   Target = 600
	SM61   Target = 610
	SM62   Target = 620
	SM70   Target = 700
	SM72   Target = 720
	SM75   Target = 750
	SM80   Target = 800
	SM86   Target = 860
	SM87   Target = 870
	SM88   Target = 880
	SM89   Target = 890
	SM90   Target = 900
	SM90a  Target = 902
	SM100  Target = 1000
	SM100f Target = 1001
	SM100a Target = 1002
	SM101  Target = 1010
	SM101f Target = 1011
	SM101a Target = 1012
	SM103  Target = 1030
	SM103f Target = 1031
	SM103a Target = 1032
	SM110  Target = 1100
	SM110f Target = 1101
	SM110a Target = 1102
	SM120  Target = 1200
	SM120f Target = 1201
	SM120a Target = 1202
	SM121  Target = 1210
	SM121f Target = 1211
	SM121a Target = 1212
)

type targetInfo struct {
	target Target
	name   string
	lowest Version
}

// targetInfos lists the targets in order, after an entry for none.
var targetInfos = [...]targetInfo{
	{},
	{SM10, "sm_10", 10},
	{SM11, "sm_11", 10},
	{SM12, "sm_12", 12},
	{SM13, "sm_13", 12},
	{SM20, "sm_20", 20},
	{SM21, "sm_21", 20},
	{SM30, "sm_30", 30},
	{SM32, "sm_32", 40},
	{SM35, "sm_35", 31},
	{SM37, "sm_37", 41},
	{SM50, "sm_50", 40},
	{SM52, "sm_52", 41},
	{SM53, "sm_53", 42},
	{SM60, "sm_60", 50},
	{SM61, "sm_61", 50},
	{SM62, "sm_62", 50},
	{SM70, "sm_70", 60},
	{SM72, "sm_72", 61},
	{SM75, "sm_75", 63},
	{SM80, "sm_80", 70},
	{SM86, "sm_86", 71},
	{SM87, "sm_87", 74},
	{SM88, "sm_88", 90},
	{SM89, "sm_89", 78},
	{SM90, "sm_90", 78},
	{SM90a, "sm_90a", 80},
	{SM100, "sm_100", 86},
	{SM100f, "sm_100f", 88},
	{SM100a, "sm_100a", 86},
	{SM101, "sm_101", 86},
	{SM101f, "sm_101f", 88},
	{SM101a, "sm_101a", 86},
	{SM103, "sm_103", 88},
	{SM103f, "sm_103f", 88},
	{SM103a, "sm_103a", 88},
	{SM110, "sm_110", 90},
	{SM110f, "sm_110f", 90},
	{SM110a, "sm_110a", 90},
	{SM120, "sm_120", 87},
	{SM120f, "sm_120f", 88},
	{SM120a, "sm_120a", 87},
	{SM121, "sm_121", 88},
	{SM121f, "sm_121f", 88},
	{SM121a, "sm_121a", 88},
}

var targetPlaces = func() []uint8 {
	places := make([]uint8, targetInfos[len(targetInfos)-1].target+1)
	for place, info := range targetInfos {
		places[info.target] = uint8(place)
	}
	return places
}()

// Targets yields every known target, in order.
func Targets() iter.Seq[Target] {
	return func(yield func(Target) bool) {
		for _, info := range targetInfos[1:] {
			if !yield(info.target) {
				return
			}
		}
	}
}

// ParseTarget reads a known target such as "sm_90a". As in PTX, "compute_90a"
// means the same.
func ParseTarget(name string) (Target, error) {
	want := name
	if rest, ok := strings.CutPrefix(name, "compute_"); ok {
		want = "sm_" + rest
	}
	for _, info := range targetInfos[1:] {
		if info.name == want {
			return info.target, nil
		}
	}
	var current []string
	for _, info := range targetInfos[SM75.place():] {
		current = append(current, info.name)
	}
	return 0, fmt.Errorf("unknown target %.64q; the current ones are %s", name, strings.Join(current, ", "))
}

// place returns the index of t in targetInfos, which is 0 for what is no target.
func (t Target) place() int {
	if int(t) >= len(targetPlaces) {
		return 0
	}
	return int(targetPlaces[t])
}

func (t Target) info() *targetInfo { return &targetInfos[t.place()] }

// Number returns the 90 of sm_90a.
func (t Target) Number() int { return int(t.info().target) / 10 }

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
	return fmt.Sprintf("target(%d)", uint16(t))
}

// MarshalText implements [encoding.TextMarshaler].
func (t Target) MarshalText() ([]byte, error) {
	if t.Number() == 0 {
		return nil, fmt.Errorf("%d is no target", uint16(t))
	}
	return []byte(t.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (t *Target) UnmarshalText(text []byte) error { return unmarshal(t, text, ParseTarget) }
