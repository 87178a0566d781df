package gpu_test

import (
	"encoding"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/gpuopt/gpuopt/dialect/builtin"
	"github.com/gpuopt/gpuopt/dialect/gpu"
)

func ExampleParseSyncScope() {
	scope, _ := gpu.ParseSyncScope("Cube")
	fmt.Println(scope, scope > gpu.SyncScopePlane)
	_, err := gpu.ParseSyncScope("block")
	fmt.Println(err)
	// Output:
	// cube true
	// unknown sync scope "block"; expected unit, plane, cube or device
}

type enum interface {
	~uint8
	encoding.TextMarshaler
	fmt.Stringer
}

// checkEnum checks that values are in order, and that they parse, print and marshal as words.
func checkEnum[E enum](t *testing.T, parse func(string) (E, error), words string, values ...E) {
	t.Helper()
	if !slices.IsSorted(values) {
		t.Errorf("%v are out of order", values)
	}
	for i, word := range strings.Fields(words) {
		if got, err := parse(word); err != nil || got != values[i] {
			t.Errorf("%s parses as %v, %v", word, got, err)
		}
		if got := strings.ReplaceAll(values[i].String(), "_", ""); got != strings.ToLower(word) {
			t.Errorf("%s prints as %v", word, values[i])
		}
	}
	text, err := json.Marshal(values)
	var back []E
	if err != nil || json.Unmarshal(text, &back) != nil || !strings.Contains(string(text), values[0].String()) {
		t.Fatalf("%v marshals as %s, %v", values, text, err)
	}
	if diff := cmp.Diff(values, back); diff != "" {
		t.Error(diff)
	}
	if _, err := (values[len(values)-1] + 1).MarshalText(); err == nil {
		t.Error("a value past the last marshals")
	}
}

func TestEnums(t *testing.T) {
	checkEnum(t, gpu.ParseSyncScope, "Unit Plane Cube Device", gpu.SyncScopeUnit, gpu.SyncScopePlane, gpu.SyncScopeCube, gpu.SyncScopeDevice)
	checkEnum(t, builtin.ParseIntKind, "I8 I16 I32 I64", builtin.IntKindI8, builtin.IntKindI16, builtin.IntKindI32, builtin.IntKindI64)
	checkEnum(t, gpu.ParseBarrierLevel, "Unit Cube", gpu.BarrierLevelUnit, gpu.BarrierLevelCube)
	checkEnum(t, gpu.ParseBarrierOpCode, "Init MemCopyAsync TmaLoad TmaLoadIm2col Arrive ArriveTx ExpectTx Wait ArriveAndWait",
		gpu.BarrierOpInit, gpu.BarrierOpMemCopyAsync, gpu.BarrierOpTmaLoad, gpu.BarrierOpTmaLoadIm2col, gpu.BarrierOpArrive,
		gpu.BarrierOpArriveTx, gpu.BarrierOpExpectTx, gpu.BarrierOpWait, gpu.BarrierOpArriveAndWait)
	if kind, ok := builtin.IntKindI16.Type().IntKind(); !ok || kind != builtin.IntKindI16 || kind.Type() != builtin.I16 {
		t.Error("IntKindI16 is not the kind of i16")
	}
}
