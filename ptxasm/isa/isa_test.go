package isa_test

import (
	"encoding"
	"fmt"
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/ptxasm/isa"
)

type enumeration interface {
	~uint8 | ~uint16
	fmt.Stringer
	encoding.TextMarshaler
}

func roundTrip[E enumeration, P interface {
	*E
	encoding.TextUnmarshaler
}](t *testing.T, all iter.Seq[E], parse func(string) (E, error)) {
	t.Helper()
	for want := range all {
		var unmarshalled E
		text, err := want.MarshalText()
		if err == nil {
			err = P(&unmarshalled).UnmarshalText(text)
		}
		if parsed, _ := parse(want.String()); err != nil || parsed != want || unmarshalled != want {
			t.Errorf("%s parses as %s and unmarshals as %s: %v", want, parsed, unmarshalled, err)
		}
	}
	for _, none := range []E{0, 255} {
		if text, err := none.MarshalText(); err == nil {
			t.Errorf("%s marshals as %q", none, text)
		}
	}
	for _, text := range []string{"", ".", "nonsense"} {
		if got, err := parse(text); err == nil {
			t.Errorf("%q parses as %s", text, got)
		}
	}
}

func TestEnumerationsRoundTrip(t *testing.T) {
	roundTrip(t, isa.Opcodes(), isa.ParseOpcodeKind)
	roundTrip(t, isa.DataTypes(), isa.ParseDataType)
	roundTrip(t, isa.Spaces(), isa.ParseSpace)
	roundTrip(t, isa.Targets(), isa.ParseTarget)
	roundTrip(t, isa.Versions(), isa.ParseVersion)
	if n := len(slices.Collect(isa.Opcodes())); n != 135 {
		t.Errorf("there are %d opcodes, want 135", n)
	}
}

func TestDataTypes(t *testing.T) {
	var got []string
	for _, name := range []string{"u8", ".f16x2", "tf32", "e2m1x4", "s8x4", ".pred"} {
		typ, err := isa.ParseDataType(name)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprint(typ, typ.IsInteger(), typ.Bits(), typ.Lanes(), typ.IsFundamental()))
	}
	want := []string{
		".u8 true 8 1 true", ".f16x2 false 32 2 true", ".tf32 false 32 1 false",
		".e2m1x4 false 16 4 false", ".s8x4 true 32 4 false", ".pred false 1 1 true",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTargetsCompareByNumber(t *testing.T) {
	if !slices.IsSortedFunc(slices.Collect(isa.Targets()), func(a, b isa.Target) int { return a.Number() - b.Number() }) {
		t.Error("the targets are out of order")
	}
	for target, want := range map[isa.Target]isa.Version{isa.SM75: 63, isa.SM89: 78, isa.SM90a: 80, isa.SM100: 86, isa.SM110: 90} {
		if got := target.LowestVersion(); got != want {
			t.Errorf("%s needs %s, want %s", target, got, want)
		}
	}
}

func from(lowest isa.Target) isa.Needs {
	return isa.NeedTargets(func(t isa.Target) bool { return t >= lowest })
}

func TestNeedsSayWhatWouldDo(t *testing.T) {
	only := isa.NeedTargets(func(t isa.Target) bool { return t == isa.SM100a || t == isa.SM103a })
	either := from(isa.SM90).Union(from(isa.SM89).Intersect(isa.NeedVersions(81, 0)))
	for _, test := range []struct {
		needs   isa.Needs
		target  isa.Target
		version isa.Version
		want    string
	}{
		{isa.Needs{}, 0, 0, "<nil>"},
		{from(isa.SM90), isa.SM80, 0, "needs sm_90 or later, not sm_80"},
		{from(isa.SM90), 0, 70, "needs PTX version 7.8 or later, not 7.0"},
		{only, isa.SM120a, 0, "needs sm_100a or sm_103a, not sm_120a"},
		{only.Intersect(from(isa.SM110)), isa.SM110, 0, "is on no target"},
		{isa.NeedVersions(0, 63), isa.SM75, 64, "is gone from sm_75 after PTX version 6.3"},
		{isa.NeedVersions(0, 63), isa.SM80, 70, "needs sm_75 or earlier, not sm_80"},
		{either, isa.SM90, 78, "<nil>"},
		{either, isa.SM89, 78, "needs PTX version 8.1 or later, not 7.8"},
	} {
		if got := fmt.Sprint(test.needs.Check(test.target, test.version)); got != test.want {
			t.Errorf("%s at %s %s: got %q, want %q", test.needs, test.target, test.version, got, test.want)
		}
	}
}

func ExampleNeeds() {
	asyncCopy := isa.NeedTargets(func(t isa.Target) bool { return t >= isa.SM80 })
	cacheHint := isa.NeedVersions(74, 0)

	both := asyncCopy.Intersect(cacheHint)
	target, _ := both.LowestTarget(isa.SM75)
	version, _ := both.LowestVersion(target)
	fmt.Println(target, version)
	// Output: sm_80 7.4
}
