package optmain

import (
	"regexp"

	"github.com/gpuopt/gpuopt/diag"
)

// otherFormats tell text that was taken for IR by mistake, by how a line starts.
var otherFormats = []struct{ start, hint string }{
	{`\.version\s`, "this looks like PTX, which --from=ptx reads"},
	{`"builtin\.module"|module\b|func\.func\b|gpu\.module\b`, "this looks like upstream MLIR; --from=mlir reads its generic form"},
}

// withFormatHint adds a note to an error of reading, if the text is in another format.
func (r *run) withFormatHint(err error, source *diag.Source) error {
	const reach = 16 << 10
	errs, head := diag.ListOf(err), source.Text()[:min(len(source.Text()), reach)]
	for _, format := range otherFormats {
		if r.from == formatIR && regexp.MustCompile(`(?m)^[ \t]*(?:`+format.start+`)`).MatchString(head) {
			errs[len(errs)-1].Notef(diag.Pos{}, "%s", format.hint)
		}
	}
	return errs
}
