package mlir

import (
	"strconv"

	"github.com/gpuopt/gpuopt/diag"
	"github.com/gpuopt/gpuopt/internal/mlirsyntax"
	"github.com/gpuopt/gpuopt/ir"
)

// An origin is the loc(...) of the op at an offset.
type origin struct {
	offset int
	loc    node
}

// locate returns the location of an op. MLIR defines the aliases of locations at
// the end of the file, so a loc(...) is kept until then.
func (im *importer) locate(text *mlirsyntax.Op) ir.Location {
	if text.Location != nil {
		start, _ := text.Name.Span()
		im.origins = append(im.origins, origin{start, text.Location.Clone()})
	}
	return im.locationOf(text.Name)
}

// setOrigins gives each op the file and line that MLIR made it from.
func (im *importer) setOrigins() {
	if len(im.origins) == 0 {
		return
	}
	byAlias := map[string]diag.Position{}
	located := make(map[ir.Location]ir.Location, len(im.origins))
	for _, o := range im.origins {
		if position := im.originOf(o.loc, byAlias, 0); position.IsValid() {
			plain := ir.LocationAt(im.source.At(o.offset))
			located[plain] = plain.WithOrigin(position)
		}
	}
	for op := range im.output.Walk() {
		if loc, ok := located[op.Location()]; ok {
			op.SetLocation(loc)
		}
	}
}

// originOf returns the first place that a location names: of a call site, the callee's.
func (im *importer) originOf(loc node, byAlias map[string]diag.Position, depth int) diag.Position {
	for place := range loc.Children().All() {
		position, seen := byAlias[place.Text()]
		if place.Kind() == mlirsyntax.String {
			line, rest := place.Children().Cut()
			position.File = place.Unquoted()
			position.Line, _ = strconv.Atoi(line.Text())
			position.Column, _ = strconv.Atoi(rest.First().Text())
		} else if !seen && depth < ir.MaxNesting {
			byAlias[place.Text()] = position // An alias that names itself leads nowhere.
			position = im.originOf(im.aliases[place.Text()], byAlias, depth+1)
			byAlias[place.Text()] = position
		}
		if position.IsValid() {
			return position
		}
	}
	return diag.Position{}
}
