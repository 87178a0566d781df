package gpu

import "github.com/gpuopt/gpuopt/internal/enum"

// A BarrierOpCode names an operation on a barrier object.
type BarrierOpCode uint8

// The barrier operations.
const (
	BarrierOpInit BarrierOpCode = iota
	BarrierOpMemCopyAsync
	BarrierOpTmaLoad
	BarrierOpTmaLoadIm2col
	BarrierOpArrive
	BarrierOpArriveTx
	BarrierOpExpectTx
	BarrierOpWait
	BarrierOpArriveAndWait
)

var barrierOpWords = enum.Words[BarrierOpCode]{Kind: "barrier operation", Words: []string{
	"init", "mem_copy_async", "tma_load", "tma_load_im2col", "arrive", "arrive_tx", "expect_tx", "wait", "arrive_and_wait",
}}

// ParseBarrierOpCode returns the operation with that name, in any case.
func ParseBarrierOpCode(word string) (BarrierOpCode, error) { return barrierOpWords.Parse(word) }

// String returns the name, in lower case.
func (c BarrierOpCode) String() string { return barrierOpWords.String(c) }

// MarshalText implements [encoding.TextMarshaler].
func (c BarrierOpCode) MarshalText() ([]byte, error) { return barrierOpWords.Marshal(c) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *BarrierOpCode) UnmarshalText(text []byte) error { return barrierOpWords.Unmarshal(c, text) }
