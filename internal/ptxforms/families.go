package ptxforms

import _ "embed" // for go:embed

// Each file is a string of its own, because an embed.FS would copy it at every start.
var (
	//go:embed table/common.forms
	commonText string
	//go:embed table/integer.forms
	integerText string
	//go:embed table/float.forms
	floatText string
	//go:embed table/compare.forms
	compareText string
	//go:embed table/logic.forms
	logicText string
	//go:embed table/move.forms
	moveText string
	//go:embed table/convert.forms
	convertText string
	//go:embed table/memory.forms
	memoryText string
	//go:embed table/atomic.forms
	atomicText string
	//go:embed table/copy.forms
	copyText string
	//go:embed table/sync.forms
	syncText string
	//go:embed table/warp.forms
	warpText string
	//go:embed table/control.forms
	controlText string
	//go:embed table/matrix.forms
	matrixText string
	//go:embed table/wgmma.forms
	wgmmaText string
	//go:embed table/tcgen05.forms
	tcgen05Text string
	//go:embed table/texture.forms
	textureText string
	//go:embed table/video.forms
	videoText string
	//go:embed table/registers.forms
	registersText string
	//go:embed table/undocumented.forms
	undocumentedText string
)

// A family is one file of the table.
type family struct{ name, title, text string }

const undocumented = "undocumented"

// families is in the order of the reference page.
var families = []family{
	{"common", "Common words", commonText},
	{"integer", "Integer arithmetic", integerText},
	{"float", "Floating-point arithmetic", floatText},
	{"compare", "Comparison and selection", compareText},
	{"logic", "Logic and shifts", logicText},
	{"move", "Moves and addresses", moveText},
	{"convert", "Conversion", convertText},
	{"memory", "Loads and stores", memoryText},
	{"atomic", "Atomics and reductions", atomicText},
	{"copy", "Asynchronous copies", copyText},
	{"sync", "Barriers and fences", syncText},
	{"warp", "Warp instructions", warpText},
	{"control", "Control flow", controlText},
	{"matrix", "Warp matrices", matrixText},
	{"wgmma", "Warpgroup matrices", wgmmaText},
	{"tcgen05", "Tensor memory", tcgen05Text},
	{"texture", "Textures and surfaces", textureText},
	{"video", "Video instructions", videoText},
	{"registers", "Special registers", registersText},
	{undocumented, "Undocumented forms", undocumentedText},
}
