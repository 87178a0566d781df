package tma

import "iter"

// A Point is coordinates in a tensor. They may lie outside it.
type Point [MaxRank]int64

// A Row is one run of the innermost dimension of a box. The bytes from From to
// To lie in the tensor, the first of them at Address; the others are filled.
type Row struct {
	Address  uint64
	From, To int
}

func (m *Map) row(at Point) Row {
	size := int64(m.Element.Size())
	first, end := max(at[0], 0), min(at[0]+int64(m.Box[0]), int64(m.Last[0])+1)
	if first >= end {
		return Row{}
	}
	row := Row{m.Address + uint64(first*size), int((first - at[0]) * size), int((end - at[0]) * size)}
	for i := 1; i < int(m.Rank); i++ {
		if at[i] < 0 || at[i] > int64(m.Last[i]) {
			return Row{}
		}
		row.Address += uint64(at[i]) * m.Strides[i-1]
	}
	return row
}

// Tile yields the rows of the box with a corner.
func (m *Map) Tile(corner Point) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for at := corner; yield(m.row(at)); {
			i := 1
			for ; i < int(m.Rank); i++ {
				if at[i] += int64(m.Steps[i]); at[i] < corner[i]+int64(m.Box[i]) {
					break
				}
				at[i] = corner[i]
			}
			if i == int(m.Rank) {
				return
			}
		}
	}
}

// Rows yields the four rows of a gather or a scatter: at is a column, and then the rows.
func (m *Map) Rows(at Point) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, row := range at[1:] {
			if !yield(m.row(Point{at[0], row})) {
				return
			}
		}
	}
}

// InBounds reports whether a filter's base lies in the bounding box of an im2col map.
func (m *Map) InBounds(base Point) bool {
	for i := 1; i < int(m.Rank)-1; i++ {
		if base[i] < int64(m.Lower[i-1]) || base[i] > m.upper(i) {
			return false
		}
	}
	return true
}

func (m *Map) upper(dimension int) int64 {
	return int64(m.Last[dimension]) + int64(m.Upper[dimension-1])
}

// Im2col yields a row of channels for each pixel. A filter's base steps through
// the bounding box, and on into the next image; the pixel lies at an offset from it.
func (m *Map) Im2col(base, offset Point) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		base, image := base, int(m.Rank)-1
		for range m.Box[1] {
			pixel := base
			for i := 1; i < image; i++ {
				pixel[i] += offset[i-1]
			}
			if !yield(m.row(pixel)) {
				return
			}
			i := 1
			for ; i < image; i++ {
				if base[i] += int64(m.Steps[i]); base[i] <= m.upper(i) {
					break
				}
				base[i] = int64(m.Lower[i-1])
			}
			if i == image {
				base[image]++
			}
		}
	}
}
